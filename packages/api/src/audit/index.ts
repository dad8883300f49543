export { writeOutput } from '../files.js';
export { type Audit, type AuditOptions, auditTraces } from './audit.js';
export { exportTraces } from './export.js';
export { planFromRuns } from './plan.js';
