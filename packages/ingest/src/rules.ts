import type { Finding } from '@edgewise/core';

/** The rules that only a reader of another format reports. */
export const RULES: readonly { id: string; severity: Finding['severity']; summary: string }[] = [
  {
    id: 'DOUBLE_JOIN',
    severity: 'error',
    summary: 'Branches of different lengths each start a LangGraph node, so it runs twice.',
  },
];
