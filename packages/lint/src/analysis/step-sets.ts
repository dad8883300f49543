import type { Graph, Link, Vertex } from '@edgewise/core';

/** One bit for each member. Comparing whole sets is what spares the rules from comparing every pair of steps. */
export type StepSet = bigint;

/** The position of the highest bit of a set that is not empty. */
export function highestBit(set: bigint): number {
  let position = 0;
  let rest = set;
  for (let shift = 1 << 19; shift > 0; shift >>= 1) {
    const upper = rest >> BigInt(shift);
    if (upper === 0n) continue;
    rest = upper;
    position += shift;
  }
  return position;
}

/** Reuses an operand where it can, so that a long chain of steps shares one set. */
export const union = (a: bigint, b: bigint): bigint => (a === 0n ? b : b === 0n ? a : a | b);

export const without = (a: bigint, b: bigint): bigint => (b === 0n ? a : a ^ (a & b));

/** Sets of steps, drawn only from the members that a question is about. */
export class StepSets {
  /** In topological order. */
  readonly members: readonly Vertex[];
  readonly #order: readonly Vertex[];
  readonly #positions = new Map<Vertex, bigint>();

  constructor(graph: Graph, isMember: (vertex: Vertex) => boolean) {
    this.#order = graph.waves.flat();
    this.members = this.#order.filter(isMember);
    for (const [position, member] of this.members.entries()) this.#positions.set(member, BigInt(position));
  }

  /** The set of one step; empty if it is no member. */
  of(vertex: Vertex): StepSet {
    const position = this.#positions.get(vertex);
    return position === undefined ? 0n : 1n << position;
  }

  ofAll(vertices: Iterable<Vertex>): StepSet {
    let set = 0n;
    for (const vertex of vertices) set = union(set, this.of(vertex));
    return set;
  }

  has(set: StepSet, vertex: Vertex): boolean {
    const position = this.#positions.get(vertex);
    return position !== undefined && ((set >> position) & 1n) === 1n;
  }

  /** A member of the set that no other member of it waits for. */
  latest(set: StepSet): Vertex | undefined {
    return set === 0n ? undefined : this.members[highestBit(set)];
  }

  /** At most `count` members of the set, latest first. */
  some(set: StepSet, count: number): Vertex[] {
    const found: Vertex[] = [];
    for (let rest = set; found.length < count; ) {
      const member = this.latest(rest);
      if (!member) break;
      found.push(member);
      rest ^= this.of(member);
    }
    return found;
  }

  /** Files each member under its keys, and returns a look-up for those under any of the given keys. */
  byKey(keysOf: (member: Vertex) => Iterable<string>): (keys: Iterable<string>) => StepSet {
    const filed = new Map<string, StepSet>();
    for (const member of this.members) {
      for (const key of keysOf(member)) filed.set(key, union(filed.get(key) ?? 0n, this.of(member)));
    }
    return (keys) => {
      let set = 0n;
      for (const key of keys) set = union(set, filed.get(key) ?? 0n);
      return set;
    };
  }

  /** A look-up for the members that a step waits for, through the links that `follows` accepts. */
  ancestors(follows: (link: Link) => boolean = () => true): (vertex: Vertex) => StepSet {
    return this.#spread(this.#order, (vertex) => vertex.inbound.filter(follows).map(({ from }) => from));
  }

  descendants(): (vertex: Vertex) => StepSet {
    return this.#spread(this.#order.toReversed(), (vertex) => vertex.outbound.map(({ to }) => to));
  }

  #spread(order: readonly Vertex[], neighbours: (vertex: Vertex) => Vertex[]): (vertex: Vertex) => StepSet {
    if (this.members.length === 0) return () => 0n;
    const sets = order.map(() => 0n);
    const setOf = (vertex: Vertex) => sets[vertex.index] ?? 0n;
    for (const vertex of order) {
      let set = 0n;
      for (const next of neighbours(vertex)) set = union(set, union(setOf(next), this.of(next)));
      sets[vertex.index] = set;
    }
    return setOf;
  }
}
