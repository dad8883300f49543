import { describePredicate, type Link, type Vertex } from '@edgewise/core';
import { hasLenientJoin, isRequired, resultsOf } from '../analysis/arrivals.js';
import { type Conditions, conditionsOfLinks } from '../analysis/exclusion.js';
import { union } from '../analysis/step-sets.js';
import { type Rule, stepPath } from '../rule.js';

type ConditionsOf = (link: Link) => Conditions;

const NONE: Conditions = { held: 0n, ruledOut: 0n };
const both = (a: Conditions, b: Conditions) => ({
  held: union(a.held, b.held),
  ruledOut: union(a.ruledOut, b.ruledOut),
});
const either = (a: Conditions, b: Conditions) => ({ held: a.held & b.held, ruledOut: a.ruledOut & b.ruledOut });
const clash = (a: Conditions, b: Conditions) => (a.held & b.ruledOut) !== 0n;

/** Looking further back could only lower the bound, at a cost that grows with the square of the edges. */
const GROUPS_TRIED = 16;

/** An upper bound: of edges that exclude each other, only the largest counts. */
function mostArrivals(links: Link[], conditionsOf: ConditionsOf): number {
  const groups: (Conditions & { results: number })[] = [];
  for (const link of links) {
    const conditions = conditionsOf(link);
    const group = groups.slice(-GROUPS_TRIED).find((rivals) => clash(conditions, rivals));
    if (group) Object.assign(group, either(group, conditions), { results: Math.max(group.results, resultsOf(link)) });
    else groups.push({ ...conditions, results: resultsOf(link) });
  }
  return groups.reduce((sum, { results }) => sum + results, 0);
}

/** A lower bound: a fan-out may have no items, so it raises no majority. */
function fewestNeeded({ step: { join } }: Vertex, counted: Link[]): number {
  if (typeof join === 'object') return join.atLeast;
  if (join === 'majority') return Math.floor(counted.filter(({ from }) => !from.step.fanOut).length / 2) + 1;
  return join === 'any' ? 1 : 0;
}

const describe = ({ from, edge }: Link) => `'${from.id}'${edge.when ? ` (${describePredicate(edge.when)})` : ''}`;

/** The conditions under which the step runs, or why it never does. */
function judge(vertex: Vertex, conditionsOf: ConditionsOf): Conditions | { cause: string; fix: string } {
  const required = vertex.inbound.filter(isRequired);
  let needed = NONE;
  for (const link of required) {
    const conditions = conditionsOf(link);
    const rival = clash(conditions, needed) && required.find((other) => clash(conditions, conditionsOf(other)));
    if (rival) {
      return {
        cause: `it needs both ${describe(rival)} and ${describe(link)}, and those branches exclude each other`,
        fix: 'merge exclusive branches in a step of their own, with join: any',
      };
    }
    needed = both(needed, conditions);
  }
  if (!hasLenientJoin(vertex.step)) return needed;

  const counted = vertex.inbound.filter((link) => !isRequired(link));
  const possible = counted.filter((link) => !clash(conditionsOf(link), needed));
  const [fewest, most] = [fewestNeeded(vertex, counted), mostArrivals(possible, conditionsOf)];
  if (fewest > most) {
    return {
      cause: `its join needs ${fewest} of the results that it counts, and at most ${most} can arrive`,
      fix: 'ask for fewer, or add the missing edges. Order edges and edges from a gate are not counted',
    };
  }
  return fewest === 0 ? needed : both(needed, possible.map(conditionsOf).reduce(either));
}

export const deadJoin: Rule = {
  id: 'DEAD_JOIN',
  severity: 'error',
  summary: 'A step needs more than can ever reach it, so it never runs.',
  *check({ graph }) {
    const ofLinks = conditionsOfLinks(graph);
    const ofSteps = new Map<Vertex, Conditions>();
    const conditionsOf: ConditionsOf = (link) => both(ofSteps.get(link.from) ?? NONE, ofLinks.get(link) ?? NONE);
    for (const vertex of graph.waves.flat()) {
      if (ofLinks.size === 0 && !hasLenientJoin(vertex.step)) continue;
      const verdict = judge(vertex, conditionsOf);
      // A dead step hands down no conditions, so the steps below it are not reported too.
      if ('held' in verdict) ofSteps.set(vertex, verdict);
      else {
        yield {
          steps: [vertex],
          at: stepPath(vertex, vertex.step.join ? 'join' : 'id'),
          message: `'${vertex.id}' can never run: ${verdict.cause}`,
          fix: verdict.fix,
        };
      }
    }
  },
};
