import { InputError, isRecord } from '@edgewise/core';
import { GRADES, NODE_KINDS, type ProvenanceGraph } from './types.js';

const KINDS = new Set<unknown>(NODE_KINDS);
const KNOWN_GRADES = new Set<unknown>(GRADES);

// Written out, because a schema library takes longer over a large graph than parsing it does.
const isText = (value: unknown) => typeof value === 'string';

/** Every field is text, but for the two that are named. */
function isOtherwiseText(value: Record<string, unknown>, one: string, other = one): boolean {
  for (const key in value) if (!isText(value[key] ?? '') && key !== one && key !== other) return false;
  return true;
}

export const isNode = (node: unknown) =>
  isRecord(node) &&
  isText(node.id) &&
  isText(node.label) &&
  KINDS.has(node.kind) &&
  isOtherwiseText(node, 'ok', 'unread_args');

const isCitation = (record: unknown) =>
  isRecord(record) &&
  ('run_id' in record
    ? isText(record.run_id) && isText(record.ts) && Number.isInteger(record.run_seq)
    : isText(record.graphify) && isText(record.source_file));

export const isEdge = (edge: unknown) =>
  isRecord(edge) &&
  isText(edge.src) &&
  isText(edge.dst) &&
  isText(edge.kind) &&
  KNOWN_GRADES.has(edge.grade) &&
  isCitation(edge.record) &&
  isOtherwiseText(edge, 'record');

const isSource = (source: unknown) =>
  isRecord(source) && isText(source.name) && isText(source.sha256) && isRecord(source.verify);

/** The parsed text of a graph.json, once it is known to have the shape that a build writes. */
export function asProvenance(data: unknown, file = 'graph.json'): ProvenanceGraph {
  const refuse = (fault: string) =>
    new InputError([{ file, message: `${fault}. Make it again with edgewise graph build` }]);
  if (!isRecord(data) || data.schema_version !== 1) throw refuse('this is not a provenance graph of schema_version 1');
  for (const [key, noun, fits] of [
    ['nodes', 'a node', isNode],
    ['edges', 'an edge', isEdge],
    ['sources', 'a source', isSource],
  ] as const) {
    const items = data[key];
    if (!Array.isArray(items)) throw refuse(`${key} is not a list`);
    const misfit = items.findIndex((item) => !fits(item));
    if (misfit >= 0) throw refuse(`${key}[${misfit}] is not ${noun}`);
  }
  if (data.graphify !== null && !(isRecord(data.graphify) && isText(data.graphify.name)))
    throw refuse('graphify has no name');
  const graph = data as unknown as ProvenanceGraph;
  if (graph.edges.some(({ src }, at) => src < (graph.edges[at - 1]?.src ?? ''))) throw refuse('edges are out of order');
  return graph;
}
