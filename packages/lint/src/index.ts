export { type Rewrite, rewrite } from './edit/rewrite.js';
export { type LintResult, lint, type SafeRepair, safeRepair } from './lint.js';
export type { Repair } from './repair/draft.js';
export { describeRules } from './rules/index.js';
