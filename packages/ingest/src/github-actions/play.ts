// One run of a workflow, by GitHub's rules.
import { type Spend, UNKNOWN } from './doubt.js';
import { contextsOf, holds } from './expressions.js';
import type { Job } from './jobs.js';
import { jobPasses } from './steps.js';

type Result = 'success' | 'failure' | 'skipped' | typeof UNKNOWN;

interface Ending {
  result: Result;
  outputs: unknown;
  /** The results of this job and of all above it, which the status functions look at. */
  seen: Set<Result>;
}

export type Run = ReadonlyMap<string, Ending>;

function outputsOf({ outputs }: Job): unknown {
  return outputs ? Object.fromEntries(outputs.map((name) => [name, UNKNOWN])) : UNKNOWN;
}

/** A job whose condition rests on the event, or on an output, is taken to run. */
export function play(jobs: readonly Job[], spend: Spend, dead?: Job): Run {
  const run = new Map<string, Ending>();
  for (const job of jobs) {
    const needed = job.waits.flatMap(({ id }) => (run.has(id) ? { id, ...(run.get(id) as Ending) } : []));
    const seen = new Set(needed.flatMap((need) => [...need.seen]));
    const needs = Object.fromEntries(needed.map(({ id, result, outputs }) => [id, { result, outputs }]));
    const failure = seen.has('failure');
    const success = !failure && !seen.has('skipped');
    spend(job.condition.length + needed.length * 5);
    const starts = job.condition
      ? holds(job.condition, { contexts: contextsOf({ needs }), success, failure, spend })
      : success;
    let result: Result = job === dead ? 'failure' : starts === false ? 'skipped' : 'success';
    if (result === 'success' && failure) {
      const passed = jobPasses(job, needs, spend);
      result = passed === undefined ? UNKNOWN : passed ? 'success' : 'failure';
    }
    const outputs = job === dead || result === 'skipped' ? {} : outputsOf(job);
    run.set(job.id, { result, outputs, seen: seen.add(result) });
  }
  return run;
}
