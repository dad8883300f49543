import { InputError, isRecord } from '@edgewise/core';
import { type GraphEdge, type GraphNode, groupBy } from './types.js';

export interface GraphifyInput {
  name: string;
  sha256: string;
  /** Its parsed JSON. */
  data: unknown;
}

const plainPath = (path: string) => path.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

function codeOf(node: unknown): GraphNode[] {
  if (!isRecord(node) || typeof node.source_file !== 'string' || node.source_file === '') return [];
  const { id, label, source_location: place } = node;
  if (typeof id !== 'string' && typeof id !== 'number') return [];
  return [
    {
      id: `code:${id}`,
      kind: 'code',
      label: typeof label === 'string' ? label : String(id),
      source_file: plainPath(node.source_file),
      source_location: typeof place === 'string' ? place : undefined,
    },
  ];
}

/** Links each file to the code of the longest Graphify path that is, whole, an ending of the file's own. */
export function joinGraphify({ name, data }: GraphifyInput, files: GraphNode[], verified: ReadonlySet<string>) {
  if (!isRecord(data) || !Array.isArray(data.nodes))
    throw new InputError([{ file: name, message: "this is not Graphify's JSON: it has no list of nodes" }]);
  const byPath = groupBy(data.nodes.flatMap(codeOf), (code) => code.source_file);
  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  for (const file of files) {
    let path = plainPath(file.label);
    while (!byPath.has(path) && path.includes('/')) path = path.slice(path.indexOf('/') + 1);
    const graded = verified.has(file.id)
      ? ({ grade: 'INFERRED' } as const)
      : ({ grade: 'UNVERIFIED', claimed: 'INFERRED' } as const);
    for (const code of byPath.get(path) ?? []) {
      nodes.push(code);
      edges.push({
        src: file.id,
        dst: code.id,
        kind: 'contains',
        record: { graphify: name, source_file: path },
        ...graded,
      });
    }
  }
  return { nodes, edges };
}
