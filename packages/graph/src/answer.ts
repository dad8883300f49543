import { InputError } from '@edgewise/core';
import { compare, type GraphEdge, type GraphNode, type NodeKind, type ProvenanceGraph } from './types.js';

const COLUMNS = ['who', 'run', 'call', 'thing', 'after'] as const;
type Column = (typeof COLUMNS)[number];

const COLUMN_OF: Record<NodeKind, Column> = {
  agent: 'who',
  person: 'who',
  rule: 'who',
  model: 'who',
  run: 'run',
  input: 'run',
  call: 'call',
  file: 'thing',
  host: 'thing',
  secret: 'thing',
  approval: 'after',
  finding: 'after',
  gap: 'after',
  code: 'after',
};

/** The part of the graph that an answer rests on. `answers` are the nodes that were asked about. */
export interface AnswerMap {
  columns: readonly Column[];
  nodes: (GraphNode & { column: Column })[];
  edges: GraphEdge[];
  answers: string[];
}

export function mapOf(graph: ProvenanceGraph, answers: string[], cited: Iterable<GraphEdge>): AnswerMap {
  const edges = [...new Set(cited)];
  const wanted = new Set(answers);
  for (const { src, dst } of edges) wanted.add(src).add(dst);
  const nodes = graph.nodes.filter(({ id }) => wanted.delete(id));
  for (const id of wanted)
    throw new InputError(
      `an edge of the graph names '${id}', which is no node. Make it again with edgewise graph build`,
    );
  return { columns: COLUMNS, nodes: nodes.map((node) => ({ column: COLUMN_OF[node.kind], ...node })), edges, answers };
}

/** Edges are in the order of `src`, so a walk along them needs no index. */
export function leaving({ edges }: ProvenanceGraph, id: string): GraphEdge[] {
  let [start, end] = [0, edges.length];
  while (start < end) {
    const middle = (start + end) >> 1;
    if ((edges[middle]?.src ?? id) < id) start = middle + 1;
    else end = middle;
  }
  while (edges[end]?.src === id) end++;
  return edges.slice(start, end);
}

const MOST_CHOICES = 10;

/** The node with this id, or else the only one with this label, or else the only file whose path ends so. */
export function nodeNamed({ nodes }: ProvenanceGraph, name: string): GraphNode {
  const exact = nodes.find(({ id }) => id === name);
  const named = exact ? [exact] : nodes.filter(({ label }) => label === name);
  const [only, ...others] =
    named.length > 0 ? named : nodes.filter(({ kind, label }) => kind === 'file' && label.endsWith(`/${name}`));
  if (only && others.length === 0) return only;
  const ids = (only ? [only, ...others] : nodes.filter(({ kind }) => kind === 'input'))
    .map(({ id }) => id)
    .sort(compare);
  const choices = `${ids.slice(0, MOST_CHOICES).join(', ')}${ids.length > MOST_CHOICES ? ', …' : ''}`;
  if (only) throw new InputError(`${ids.length} nodes have the label '${name}'. Name one of them: ${choices}`);
  throw new InputError(`no node has the id or label '${name}'${choices && `. The inputs are: ${choices}`}`);
}

/** An edge in words, with its labels passed through `quote`. */
export function describeEdge(edge: GraphEdge, nodes: ReadonlyMap<string, GraphNode>, quote = (text: string) => text) {
  const nameOf = (id: string) => {
    const { kind, label = id } = nodes.get(id) ?? {};
    const isPlain = kind === 'call' || kind === 'approval' || kind === 'person' || kind === 'file' || kind === 'gap';
    return isPlain || kind === 'host' ? quote(label) : `${kind} ${quote(label)}`;
  };
  const [, kind = edge.kind, port] = /^(.*) (:\d+)$/.exec(edge.kind) ?? [];
  const fate = edge.kind === 'wrote' ? nodes.get(edge.src)?.fate : undefined;
  const notes = [edge.change, edge.changeset && `changeset ${edge.changeset.slice(0, 7)}`, fate].filter(Boolean);
  return [
    nameOf(edge.src),
    VERBS.get(kind) ?? (/^[a-z ,]+$/.test(kind) ? kind : quote(kind)),
    kind === 'called' ? quote(nodes.get(edge.dst)?.tool ?? edge.dst) : nameOf(edge.dst) + (port ?? ''),
    ...(edge.gate === undefined ? [] : [`at gate ${quote(edge.gate)}`]),
    ...(notes.length > 0 ? [`(${quote(notes.join(', '))})`] : []),
  ].join(' ');
}

const VERBS = new Map([
  ['allow', 'allowed'],
  ['deny', 'denied'],
  ['flag', 'flagged'],
  ['held a secret (redacted)', 'held the redacted'],
  ['found in', 'was found in'],
  ['recorded', 'has a gap:'],
  ['held for approval', 'was held for approval at'],
]);

export const describeCitation = ({ record }: GraphEdge) =>
  'run_id' in record ? `${record.run_id}#${record.run_seq}` : record.graphify;
