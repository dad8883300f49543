// What a person might prefer to the next command. These are never taken unattended.
import { scopeOf } from '@edgewise/core';
import { isTestFile, mayWriteTests } from './plan.js';
import { commandFor, failuresOf, type Next, refusalOf, waitsForEnvironment } from './table.js';
import type { State, Supervision } from './types.js';

export interface Choice extends Next {
  /** When to prefer it. */
  when: string;
}

const MOST_WIDENED = 10;

/** The scope with the stray files added, if each can stand for itself in a scope. */
function widened({ current: { plan, change }, prefix }: Supervision): string[] | undefined {
  const [allowed, forbidden] = [scopeOf(plan.scope, prefix), scopeOf(plan.forbid, prefix)];
  const stray = change?.files.filter((file) => !allowed(file) || forbidden(file)) ?? [];
  const added = stray.map((file) => file.slice(prefix.length));
  const isPlain = stray.every((file) => file.startsWith(prefix) && !forbidden(file) && /^[\w./-]+$/.test(file));
  return isPlain && added.length > 0 && added.length <= MOST_WIDENED ? [...plan.scope, ...added] : undefined;
}

function* candidates(run: Supervision): Generator<Choice> {
  const { plan, approval, change } = run.current;
  if (run.phase === 'proposed' && plan.testAuthoring === 'ask')
    yield { when: 'to let tests change', ...commandFor(run, 'approve', '--allow-test-authoring') };
  if (run.phase !== 'needs-repair') return;

  const scope = widened(run);
  if (scope)
    yield { when: 'to keep those files', ...commandFor(run, 'revise', ...scope.map((entry) => `--scope=${entry}`)) };
  else if (!mayWriteTests(plan, approval) && change?.files.some(isTestFile))
    yield { when: 'to keep the changed tests', ...commandFor(run, 'revise', '--test-authoring', 'ask') };
  if (failuresOf(run).some(({ cause }) => cause === 'pre-existing'))
    yield {
      when: "if the old failure is not this change's to fix",
      ...commandFor(run, 'waive', '--reason', 'It failed before this change'),
    };
  if (waitsForEnvironment(run)) yield { when: 'if the change itself must mend that', ...commandFor(run, 'retry') };
}

export const choicesOf = (run: Supervision, state: State): Choice[] =>
  [...candidates(run)].filter(({ action }) => action !== 'status' && !refusalOf(run, state, action));
