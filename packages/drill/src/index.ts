export { drill } from './drill.js';
export type { DrilledStep, DrillResult } from './report.js';
