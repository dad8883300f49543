import type { Descriptor } from './spec.js';

export type FieldType =
  | { kind: 'string' | 'number' | 'integer' | 'boolean' | 'object' }
  /** Free text that names no known type, such as `patch`. */
  | { kind: 'unknown' }
  | { kind: 'enum'; values: string[] }
  /** `X[][]` has depth 2, and its item is never a list. */
  | { kind: 'list'; depth: number; item: FieldType }
  | { kind: 'schema'; schema: Readonly<Record<string, unknown>> };

const NAMED = new Map<string, 'string' | 'number' | 'integer' | 'boolean' | 'object'>([
  ['string', 'string'],
  ['text', 'string'],
  ['url', 'string'],
  ['path', 'string'],
  ['markdown', 'string'],
  ['html', 'string'],
  ['number', 'number'],
  ['int', 'integer'],
  ['integer', 'integer'],
  ['bool', 'boolean'],
  ['boolean', 'boolean'],
  ['object', 'object'],
  ['json', 'object'],
]);

export function typeOf(descriptor: Descriptor): FieldType {
  if (typeof descriptor !== 'string') return { kind: 'schema', schema: descriptor };
  let text = descriptor.trim();
  let depth = 0;
  for (; text.endsWith('[]'); depth++) text = text.slice(0, -2).trimEnd();
  const item = itemType(text);
  return depth > 0 ? { kind: 'list', depth, item } : item;
}

function itemType(text: string): FieldType {
  if (!text.includes('|')) return { kind: NAMED.get(text.toLowerCase()) ?? 'unknown' };
  const choices = text.startsWith('(') && text.endsWith(')') ? text.slice(1, -1) : text;
  return { kind: 'enum', values: choices.split('|').map((choice) => choice.trim()) };
}
