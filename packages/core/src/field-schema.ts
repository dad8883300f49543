import { type FieldType, typeOf } from './descriptor.js';
import type { Descriptor, Fields } from './spec.js';

type JsonSchema = Readonly<Record<string, unknown>>;

function schemaOfType(type: FieldType): JsonSchema {
  if (type.kind === 'schema') return type.schema;
  if (type.kind === 'enum') return { type: 'string', enum: type.values };
  if (type.kind !== 'list') return { type: type.kind === 'unknown' ? 'string' : type.kind };
  let schema = schemaOfType(type.item);
  for (let depth = 0; depth < type.depth; depth++) schema = { type: 'array', items: schema };
  return schema;
}

function schemaOfField(descriptor: Descriptor, isSpread: boolean): JsonSchema {
  const type = typeOf(descriptor);
  const item = type.kind === 'list' ? type.item : type;
  const saysMore = item.kind === 'unknown' || (item.kind === 'string' && !/^string(\[\])*$/.test(descriptor as string));
  const schema = { ...schemaOfType(type), ...(saysMore && { description: descriptor }) };
  return isSpread && type.kind !== 'list' && type.kind !== 'schema' ? { type: 'array', items: schema } : schema;
}

/** The JSON Schema that asks a model for these fields. Those in `spread`, which a fan-out is over, are lists. */
export function schemaOfFields(fields: Fields, spread: readonly string[] = []): JsonSchema {
  const properties = Object.entries(fields).map(([name, type]) => [name, schemaOfField(type, spread.includes(name))]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: Object.keys(fields),
    additionalProperties: false,
  };
}
