import type { Rule } from '../rule.js';
import { badFanOut } from './bad-fan-out.js';
import { contextCollapse } from './context-collapse.js';
import { deadJoin } from './dead-join.js';
import { duplicateEdge } from './duplicate-edge.js';
import { fakeEdge } from './fake-edge.js';
import { forgottenEdge } from './forgotten-edge.js';
import { hiddenEdge } from './hidden-edge.js';
import { ignoredVerdict } from './ignored-verdict.js';
import { missingInput } from './missing-input.js';
import { readBeforeWrite } from './read-before-write.js';
import { selfGrading } from './self-grading.js';
import { silentFailure } from './silent-failure.js';
import { typeMismatch } from './type-mismatch.js';
import { unguardedEffect } from './unguarded-effect.js';
import { unknownKey } from './unknown-key.js';

/** In the order of the report. */
export const RULES: readonly Rule[] = [
  fakeEdge,
  missingInput,
  hiddenEdge,
  selfGrading,
  contextCollapse,
  silentFailure,
  unknownKey,
  duplicateEdge,
  typeMismatch,
  forgottenEdge,
  badFanOut,
  ignoredVerdict,
  unguardedEffect,
  deadJoin,
  readBeforeWrite,
];

export function describeRules(): Pick<Rule, 'id' | 'severity' | 'summary'>[] {
  return RULES.map(({ id, severity, summary }) => ({ id, severity, summary }));
}
