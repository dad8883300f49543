// dagre's declarations do not resolve as an ES module, and leave out that a ranker can be a function.
import * as untyped from '@dagrejs/dagre';
import type { Point, Size } from './types.js';

interface Settings {
  nodesep: number;
  edgesep: number;
  ranker: (graph: DagreGraph) => void;
}

export interface DagreGraph {
  setGraph(settings: Settings): void;
  setNode(name: string, size: Size): void;
  setEdge(from: string, to: string, label: object): void;
  graph(): Size;
  nodes(): string[];
  node(name: string): Point & { rank: number; order: number; dummy?: 'edge' };
  edges(): object[];
  edge(edge: object): { points: Point[] };
}

export const dagre = untyped as unknown as {
  Graph: new () => DagreGraph;
  layout(graph: DagreGraph, options: { customOrder: (graph: DagreGraph) => void }): void;
};
