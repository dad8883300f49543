import type { Graph } from '@edgewise/core';
import type { RunEvent } from '../events.js';
import { failureOf, type RunRecord, stateOf } from '../record.js';
import type { Fault } from './types.js';

/** Steps that failed or never ended, in a run that says it succeeded. Only `optional` makes that a choice. */
export function* silentDeaths(events: readonly RunEvent[], run: RunRecord, graph?: Graph): Generator<Fault> {
  if (run.status !== 'succeeded') return;
  const lastSeq = new Map<string | undefined, number>();
  for (const event of events) if ('node' in event) lastSeq.set(event.node, event.seq);
  for (const step of run.steps.values()) {
    const state = stateOf(step);
    const vertex = graph?.byId.get(step.id);
    if ((state !== 'failed' && state !== 'running') || step.optional || vertex?.step.optional) continue;
    const fate = state === 'failed' ? `failed: ${failureOf(step)?.error ?? 'no cause is recorded'}` : 'never ended';
    yield {
      rule: 'SILENT_DEATH',
      severity: 'error',
      message: `the run is recorded as completed, but '${step.id}' ${fate}`,
      fix: 'treat the result as incomplete. edgewise drill shows which deaths a workflow does not notice',
      nodes: [step.id],
      seq: lastSeq.get(step.id) ?? 0,
      at: vertex && ['nodes', vertex.index, 'id'],
    };
  }
}
