import { buildGraph, type Edge, type Graph, type Link, type Step, type Vertex } from '@edgewise/core';

export interface Repair {
  kind: 'drop' | 'repoint' | 'add' | 'order';
  from: string;
  to: string;
  why: string;
  /** The new source of a repointed edge. Equal to `from` when the edge only gains fields. */
  newFrom?: string;
  carries?: string[];
}

/** Fields that one step is to send another. */
export interface Supply {
  from: Vertex;
  to: Vertex;
  fields: string[];
  why: string;
}

/** A wait that must outlive the fake edges. */
export interface Wait {
  from: Vertex;
  to: Vertex;
  why: string;
}

/** A spec under repair. It remembers which written edge each of its edges stands for. */
export class Draft {
  graph: Graph;
  /** For each edge of `graph`, its position in the spec as written. A new edge has none. */
  origins: (number | undefined)[];
  readonly repairs: Repair[] = [];
  #edges: (Edge | undefined)[];

  constructor(graph: Graph) {
    this.graph = graph;
    this.#edges = [...graph.spec.edges];
    this.origins = graph.spec.edges.map((_, index) => index);
  }

  add(edge: Edge): void {
    this.#edges.push(edge);
  }

  /** Changes the link's first edge, and leaves its repeats alone. */
  change(link: Link, change: (edge: Edge) => Partial<Edge>): void {
    const [first] = link.edgeIndexes;
    const edge = this.#edges[first];
    this.#edges[first] = edge && { ...edge, ...change(edge) };
  }

  remove(indexes: readonly number[]): void {
    for (const index of indexes) this.#edges[index] = undefined;
  }

  /** Rebuilds `graph`. The links and vertices of the old one must not be used after this. */
  commit(nodes: Step[] = this.graph.spec.nodes): void {
    const { origins } = this;
    const edges = this.#edges.filter((edge) => edge !== undefined);
    this.origins = this.#edges.flatMap((edge, index) => (edge ? [origins[index]] : []));
    this.#edges = [...edges];
    this.graph = buildGraph({ ...this.graph.spec, nodes, edges });
  }
}
