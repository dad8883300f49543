// The task for an attempt, and the event that its result becomes.
import { effectOf, type Step, type Vertex } from '@edgewise/core';
import { type EventBody, type FailureCode, type RunRecord, type Subject, stepOf, type Work } from '@edgewise/trace';
import type { Assignment, Digest } from './assignment.js';
import { isolationOf } from './lineage.js';
import { maskedJson } from './signature.js';
import type { AttemptResult, Task } from './types.js';
import { isInexcusable } from './verdict.js';

const LONGEST_BACKOFF_SECONDS = 3_600;
/** A body that never started did nothing. */
const BEFORE_THE_BODY = new Set<FailureCode | undefined>(['SPAWN_FAILED', 'SETUP_FAILED', 'CONFLICT']);

export const isIrreversible = (step: Step) => effectOf(step) === 'irreversible';
const mayRetry = (step: Step, { failures }: Work) =>
  !isIrreversible(step) && failures + 1 < (step.retry?.attempts ?? 1);

export function subjectOf({ id, step }: Vertex, instance: number): Subject {
  return step.fanOut ? { node: id, instance } : { node: id };
}

const spreadFields = new WeakMap<Vertex, string[]>();

/** A gate passes its input on, so a fan-out behind one counts too. */
export function spreadOf(vertex: Vertex): string[] {
  let fields = spreadFields.get(vertex);
  if (fields) return fields;
  const links = new Set(vertex.outbound);
  for (const { to } of links) if (to.step.kind === 'gate') for (const link of to.outbound) links.add(link);
  fields = [
    ...new Set([...links].flatMap(({ to, fields }) => fields.filter((field) => field === to.step.fanOut?.over))),
  ];
  spreadFields.set(vertex, fields);
  return fields;
}

/** The task of an attempt that has been recorded as started. */
export function taskOf(
  assignment: Assignment,
  instance: number,
  work: Work,
  run: RunRecord,
  digest: Digest,
  runsEveryCheck: boolean,
): Task {
  const { vertex, input, inputs, gathered, items } = assignment;
  const { step } = vertex;
  const { of, pass, redone, feedback } = stepOf(run, vertex.id);
  const item = items?.[instance];
  const failure = work.failure && {
    code: work.failure.code,
    message: work.failure.error,
    checks: work.failure.failedChecks,
  };
  return {
    // Spreading `subjectOf` here would take a sixth of a large fan-out's time.
    node: vertex.id,
    instance: step.fanOut ? instance : undefined,
    runId: run.runId,
    step,
    of,
    attempt: work.attempts,
    pass,
    input: items && step.fanOut ? { ...input, [step.fanOut.over]: item } : input,
    inputs,
    gathered,
    item,
    feedback: failure ? { ...feedback, failure } : feedback,
    args: run.args,
    // The start time tells apart two runs that were given one id, in two projects or after a clean.
    idempotencyKey: digest([run.runId, run.startedAt, step.id, work.key, redone]),
    timeout: step.timeout ?? run.launch?.timeout,
    mayRetry: mayRetry(step, work),
    spread: spreadOf(vertex),
    runsEveryCheck,
    isolation: isolationOf(run, step, instance, work),
    token: work.token,
  };
}

export function eventOfResult(
  step: Step,
  subject: Subject,
  work: Work,
  result: AttemptResult,
  run: RunRecord,
  now: number,
  digest: Digest,
): EventBody {
  const { durationMs, output, usage, receipt, changeset } = result;
  const { node, instance } = subject;
  const attempt = work.attempts;
  // The common case is spelled out, since a spread after another key is slow.
  if (result.outcome === 'accepted')
    return { type: 'node_finished', node, instance, attempt, durationMs, output, usage, receipt, changeset };
  const measured = { node, instance, attempt, durationMs, output, usage, receipt, changeset };
  if (result.outcome !== 'failed')
    return { type: 'node_interrupted', ...measured, uncertain: isIrreversible(step) || undefined };

  const { failure } = result;
  if (isIrreversible(step) && !BEFORE_THE_BODY.has(failure.code))
    return { type: 'node_failed', ...measured, ...failure, optional: step.optional, uncertain: true };

  if (failure.code === 'RATE_LIMITED') {
    const wait = run.launch?.agents?.backoff[run.limits.get(work) ?? 0];
    const retryAt = wait === undefined ? undefined : now + Math.round(wait * 1000);
    return { type: 'node_failed', ...measured, ...failure, limited: true, retryAt };
  }

  const signature = digest(maskedJson(failure));
  const optional = isInexcusable(failure) ? undefined : step.optional;
  const failed = { type: 'node_failed', ...measured, ...failure, signature, optional } as const;
  if (result.final || !mayRetry(step, work)) return failed;
  const { backoff = 0, noProgress = Number.POSITIVE_INFINITY } = step.retry ?? {};
  const repeats = signature === work.signature ? work.repeats + 1 : 0;
  if (repeats >= noProgress) {
    // The code stays, since a loop edge may still route on it.
    return { ...failed, error: `${failure.error} (no progress: it failed this way ${repeats + 1} times in a row)` };
  }
  const seconds = backoff && Math.min(backoff * 2 ** work.failures, Math.max(backoff, LONGEST_BACKOFF_SECONDS));
  return { ...failed, retryAt: now + Math.round(seconds * 1000) };
}
