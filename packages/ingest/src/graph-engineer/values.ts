// Predicates, acceptance schemas and globs, as a spec says them.
import { isList, isRecord, type Predicate, valueAt } from '@edgewise/core';
import type { Test } from './schema.js';

/** The spec's parser checks the operand's type. */
export function predicateOf({ op, value = null, values = [] }: Test, field?: string): Predicate {
  if (op === 'exists') return { field, exists: true };
  if (op === 'in') return { field, in: values };
  return { field, [op === 'not_equals' ? 'notEquals' : op === 'type_is' ? 'typeIs' : op]: value };
}

const hasOnly = (map: object, keys: string[]) => Object.keys(map).every((key) => keys.includes(key));

function choiceOf(schema: unknown, field: string): Predicate | undefined {
  if (!isRecord(schema) || Object.keys(schema).length !== 1) return undefined;
  if (Object.hasOwn(schema, 'const')) return { field, equals: schema.const };
  return isList(schema.enum) ? { field, in: schema.enum } : undefined;
}

/** The predicate that admits just what the schema does, if it only fixes the value or one required key of it. */
export function acceptOf(schema: Record<string, unknown>, field: string): Predicate | undefined {
  const { type = 'object', properties, required } = schema;
  if (!isRecord(properties)) return choiceOf(schema, field);
  const [key = '', another] = Object.keys(properties);
  const isOneKey = another === undefined && isList(required) && required.length === 1 && required[0] === key;
  const isPlain =
    type === 'object' && hasOnly(schema, ['type', 'properties', 'required']) && /^[A-Za-z_][\w-]*$/.test(key);
  return isOneKey && isPlain ? choiceOf(valueAt(properties, key), `${field}.${key}`) : undefined;
}

/** In fnmatch, `*` also crosses `/`. A star inside a name stays within it, which only narrows the scope. */
export function globsOf(pattern: string): string[] {
  const directories = pattern.replace(/\*+/g, '*').split('/');
  const last = directories.pop() ?? '';
  const above = directories.map((name) => (name === '*' ? '*/**/' : `${name}/`)).join('');
  if (last === '*') return [`${above}**`];
  const glob = `${above}${last.startsWith('*') ? '**/' : ''}${last}`;
  return last.endsWith('*') ? [glob, `${glob}/**`] : [glob];
}
