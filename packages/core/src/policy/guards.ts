// Which steps cannot run unless some other step lets them.
import type { Link, Vertex } from '../graph/types.js';
import { ancestorsOf } from '../graph/walk.js';
import { holds } from '../predicate.js';
import { isOutsideResource } from '../resources.js';
import type { Step } from '../spec.js';
import { effectOf } from '../step.js';

export const actsOutside = (step: Step) => effectOf(step) !== 'none' || Boolean(step.writes?.some(isOutsideResource));

const needsAll = ({ step }: Vertex) => (step.join ?? 'all') === 'all';

/** The steps that run only if a result comes along one of these links. */
export function behind(links: readonly Link[]): Set<Vertex> {
  const found = new Set<Vertex>();
  const closed = new Set(links);
  const closedInto = new Map<Vertex, number>();
  for (const link of closed) {
    const { to } = link;
    const count = (closedInto.get(to) ?? 0) + 1;
    closedInto.set(to, count);
    const isLastWayIn = count === to.inbound.length && to.step.join !== 'settled';
    if (found.has(to) || !(needsAll(to) || !link.counted || isLastWayIn)) continue;
    found.add(to);
    // A bare wait for an optional step ends however that step does.
    for (const next of to.outbound) if (!to.step.optional || next.fields.length > 0 || next.edge.when) closed.add(next);
  }
  return found;
}

export const isNamedGate = ({ step }: Vertex) => step.approvers !== undefined && !step.optional;

/** The links that a rejection closes. */
export const approvedLinks = ({ outbound }: Vertex) =>
  outbound.filter(({ edge: { when } }) => when?.field !== 'approved' || !holds(when, { approved: false }));

/** A route that can leave `checker` out although `producer` has run. */
export function routeAround(checker: Vertex, producer: Vertex, isSafe: (link: Link) => boolean): Link | undefined {
  const taken = needsAll(producer) ? ancestorsOf([producer], needsAll) : new Set<Vertex>();
  const between = ancestorsOf([checker], (vertex) => vertex !== producer && !taken.has(vertex));
  return [checker, ...between].flatMap(({ inbound }) => inbound).find((link) => link.edge.when && !isSafe(link));
}
