import type { RunEvent } from './events.js';

export interface Aggregate {
  count: number;
  meanMs: number;
  medianMs: number;
  /** Absent if no attempt reported a cost. */
  costUsd?: number;
}

export interface TraceStats {
  runIds: string[];
  nodes: Record<string, Aggregate>;
  models: Record<string, Aggregate>;
}

interface Samples {
  durations: number[];
  costUsd?: number;
}

function add(groups: Map<string, Samples>, name: string, durationMs: number, costUsd: number | undefined): void {
  const samples = groups.get(name) ?? { durations: [] };
  groups.set(name, samples);
  samples.durations.push(durationMs);
  if (costUsd !== undefined) samples.costUsd = (samples.costUsd ?? 0) + costUsd;
}

function aggregate({ durations, costUsd }: Samples): Aggregate {
  const sorted = durations.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return {
    count: sorted.length,
    meanMs: mean(sorted),
    medianMs: mean(middle),
    ...(costUsd !== undefined && { costUsd }),
  };
}

/** Durations and costs of the timed attempts, failed ones too, by step and by model. */
export async function traceStats(events: AsyncIterable<RunEvent> | Iterable<RunEvent>): Promise<TraceStats> {
  const runIds = new Set<string>();
  const nodes = new Map<string, Samples>();
  const models = new Map<string, Samples>();
  for await (const event of events) {
    runIds.add(event.runId);
    if (event.type !== 'node_finished' && event.type !== 'node_failed') continue;
    // A fork starts with copies of its parent's events, and that work was paid for once.
    if (event.durationMs === undefined || event.inherited) continue;
    add(nodes, event.node, event.durationMs, event.usage?.costUsd);
    if (event.usage?.model !== undefined) add(models, event.usage.model, event.durationMs, event.usage.costUsd);
  }
  const summarise = (groups: Map<string, Samples>) =>
    Object.fromEntries(Array.from(groups, ([name, samples]) => [name, aggregate(samples)]));
  return { runIds: [...runIds].sort(), nodes: summarise(nodes), models: summarise(models) };
}
