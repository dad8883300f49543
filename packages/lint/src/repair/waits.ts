import type { Graph, Link, Vertex } from '@edgewise/core';
import { hasLenientJoin, isRequired } from '../analysis/arrivals.js';
import type { Resources } from '../analysis/resources.js';
import { type StepSet, type StepSets, union, without } from '../analysis/step-sets.js';
import type { Supply, Wait } from './draft.js';
import { guardedSteps, mustFollow, reasonToFollow } from './safeguards.js';

export interface Rewiring {
  fakes: ReadonlySet<Link>;
  supplies: readonly Supply[];
}

type Lookup = (vertex: Vertex) => StepSet;

/** The order edges that keep every safeguard once the fake edges are gone and the supplies are in. */
export function waitsToKeep(graph: Graph, rewiring: Rewiring, resources: Resources, ordersConflicts: boolean): Wait[] {
  const sets = guardedSteps(graph, resources);
  if (sets.members.length === 0) return [];
  const waitsFor = sets.ancestors();
  const demands = demandsOf(graph, sets, waitsFor, mustFollow(graph, sets, resources, ordersConflicts));
  // Many guards above many steps can need an edge for each pair. Keeping the old edges then says the same in fewer.
  const pairs =
    fewestWaits(graph, sets, rewiring, demands, 1000 + 4 * graph.links.length) ??
    [...rewiring.fakes].filter(({ from }) => (waitsFor(from) | sets.of(from)) !== 0n);

  const loopOf = new Map(
    graph.loops.toReversed().flatMap(({ region }) => Array.from(region, (step) => [step, region])),
  );
  return pairs.map(({ from, to }) => ({ from, to, why: reasonToFollow(from, to, loopOf.get(from)?.has(to) ?? false) }));
}

/**
 * For each step, the steps that it must need directly or through required edges. A wait that goes through a lenient
 * join is weaker than an order edge, so it is split: the step needs the join, and the join's sources keep the rest.
 */
function demandsOf(graph: Graph, sets: StepSets, waitsFor: Lookup, leadersOf: Lookup): Lookup {
  const joins = sets.ofAll(sets.members.filter(({ step }) => hasLenientJoin(step)));
  if (joins === 0n) return (vertex) => leadersOf(vertex) & waitsFor(vertex);

  const needs = sets.ancestors(isRequired);
  const demands = new Map<Vertex, StepSet>();
  const handUp = (to: Vertex, set: StepSet) => demands.set(to, union(demands.get(to) ?? 0n, set & waitsFor(to)));
  for (const vertex of graph.waves.flat().reverse()) {
    const wanted = union(demands.get(vertex) ?? 0n, leadersOf(vertex) & waitsFor(vertex));
    if (hasLenientJoin(vertex.step)) {
      for (const { from } of vertex.inbound) handUp(from, wanted);
      demands.delete(vertex);
      continue;
    }
    let needed = wanted & needs(vertex);
    const behindJoins = wanted ^ needed;
    let open = behindJoins === 0n ? 0n : joins & needs(vertex);
    for (let join = sets.latest(open); join; join = sets.latest(open)) {
      open = without(open, needs(join) | sets.of(join));
      if ((behindJoins & waitsFor(join)) === 0n) continue;
      needed |= sets.of(join);
      handUp(join, behindJoins);
    }
    demands.set(vertex, needed);
  }
  return (vertex) => demands.get(vertex) ?? 0n;
}

/** Meets each step's demands, latest first, so no wait is added that another already implies. */
function fewestWaits(graph: Graph, sets: StepSets, { fakes, supplies }: Rewiring, demands: Lookup, most: number) {
  const suppliers = new Map<Vertex, Vertex[]>();
  for (const { from, to } of supplies) if (!suppliers.get(to)?.push(from)) suppliers.set(to, [from]);

  const pairs: { from: Vertex; to: Vertex }[] = [];
  const reached = new Map<Vertex, StepSet>();
  const through = (source: Vertex) => reached.get(source) ?? 0n;
  for (const to of graph.waves.flat()) {
    const kept = to.inbound.filter((link) => isRequired(link) && !fakes.has(link)).map(({ from }) => from);
    // Into a lenient join, a supply may ride on an edge that is not required.
    const sources = hasLenientJoin(to.step) ? kept : [...kept, ...(suppliers.get(to) ?? [])];
    let met = sources.map(through).reduce(union, 0n);
    let unmet = without(demands(to), met);
    for (let from = sets.latest(unmet); from; from = sets.latest(unmet)) {
      if (pairs.push({ from, to }) > most) return undefined;
      met = union(met, through(from));
      unmet = without(unmet, met);
    }
    reached.set(to, union(met, sets.of(to)));
  }
  return pairs;
}
