import type { Finding } from '@edgewise/core';

/** The rules that only a reader of another format reports. */
export const RULES: readonly { id: string; severity: Finding['severity']; summary: string }[] = [
  {
    id: 'DOUBLE_JOIN',
    severity: 'error',
    summary: 'Branches of different lengths each start a LangGraph node, so it runs twice.',
  },
  { id: 'UNKNOWN_DEPENDENCY', severity: 'error', summary: 'A task depends on one that the plan does not have.' },
  { id: 'DEPENDENCY_CYCLE', severity: 'error', summary: 'Tasks depend on each other, so none can be first.' },
];
