// Edges that are each harmless can still close a cycle, or widen a loop, together. What is left out here is judged
// again in the next round, on a graph that has the others.
import { ancestorsOf, descendantsOf, type Graph, type Vertex } from '@edgewise/core';
import type { Supply } from './draft.js';

/** The new edges that can be added at once. It is empty only if none can be added alone. */
export function addableTogether(graph: Graph, supplies: Supply[]): Supply[] {
  return supplies.length === 0 ? [] : withoutCycles(graph, outsideLoops(graph, supplies));
}

function outsideLoops(graph: Graph, supplies: Supply[]): Supply[] {
  const widening = new Set<Supply>();
  const crossings = graph.loops.map(({ source, links, region }) => {
    const targets = links.map(({ to }) => to);
    const [below, above] = [descendantsOf(targets), ancestorsOf([source])];
    const outward = new Set<Supply>();
    const inward: Supply[] = [];
    for (const supply of supplies) {
      const [fromInside, toInside] = [region.has(supply.from), region.has(supply.to)];
      if (fromInside && toInside) continue;
      const [leaves, enters] = [fromInside || below.has(supply.from), toInside || above.has(supply.to)];
      if (leaves && enters) widening.add(supply);
      else if (leaves) outward.add(supply);
      else if (enters) inward.push(supply);
    }
    return { outward, inward };
  });
  const kept = new Set(supplies.filter((supply) => !widening.has(supply)));
  for (const { outward, inward } of crossings) {
    if ([...outward].some((supply) => kept.has(supply))) for (const supply of inward) kept.delete(supply);
  }
  return [...kept];
}

/** Orders the steps by old and new edges alike. When stuck, it starts a step that only new edges hold back. */
function withoutCycles(graph: Graph, supplies: Supply[]): Supply[] {
  const blockers = new Map(graph.vertices.map((vertex) => [vertex, vertex.inbound.length]));
  const offers = new Map<Vertex, Supply[]>();
  for (const supply of supplies) {
    blockers.set(supply.to, (blockers.get(supply.to) ?? 0) + 1);
    if (!offers.get(supply.from)?.push(supply)) offers.set(supply.from, [supply]);
  }
  const started = new Set<Vertex>();
  const forward = new Set<Supply>();
  const start = (ready: Vertex[]) => {
    for (const vertex of ready) {
      if (started.has(vertex)) continue;
      started.add(vertex);
      const offered = offers.get(vertex)?.filter(({ to }) => !started.has(to)) ?? [];
      for (const supply of offered) forward.add(supply);
      for (const { to } of [...vertex.outbound, ...offered]) {
        const left = (blockers.get(to) ?? 0) - 1;
        blockers.set(to, left);
        if (left === 0) ready.push(to);
      }
    }
  };
  start(graph.vertices.filter((vertex) => blockers.get(vertex) === 0));
  for (const vertex of graph.waves.flat()) start([vertex]);
  return supplies.filter((supply) => forward.has(supply));
}
