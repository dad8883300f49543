import { READER_RULES } from '@edgewise/ingest';
import { describeRules } from '@edgewise/lint';

export const SILENT_DEATH = 'SILENT_DEATH';

/** Every rule that a finding of lint or drill may name. */
export const RULES: ReturnType<typeof describeRules> = [
  ...describeRules(),
  ...READER_RULES,
  { id: 'BAD_IGNORE', severity: 'warn', summary: 'An ignore comment names no rule, or gives no reason.' },
  { id: SILENT_DEATH, severity: 'error', summary: 'A required step can fail while the run still claims success.' },
];

export const RULE_IDS = RULES.map(({ id }) => id);
