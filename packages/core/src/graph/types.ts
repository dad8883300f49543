import type { Edge, Spec, Step } from '../spec.js';

export interface Vertex {
  readonly id: string;
  /** Its position in `spec.nodes`. */
  readonly index: number;
  readonly step: Step;
  /** In edge order, without loop edges. */
  readonly inbound: Link[];
  readonly outbound: Link[];
  /** The loop edges that lead here. */
  readonly feedback: Link[];
  /** 0 with no inbound link, else one more than the highest source. */
  rank: number;
}

/** Why an edge that carries no data is still needed. */
export type WaitReason = 'order' | 'when' | 'barrier' | 'verifier' | 'reads' | 'join';

/** One edge, with its repeats folded in and its meaning worked out. */
export interface Link {
  readonly from: Vertex;
  readonly to: Vertex;
  /** The first edge that says this, with the `carries`, `order` and `allow` of its repeats. */
  readonly edge: Edge;
  /** Positions in `spec.edges`: the first edge, then its repeats. */
  readonly edgeIndexes: readonly [number, ...number[]];
  /** `fake` is a wait with nothing behind it. */
  readonly kind: 'data' | 'wait' | 'fake' | 'loop';
  readonly reason?: WaitReason;
  /** What really travels: carried, output by the source and (but for a loop) read by the target. */
  readonly fields: readonly string[];
  /** Whether a join policy other than `all` counts it. A link that it does not count stays required. */
  readonly counted: boolean;
  /** Whether its results count for `expects`. */
  readonly arrives: boolean;
}

/** All the loop edges that leave one step. */
export interface Loop {
  readonly source: Vertex;
  readonly links: readonly Link[];
  /** The steps from the targets to the source, ends included. Two regions are nested or apart. */
  readonly region: ReadonlySet<Vertex>;
}

export interface Graph {
  readonly spec: Spec;
  /** In spec order. */
  readonly vertices: readonly Vertex[];
  readonly byId: ReadonlyMap<string, Vertex>;
  /** In edge order, loop edges included. */
  readonly links: readonly Link[];
  /** The largest region first, so a loop comes before those inside it. */
  readonly loops: readonly Loop[];
  /** The steps of each rank, in spec order. Flattened, it is a topological order. */
  readonly waves: readonly (readonly Vertex[])[];
}
