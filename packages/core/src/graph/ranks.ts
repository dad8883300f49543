import type { Fault } from '../spec.js';
import type { Link, Vertex } from './types.js';

const STEPS_SHOWN_IN_A_CYCLE = 20;

/** Sets each step's rank and returns the waves, or the cycle that prevents it. */
export function assignRanks(vertices: Vertex[]): Vertex[][] | Fault {
  const unranked = new Map(vertices.map((vertex) => [vertex, vertex.inbound.length]));
  const ready = vertices.filter((vertex) => vertex.inbound.length === 0);
  for (const vertex of ready) {
    unranked.delete(vertex);
    for (const { to } of vertex.outbound) {
      to.rank = Math.max(to.rank, vertex.rank + 1);
      const left = (unranked.get(to) ?? 0) - 1;
      unranked.set(to, left);
      if (left === 0) ready.push(to);
    }
  }
  if (unranked.size > 0) return describeCycle(findCycle(new Set(unranked.keys())));
  const waves: Vertex[][] = [];
  for (const vertex of vertices) (waves[vertex.rank] ??= []).push(vertex);
  return waves;
}

/** Every stuck step waits for another stuck step, so walking backwards must come round. */
function findCycle(stuck: Set<Vertex>): Link[] {
  const walked = new Map<Vertex, Link>();
  let [vertex] = stuck;
  while (vertex && !walked.has(vertex)) {
    const link: Link | undefined = vertex.inbound.find(({ from }) => stuck.has(from));
    if (link) walked.set(vertex, link);
    vertex = link?.from;
  }
  const links = [...walked.values()];
  return links.slice(links.findIndex(({ to }) => to === vertex)).reverse();
}

function describeCycle(cycle: Link[]): Fault {
  const first = cycle.reduce((a, b) => (b.from.index < a.from.index ? b : a));
  const start = cycle.indexOf(first);
  const ids = [...cycle.slice(start), ...cycle.slice(0, start)].map(({ from }) => from.id);
  const hidden = ids.length - STEPS_SHOWN_IN_A_CYCLE;
  const shown = hidden > 0 ? [...ids.slice(0, STEPS_SHOWN_IN_A_CYCLE), `(${hidden} more)`] : ids;
  const closing = cycle.at(start - 1) ?? first;
  return {
    path: ['edges', closing.edgeIndexes[0]],
    message: `the edges form a cycle: ${[...shown, first.from.id].join(' -> ')}. Remove one, or make the way back a loop edge with loop: { max: 3 }`,
  };
}
