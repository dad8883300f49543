import type { Graph, Vertex } from './types.js';

function reach(starts: Iterable<Vertex>, side: 'inbound' | 'outbound', within: (vertex: Vertex) => boolean) {
  const end = side === 'inbound' ? 'from' : 'to';
  const found = new Set<Vertex>();
  const expand = (vertex: Vertex) => {
    for (const link of vertex[side]) if (within(link[end])) found.add(link[end]);
  };
  for (const start of starts) expand(start);
  // A set's iterator also visits what is added on the way: breadth first, with no recursion.
  for (const vertex of found) expand(vertex);
  return found;
}

/** Everything that the steps wait for, nearest first, going only through steps that are `within`. */
export function ancestorsOf(steps: Iterable<Vertex>, within: (vertex: Vertex) => boolean = () => true): Set<Vertex> {
  return reach(steps, 'inbound', within);
}

/** Everything that waits for the steps, nearest first, going only through steps that are `within`. */
export function descendantsOf(steps: Iterable<Vertex>, within: (vertex: Vertex) => boolean = () => true): Set<Vertex> {
  return reach(steps, 'outbound', within);
}

/** A root only waits, if that. It takes its inputs from the caller. */
export function isRoot(vertex: Vertex): boolean {
  return vertex.inbound.every((link) => link.kind === 'wait');
}

/** The inputs that no edge carries. What a loop edge carries is feedback, which the first pass does without. */
export function unsuppliedInputs(vertex: Vertex): string[] {
  const supplied = new Set([...vertex.inbound, ...vertex.feedback].flatMap((link) => link.fields));
  return Object.keys(vertex.step.in).filter((field) => !supplied.has(field));
}

/** The heaviest chain of steps. Ties go to the earlier step in the spec, so the answer is stable. */
export function criticalPath(graph: Graph, weightOf: (vertex: Vertex) => number = () => 1): Vertex[] {
  type Chain = { last: Vertex; weight: number; before?: Chain };
  const heavier = (a: Chain | undefined, b: Chain | undefined) =>
    !a || (b && (b.weight > a.weight || (b.weight === a.weight && b.last.index < a.last.index))) ? b : a;
  const chains = new Map<Vertex, Chain>();
  let best: Chain | undefined;
  for (const last of graph.waves.flat()) {
    const before = last.inbound.map((link) => chains.get(link.from)).reduce(heavier, undefined);
    const chain = { last, before, weight: (before?.weight ?? 0) + weightOf(last) };
    chains.set(last, chain);
    best = heavier(best, chain);
  }
  const path: Vertex[] = [];
  for (let chain = best; chain; chain = chain.before) path.push(chain.last);
  return path.reverse();
}
