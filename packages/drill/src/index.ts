export { drill, drillStep } from './drill.js';
export type { DrilledStep, DrillResult, StepDrill } from './report.js';
