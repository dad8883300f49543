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
function spread(from: string, edgesAt: (id: string) => GraphEdge[], goal?: string): Map<string, Arrival> {
  const arrivals = new Map<string, Arrival>();
  let frontier = [from];
  for (let depth = 1; frontier.length > 0 && !(goal !== undefined && arrivals.has(goal)); depth++) {
    const next: string[] = [];
    for (const here of frontier) {
      const soFar = arrivals.get(here)?.grade ?? 'SIGNED';
      for (const via of edgesAt(here)) {
        const id = otherEnd(via, here);
        const grade = weakerOf(soFar, via.grade);
        const rival = arrivals.get(id);
        if (id === from || (rival && (rival.depth < depth || strengthOf(rival.grade) <= strengthOf(grade)))) continue;
        if (!rival) next.push(id);
        arrivals.set(id, { id, depth, grade, via });
      }
    }
    frontier = next;
  }
  return arrivals;
}

/** Everything downstream of a node, which is named by its id or its label. */
export function blastOf(graph: ProvenanceGraph, name: string): BlastAnswer {
  const { id: from, kind } = nodeNamed(graph, name);
  // What a tool returned cannot have caused the calls before it.
  const arrival = kind === 'input' ? leaving(graph, from)[0] : undefined;
  const isEarlier = (edge: GraphEdge) =>
    arrival !== undefined && edge.kind === 'called' && runOf(edge) === runOf(arrival) && seqOf(edge) <= seqOf(arrival);
  const onward = (id: string) => leaving(graph, id).filter((edge) => !isEarlier(edge));
  const arrivals = spread(from, onward);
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
  const arrivals = spread(from, (id) => [...leaving(graph, id), ...(entering.get(id) ?? [])], to);
  const edges: GraphEdge[] = [];
  for (let at = arrivals.get(to); at; at = arrivals.get(otherEnd(at.via, at.id))) edges.push(at.via);
  edges.reverse();
  return { from, to, found: from === to || edges.length > 0, edges, map: mapOf(graph, [from, to], edges) };
}
