import { type Graph, holds, type Link, type Predicate } from '@edgewise/core';

/** Conditions, as one bit for each `when` edge. */
export interface Conditions {
  /** Those that must have held. */
  held: bigint;
  /** Those that then cannot have held. */
  ruledOut: bigint;
}

const listedValues = ({ equals, in: choices }: Predicate) => (equals === undefined ? choices : [equals]);

/** Whether no value passes both tests. If one does, it is listed, near a bound, or any value of some type. */
function exclude(a: Predicate, b: Predicate): boolean {
  const bounds = [a, b].flatMap(({ gt, gte, lt, lte, notEquals }) =>
    [gt, gte, lt, lte, notEquals].filter((bound) => typeof bound === 'number'),
  );
  const [low = 0, high = low] = bounds;
  const near = bounds.flatMap((bound) => [bound, Math.floor(bound) - 1, Math.ceil(bound) + 1]);
  const ofEachType = [undefined, null, true, false, 0, 1, '', 'x', [], [0], {}, { x: 0 }];
  const samples = listedValues(a) ?? listedValues(b) ?? [...near, (low + high) / 2, ...ofEachType];
  const tests = [a, b].map((predicate) => ({ ...predicate, field: undefined }));
  return !samples.some((sample) => tests.every((test) => holds(test, sample)));
}

interface Branch {
  link: Link;
  when: Predicate;
  bit: bigint;
  /** The plain values that take this branch, if it lists them. */
  values?: unknown[];
}

/** For each `when` edge, its own condition and those that it rules out. */
export function conditionsOfLinks(graph: Graph): Map<Link, Conditions> {
  const forks = new Map<string, Branch[]>();
  let position = 0n;
  for (const link of graph.links) {
    const { when } = link.edge;
    // The instances of a fan-out may each take another branch.
    if (!when || link.kind === 'loop' || link.from.step.fanOut) continue;
    const key = `${link.from.index} ${when.field}`;
    const fork = forks.get(key) ?? [];
    const values = listedValues(when);
    const plain = values?.every((value) => typeof value !== 'object' || value === null);
    fork.push({ link, when, bit: 1n << position++, values: plain ? values : undefined });
    forks.set(key, fork);
  }
  return new Map([...forks.values()].flatMap(conditionsOfFork));
}

/** Only this many branches that list no values are compared with the rest. An exclusion can be missed, not made up. */
const RANGES_COMPARED = 16;

/** Branches that list their values are compared through those, so a wide router is not compared pair by pair. */
function conditionsOfFork(fork: Branch[]): [Link, Conditions][] {
  const byValue = new Map<unknown, bigint>();
  let listing = 0n;
  for (const { values, bit } of fork) {
    if (values) listing |= bit;
    for (const value of values ?? []) byValue.set(value, (byValue.get(value) ?? 0n) | bit);
  }
  const ranges = fork.filter(({ values }) => !values).slice(0, RANGES_COMPARED);
  return fork.map(({ link, when, bit, values }) => {
    let ruledOut = values ? listing & ~bit : 0n;
    for (const value of values ?? []) ruledOut &= ~(byValue.get(value) ?? 0n);
    for (const other of ranges.some((range) => range.link === link) ? fork : ranges) {
      if (other.link !== link && exclude(when, other.when)) ruledOut |= other.bit;
    }
    return [link, { held: bit, ruledOut }];
  });
}
