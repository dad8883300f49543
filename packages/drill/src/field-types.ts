// Which values a declared field admits. Of a JSON Schema, only the keywords that bound one value are read.
import { type FieldType, isList, isRecord, sameValue } from '@edgewise/core';

const ANYTHING: FieldType = { kind: 'unknown' };

const schemaType = (schema: unknown): FieldType => (isRecord(schema) ? { kind: 'schema', schema } : ANYTHING);

function hasType(value: unknown, name: unknown): boolean {
  if (name === 'integer') return Number.isInteger(value);
  if (name === 'array') return isList(value);
  if (name === 'object') return isRecord(value);
  return name === 'null' ? value === null : typeof value === name;
}

const BOUNDS: [string, (value: number, bound: number) => boolean][] = [
  ['minimum', (value, bound) => value >= bound],
  ['maximum', (value, bound) => value <= bound],
  ['exclusiveMinimum', (value, bound) => value > bound],
  ['exclusiveMaximum', (value, bound) => value < bound],
];

function fitsSchema(schema: Readonly<Record<string, unknown>>, value: unknown): boolean {
  if (schema.type !== undefined && ![schema.type].flat().some((name) => hasType(value, name))) return false;
  if (isList(schema.enum) && !schema.enum.some((choice) => sameValue(choice, value))) return false;
  if (schema.const !== undefined && !sameValue(schema.const, value)) return false;
  return BOUNDS.every(([keyword, isWithin]) => {
    const bound = schema[keyword];
    return typeof bound !== 'number' || typeof value !== 'number' || isWithin(value, bound);
  });
}

export function admits(type: FieldType, value: unknown): boolean {
  if (type.kind === 'unknown') return true;
  if (type.kind === 'schema') return fitsSchema(type.schema, value);
  if (type.kind !== 'enum') return hasType(value, type.kind === 'list' ? 'array' : type.kind);
  // A choice may also name a type, as in `string|null`.
  return type.values.some((choice) => hasType(value, choice) || choice === JSON.stringify(value) || choice === value);
}

/** The values that a type itself names. */
export function namedValues(type: FieldType): unknown[] {
  if (type.kind === 'enum') return type.values;
  if (type.kind !== 'schema') return [];
  const { schema } = type;
  return [schema.enum, [schema.const], BOUNDS.map(([keyword]) => schema[keyword])].filter(isList).flat();
}

/** The type of what is inside a value, or undefined if it has no inside. */
export function typeWithin(type: FieldType, key: string): FieldType | undefined {
  if (type.kind === 'list') return type.depth > 1 ? { ...type, depth: type.depth - 1 } : type.item;
  if (!admits(type, {}) && !admits(type, [])) return undefined;
  if (type.kind !== 'schema') return ANYTHING;
  const { properties, items } = type.schema;
  return schemaType(isRecord(properties) && Object.hasOwn(properties, key) ? properties[key] : items);
}
