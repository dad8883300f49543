// How a run stands: what it has spent, and how it ends.
import type { Budget, Graph } from '@edgewise/core';
import {
  describeConflict,
  type EventOf,
  type Failure,
  failureOf,
  type RunRecord,
  type StepRecord,
  stepOf,
} from '@edgewise/trace';

/** The limits that have been reached. */
export function spentBudgets({ budget, ledger }: RunRecord): (keyof Budget)[] {
  const used = { attempts: ledger.attempts, seconds: ledger.busyMs / 1000, tokens: ledger.tokens, usd: ledger.usd };
  return (['attempts', 'seconds', 'tokens', 'usd'] as const).filter(
    (name) => (used[name] ?? 0) >= (budget[name] ?? Number.POSITIVE_INFINITY),
  );
}

/** Such a failure fails the run even in an optional step. */
export const isInexcusable = (failure: Failure | undefined) =>
  failure?.code === 'USAGE_UNREPORTED' || failure?.code === 'OVER_CEILING';

const isExcused = ({ optional, instances }: StepRecord) =>
  optional && ![...instances.values()].some(({ failure }) => isInexcusable(failure));

/** It did not deliver, and nothing excuses that. */
export const failsTheRun = (step: StepRecord) =>
  (step.outcome === 'failed' || step.outcome === 'blocked') && !isExcused(step) && !step.afterRejection;

export function finishedEvent(
  run: RunRecord,
  status: 'succeeded' | 'failed' | 'rejected' | 'cancelled',
  now: number,
  error?: string,
): EventOf<'run_finished'> {
  return {
    type: 'run_finished',
    ok: status === 'succeeded',
    durationMs: Math.max(0, now - (run.startedAt ?? now)),
    error,
    status,
  };
}

/** The closing event of a run whose every step has settled. */
export function finalEvent(graph: Graph, run: RunRecord, now: number): EventOf<'run_finished'> {
  const steps = graph.vertices.map(({ id }) => stepOf(run, id));
  const rejected = steps.find(({ outcome }) => outcome === 'rejected');
  if (rejected) return finishedEvent(run, 'rejected', now, `the gate '${rejected.id}' was rejected`);
  const dead = steps.filter(failsTheRun);
  const cause = dead.find(({ outcome }) => outcome === 'failed') ?? dead[0];
  if (!cause) {
    // Accepted work that is not on the branch was not delivered.
    const error = run.branch?.conflict ? describeConflict(run.branch.conflict) : run.branch?.error;
    return finishedEvent(run, error === undefined ? 'succeeded' : 'failed', now, error);
  }
  return finishedEvent(
    run,
    'failed',
    now,
    `'${cause.id}' ${cause.outcome === 'failed' ? 'failed' : 'was blocked'}: ${failureOf(cause)?.error}`,
  );
}
