import { type AnswerMap, leaving, mapOf, nodeNamed } from './answer.js';
import {
  type Grade,
  type GraphEdge,
  groupBy,
  type ProvenanceGraph,
  runOf,
  seqOf,
  strengthOf,
  weakerOf,
} from './types.js';

interface Arrival {
  id: string;
  depth: number;
  /** The weakest grade on the way. */
  grade: Grade;
  /** The last edge of the way. */
  via: GraphEdge;
}

export interface BlastAnswer {
  from: string;
  /** Nearest first. */
  reached: Arrival[];
  map: AnswerMap;
}

export interface PathAnswer {
  from: string;
  to: string;
  found: boolean;
  edges: GraphEdge[];
  map: AnswerMap;
}

const otherEnd = ({ src, dst }: GraphEdge, id: string) => (src === id ? dst : src);

/** Breadth first. Of the shortest ways to a node, it keeps the first whose weakest grade is the strongest. */
class Spread {
  readonly arrivals = new Map<string, Arrival>();
  frontier: string[];
  readonly #from: string;
  readonly #edgesAt: (id: string) => GraphEdge[];
  #depth = 0;

  constructor(from: string, edgesAt: (id: string) => GraphEdge[]) {
    this.#from = from;
    this.#edgesAt = edgesAt;
    this.frontier = [from];
  }

  /** Undefined if it has not been reached. */
  gradeAt(id: string): Grade | undefined {
    return id === this.#from ? 'SIGNED' : this.arrivals.get(id)?.grade;
  }

  /** From a node back to the start. */
  wayBack(id: string): GraphEdge[] {
    const edges: GraphEdge[] = [];
    for (let at = this.arrivals.get(id); at; at = this.arrivals.get(otherEnd(at.via, at.id))) edges.push(at.via);
    return edges;
  }

  advance(): void {
    const depth = ++this.#depth;
    const next: string[] = [];
    for (const here of this.frontier) {
      const soFar = this.gradeAt(here) ?? 'SIGNED';
      for (const via of this.#edgesAt(here)) {
        const id = otherEnd(via, here);
        const grade = weakerOf(soFar, via.grade);
        const rival = this.arrivals.get(id);
        const isBeaten = rival && (rival.depth < depth || strengthOf(rival.grade) <= strengthOf(grade));
        if (id === this.#from || isBeaten) continue;
        if (!rival) next.push(id);
        this.arrivals.set(id, { id, depth, grade, via });
      }
    }
    this.frontier = next;
  }
}

/** Everything downstream of a node, which is named by its id or its label. */
export function blastOf(graph: ProvenanceGraph, name: string): BlastAnswer {
  const { id: from, kind } = nodeNamed(graph, name);
  // What a tool returned cannot have caused the calls before it.
  const arrival = kind === 'input' ? leaving(graph, from)[0] : undefined;
  const isEarlier = (edge: GraphEdge) =>
    arrival !== undefined && edge.kind === 'called' && runOf(edge) === runOf(arrival) && seqOf(edge) <= seqOf(arrival);
  const onward = (id: string) => leaving(graph, id).filter((edge) => !isEarlier(edge));
  const spread = new Spread(from, onward);
  while (spread.frontier.length > 0) spread.advance();
  const { arrivals } = spread;
  return {
    from,
    reached: [...arrivals.values()],
    map: mapOf(graph, [from], [from, ...arrivals.keys()].flatMap(onward)),
  };
}

/** A shortest path, along edges in either direction. */
export function pathBetween(graph: ProvenanceGraph, start: string, end: string): PathAnswer {
  const [from, to] = [nodeNamed(graph, start).id, nodeNamed(graph, end).id];
  const entering = groupBy(graph.edges, ({ dst }) => dst);
  const edgesAt = (id: string) => leaving(graph, id).concat(entering.get(id) ?? []);
  // From both ends, the cheaper first: one step past an agent or a much-changed file is most of the graph.
  const sideOf = (id: string) => ({ spread: new Spread(id, edgesAt), cost: edgesAt(id).length });
  const [ahead, behind] = [sideOf(from), sideOf(to)];
  let meetings = from === to ? [from] : [];
  while (meetings.length === 0 && ahead.cost > 0 && behind.cost > 0) {
    const [side, other] = ahead.cost <= behind.cost ? [ahead, behind] : [behind, ahead];
    side.spread.advance();
    side.cost = side.spread.frontier.reduce((sum, id) => sum + edgesAt(id).length, 0);
    meetings = side.spread.frontier.filter((id) => other.spread.gradeAt(id) !== undefined);
  }
  const weaknessAt = (id: string) =>
    Math.max(...[ahead, behind].map(({ spread }) => strengthOf(spread.gradeAt(id) ?? 'UNVERIFIED')));
  const [best] = meetings.sort((a, b) => weaknessAt(a) - weaknessAt(b));
  const edges = best === undefined ? [] : [...ahead.spread.wayBack(best).reverse(), ...behind.spread.wayBack(best)];
  return { from, to, found: best !== undefined, edges, map: mapOf(graph, [from, to], edges) };
}
