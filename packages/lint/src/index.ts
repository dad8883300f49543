export { type LintResult, lint, type SafeRepair, safeRepair } from './lint.js';
export type { Repair } from './repair/draft.js';
