// Providers take only some schemas. What is left out here is still enforced when the output is accepted.
import { isList, isRecord } from '@edgewise/core';
import type { JsonSchema } from './adapter.js';
import { jsonIn, recordAt } from './reports.js';

const SCALARS = ['string', 'number', 'integer', 'boolean', 'null'];
/** With these, a value's shape cannot be read from `type`, `properties` and `items` alone. */
const RESHAPING = ['$ref', 'anyOf', 'oneOf', 'allOf', 'if', 'patternProperties', 'prefixItems'];
const STRUCTURE = ['type', 'enum', 'const', 'properties', 'required', 'additionalProperties', 'items', 'description'];
/** OpenAI allows ten levels, and each optional field takes two. */
const DEEPEST = 5;

/** A schema that strict mode takes, and the way back from an answer to it. */
export interface Strict {
  schema: JsonSchema;
  restore: (answer: unknown) => unknown;
}

/** For what strict mode cannot say, such as an object with free keys: the value travels as JSON in a string. */
function asText(schema: unknown): Strict {
  return {
    schema: { type: 'string', description: `JSON text of a value that fits this schema: ${JSON.stringify(schema)}` },
    restore(answer) {
      const value = typeof answer === 'string' ? jsonIn(answer) : undefined;
      return value === undefined ? answer : value;
    },
  };
}

/** The model is told in words of the constraints that it cannot be held to. */
function described(schema: JsonSchema): { description?: string } {
  const others = Object.entries(schema).filter(([key]) => !STRUCTURE.includes(key));
  const parts = [schema.description, others.length > 0 && JSON.stringify(Object.fromEntries(others))];
  const description = parts.filter((part) => typeof part === 'string').join(' ');
  return description ? { description } : {};
}

function strictObject(schema: JsonSchema, depth: number): Strict {
  const required = isList(schema.required) ? schema.required : [];
  const fields = new Map(
    Object.entries(recordAt(schema, 'properties')).map(([name, field]) => [name, strictSchema(field, depth + 1)]),
  );
  const properties = Array.from(fields, ([name, { schema: field }]) => [
    name,
    required.includes(name) ? field : { anyOf: [field, { type: 'null' }] },
  ]);
  return {
    schema: {
      type: 'object',
      ...described(schema),
      properties: Object.fromEntries(properties),
      required: [...fields.keys()],
      additionalProperties: false,
    },
    restore(answer) {
      if (!isRecord(answer)) return answer;
      const present = Object.entries(answer).filter(([name, value]) => value !== null || required.includes(name));
      return Object.fromEntries(
        present.map(([name, value]) => [name, fields.has(name) ? fields.get(name)?.restore(value) : value]),
      );
    },
  };
}

/** Every object closed and every field required, as OpenAI's structured outputs demand. */
export function strictSchema(schema: unknown, depth = 0): Strict {
  if (!isRecord(schema) || depth >= DEEPEST || RESHAPING.some((key) => key in schema)) return asText(schema);
  const { properties, items, required, additionalProperties } = schema;
  const choices = 'const' in schema ? [schema.const] : isList(schema.enum) ? schema.enum : undefined;
  const type = schema.type ?? (choices?.every((choice) => typeof choice === 'string') ? 'string' : undefined);
  if ([type].flat().every((one) => SCALARS.includes(one as string)))
    return { schema: { type, ...(choices && { enum: choices }), ...described(schema) }, restore: (answer) => answer };
  if (type === 'array' && isRecord(items) && !choices) {
    const item = strictSchema(items, depth + 1);
    return {
      schema: { type, ...described(schema), items: item.schema },
      restore: (answer) => (isList(answer) ? answer.map(item.restore) : answer),
    };
  }
  const namesEveryKey =
    isRecord(properties) &&
    Object.keys(properties).length > 0 &&
    !additionalProperties &&
    (isList(required) ? required : []).every((name) => Object.hasOwn(properties, name as string));
  return type === 'object' && namesEveryKey && !choices ? strictObject(schema, depth) : asText(schema);
}

/** Each field's schema was written as a document of its own, and is now part of one: its references must follow. */
export function portableSchema(schema: JsonSchema): JsonSchema {
  const fields = Object.entries(recordAt(schema, 'properties')).map(([name, field]) => {
    const base = `#/properties/${encodeURIComponent(name.replaceAll('~', '~0').replaceAll('/', '~1'))}`;
    const text = JSON.stringify(field, (key, value: unknown) => {
      if (typeof value !== 'string') return value;
      return key === '$schema' || key === '$id' ? undefined : key === '$ref' ? value.replace(/^#/, base) : value;
    });
    return [name, JSON.parse(text) as unknown];
  });
  return { ...schema, properties: Object.fromEntries(fields) };
}
