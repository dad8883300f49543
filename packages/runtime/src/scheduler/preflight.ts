// What the scheduler cannot honour. It is refused by name before anything starts, and never ignored.
import { type Graph, type SpecPath, type Step } from '@edgewise/core';
import { deadlockedLoops, topologyOf } from './topology.js';

export interface Objection {
  path: SpecPath;
  message: string;
}

const NOT_ON_A_GATE = ['fanOut', 'checks', 'accept', 'retry', 'timeout', 'optional'] as const;

function* gateObjections(step: Step, index: number): Generator<Objection> {
  for (const key of NOT_ON_A_GATE) {
    if (!step[key]) continue;
    yield {
      path: ['nodes', index, key],
      message: `the gate '${step.id}' is answered once, by a person, so it cannot have ${key}`,
    };
  }
}

export function* scheduleObjections(graph: Graph): Generator<Objection> {
  for (const { step, index } of graph.vertices) if (step.kind === 'gate') yield* gateObjections(step, index);
  for (const { edge, edgeIndexes, kind } of graph.links) {
    if (kind !== 'loop' || edge.when) continue;
    const message = `the loop from '${edge.from}' to '${edge.to}' has no when, so it could only ever run out of passes`;
    yield { path: ['edges', edgeIndexes[0], 'loop'], message };
  }
  const [first, second] = graph.loops.length > 1 ? deadlockedLoops(topologyOf(graph)) : [];
  if (first?.links[0]) {
    const message = `the loops from '${first.source.id}' and '${second?.source.id}' each need a result from inside the other, so neither could end. Make them one loop`;
    yield { path: ['edges', first.links[0].edgeIndexes[0]], message };
  }
}
