import { parseSpec } from '@edgewise/core';

/** Events from rows of a time in milliseconds and a body. */
export const timeline = (...rows) =>
  rows.map(([ms, body], seq) => ({ v: 1, runId: 'r', seq, ts: new Date(ms).toISOString(), ...body }));

/** The start of a run whose steps wait for one another as in `a>b`. */
export function begun(ids, ...waits) {
  const edges = waits.map((wait) => wait.split('>')).map(([from, to]) => ({ from, to, order: 'in turn' }));
  const { spec } = parseSpec(JSON.stringify({ name: 'w', nodes: ids.map((id) => ({ id })), edges }));
  return { type: 'run_started', spec: { name: 'w' }, source: 'test', definition: spec };
}

export const started = (node, rest?) => ({ type: 'node_started', node, ...rest });
export const finished = (node, durationMs, rest?) => ({ type: 'node_finished', node, durationMs, ...rest });
export const failed = (node, durationMs, rest?) => ({ type: 'node_failed', node, durationMs, error: 'no', ...rest });
export const resumed = (reopen = [], forget = []) => ({ type: 'run_resumed', reopen, forget });
