// The shapes of graph.json. Its field names are snake_case, like those of the Graphify file that it joins.

export const NODE_KINDS = [
  'run',
  'agent',
  'person',
  'call',
  'input',
  'model',
  'file',
  'host',
  'secret',
  'rule',
  'finding',
  'approval',
  'gap',
  'code',
] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

/** Strongest first. */
export const GRADES = ['SIGNED', 'OBSERVED', 'INFERRED', 'UNVERIFIED'] as const;
export type Grade = (typeof GRADES)[number];

export interface GraphNode {
  id: string;
  kind: NodeKind;
  label: string;
  /** The run that it belongs to, unless runs share it. */
  run?: string;
  /** Of a run. */
  ts?: string;
  workflow?: string;
  unread_args?: number;
  /** Of a call, which is an attempt of a step or else a use of a tool `within` one. */
  step?: string;
  tool?: string;
  within?: string;
  ok?: boolean;
  changeset?: string;
  fate?: 'accepted' | 'not accepted' | 'discarded';
  /** Of an input. */
  trust?: 'operator' | 'step' | 'repository' | 'untrusted';
  /** Of an approval: what it is bound to. */
  digest?: string;
  /** Of a finding. */
  rule?: string;
  /** Of code. */
  source_file?: string;
  source_location?: string;
}

export interface EventCitation {
  run_id: string;
  run_seq: number;
  seq: number;
  ts: string;
}

export type Citation = EventCitation | { graphify: string; source_file: string };

export interface GraphEdge {
  src: string;
  dst: string;
  kind: string;
  grade: Grade;
  record: Citation;
  /** On an UNVERIFIED edge: its grade, had the source been verified. */
  claimed?: Grade;
  changeset?: string;
  change?: string;
  gate?: string;
  observer?: string;
}

export interface SourceEntry {
  name: string;
  sha256: string;
  verify: { ok: boolean; integrity: 'signed' | 'unsigned' | 'failed'; failures: string[] };
  unreadable?: string;
}

export interface ProvenanceGraph {
  schema_version: 1;
  trust_sha256: string | null;
  content: boolean;
  graphify: { name: string; sha256: string; linked: number } | null;
  sources: SourceEntry[];
  nodes: GraphNode[];
  /** In the order of `src`, which queries rely on. */
  edges: GraphEdge[];
}

export const strengthOf = (grade: Grade) => GRADES.indexOf(grade);
export const weakerOf = (a: Grade, b: Grade) => (strengthOf(b) > strengthOf(a) ? b : a);

/** By code unit, so that no locale changes a byte. */
export const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

export const seqOf = ({ record }: GraphEdge) => ('run_seq' in record ? record.run_seq : 0);
export const runOf = ({ record }: GraphEdge) => ('run_id' in record ? record.run_id : undefined);

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
