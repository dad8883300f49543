import type { Link, Step, Vertex } from '@edgewise/core';

export interface Arrivals {
  /** With every capped fan-out at its cap. */
  count: number;
  /** A fan-out with no cap adds any number more. */
  unbounded: boolean;
}

/** The most results that one edge can bring. */
export function resultsOf({ from: { step } }: Link): number {
  return step.fanOut ? (step.fanOut.cap ?? Number.POSITIVE_INFINITY) : 1;
}

export function arrivalsAt(vertex: Vertex, counts: (link: Link) => boolean = () => true): Arrivals {
  const arrivals = { count: 0, unbounded: false };
  for (const link of vertex.inbound) {
    if (!link.arrives || !counts(link)) continue;
    const results = resultsOf(link);
    if (Number.isFinite(results)) arrivals.count += results;
    else arrivals.unbounded = true;
  }
  return arrivals;
}

export function isCorrectGuard(expects: number, { count, unbounded }: Arrivals): boolean {
  return unbounded ? expects >= count : expects === count;
}

/** Whether the step may run although some of its sources did not. */
export function hasLenientJoin({ join }: Step): boolean {
  return join !== undefined && join !== 'all';
}

/** Whether the target cannot run without the source. */
export function isRequired(link: Link): boolean {
  return !(link.counted && hasLenientJoin(link.to.step));
}

/** Where a route begins: the step runs only if a `when` holds. */
export function startsRoute(vertex: Vertex): boolean {
  return vertex.inbound.some(({ edge }) => edge.when !== undefined);
}
