import type { Place, SpecPath } from '@edgewise/core';
import type { Document } from '../systems/document.js';
import type { FieldTable } from './fields.js';
import { type Node, type Path, splitRef } from './schema.js';

/** One node, and what its translation needs. Paths start at the node. */
export interface Scope extends Pick<Document, 'note' | 'block'> {
  node: Node;
  fields: FieldTable;
  at: (...path: SpecPath) => Place;
}

export function scopeOf(node: Node, index: number, fields: FieldTable, document: Document): Scope {
  const full = (path: SpecPath) => ['nodes', index, ...path];
  return {
    node,
    fields,
    at: (...path) => document.at(...full(path)),
    note: (path, message) => document.note(full(path), message),
    block: (path, message) => document.block(full(path), message),
  };
}

export function dotted(scope: Scope, where: string, path: Path = []): string | undefined {
  const odd = path.find((key) => key === '' || String(key).includes('.'));
  if (odd !== undefined) scope.block([where], `a path in a spec cannot hold the key '${odd}'. Rename that key`);
  return path.join('.') || undefined;
}

/** The field of an output that the key `where` decides something by. */
export function testedField(scope: Scope, where: string, reference: string, path: Path = []): string {
  const field = scope.fields.get(reference);
  if (!field || field.differs)
    scope.block([where], `'${scope.node.id}' depends on the shape of '${reference}', which is another in Edgewise`);
  return dotted(scope, where, [field?.name ?? splitRef(reference).output, ...path]) ?? reference;
}
