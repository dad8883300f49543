// The agents and their waits, as a spec's steps and edges.
import type { Place } from '@edgewise/core';
import type { ts } from 'ts-morph';
import type { Draft, DraftEdge, DraftStep } from '../draft.js';
import type { Flow, Start } from './flow.js';
import type { Agent } from './values.js';

function carriedTo({ given }: Start): Map<Agent, Set<string>> {
  const carried = new Map<Agent, Set<string>>();
  for (const { agent, field } of given)
    carried.set(agent, new Set([...(carried.get(agent) ?? []), ...(field ? [field] : agent.out.keys())]));
  return carried;
}

/** No wait is called fake: what an agent reads and writes is known only to its prompt. */
function reasonFor(from: Agent, to: Agent, { control }: Start): Partial<DraftEdge> {
  if ([...control].some(({ agent }) => agent === from))
    return { order: 'its answer decides whether the script goes on' };
  if ((from.readOnly && to.readOnly) || (from.isolated && to.isolated)) return { unproven: true };
  return { order: 'no value is passed, but they may share files' };
}

export function graphOf(flow: Flow, placeOf: (node: ts.Node) => Place): Pick<Draft, 'steps' | 'edges'> {
  const steps: DraftStep[] = [];
  const edges: DraftEdge[] = [];
  for (const [agent, start] of flow.starts) {
    const { id, label, out, repeated, isolated } = agent;
    const at = placeOf(agent.node);
    const carried = carriedTo(start);
    const inputs = new Map<string, string>();
    for (const [from, fields] of carried) {
      edges.push({ from: from.id, to: id, carries: [...fields], at });
      for (const field of fields) inputs.set(field, from.out.get(field) ?? 'any');
    }
    for (const from of start.after)
      if (!carried.has(from)) edges.push({ from: from.id, to: id, at, ...reasonFor(from, agent, start) });
    const over = repeated
      ? ([...inputs].find(([, type]) => type === 'array')?.[0] ?? [...inputs.keys()][0] ?? 'items')
      : undefined;
    if (over && !inputs.has(over)) inputs.set(over, 'array');
    steps.push({
      id,
      label,
      at,
      in: Object.fromEntries(inputs),
      out: Object.fromEntries(out),
      freshContext: true,
      worktree: isolated || undefined,
      fanOut: over ? { over } : undefined,
    });
  }
  return { steps, edges };
}
