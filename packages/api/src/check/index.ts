export type { Checked } from './each-spec.js';
export { ingestFile } from './ingest.js';
export { type LintReport, lintSpecs } from './lint.js';
export { type Plan, planSpec } from './plan.js';
export { type ValidSpec, validateSpecs } from './validate.js';
export { RULES } from './rules.js';
export type { Sifted, TriageOptions } from './triage.js';
