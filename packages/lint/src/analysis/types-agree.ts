import { type Descriptor, type FieldType, isList, isRecord, sameValue, typeOf } from '@edgewise/core';

/** One kind of value that a descriptor admits. */
type Shape =
  | { type: 'any' }
  | { type: 'array'; items: () => Shape[] }
  | { type: 'string' | 'number' | 'boolean' | 'object' | 'null'; value?: unknown };

const ANY: Shape[] = [{ type: 'any' }];
const listOf = (items: Shape[]): Shape[] => [{ type: 'array', items: () => items }];

function shapeOfValue(value: unknown): Shape {
  if (isList(value)) return { type: 'array', items: () => ANY };
  const type = value === null ? 'null' : (typeof value as 'string' | 'number' | 'boolean' | 'object');
  return { type, value };
}

/** A choice in `a|b` is a word, though people also write `1|2` and `string|null`. */
function shapesOfChoice(choice: string): Shape[] {
  const word = shapeOfValue(choice);
  if (/^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$/.test(choice)) return [word, shapeOfValue(JSON.parse(choice))];
  const named = typeOf(choice);
  return named.kind === 'unknown' ? [word] : [word, ...shapesOf(named)];
}

function shapesOfSchema(schema: unknown): Shape[] {
  if (!isRecord(schema)) return ANY;
  if (Object.hasOwn(schema, 'const')) return [shapeOfValue(schema.const)];
  if (isList(schema.enum)) return schema.enum.map(shapeOfValue);
  return [schema.type].flat().flatMap((type: unknown): Shape[] => {
    if (type === 'array') return [{ type, items: () => shapesOfSchema(schema.items) }];
    if (type === 'integer' || type === 'number') return [{ type: 'number' }];
    return type === 'string' || type === 'boolean' || type === 'object' || type === 'null' ? [{ type }] : ANY;
  });
}

function shapesOf(type: FieldType): Shape[] {
  switch (type.kind) {
    case 'unknown':
      return ANY;
    case 'integer':
      return [{ type: 'number' }];
    case 'enum':
      return type.values.flatMap(shapesOfChoice);
    case 'schema':
      return shapesOfSchema(type.schema);
    case 'list':
      return [
        { type: 'array', items: () => shapesOf(type.depth > 1 ? { ...type, depth: type.depth - 1 } : type.item) },
      ];
    default:
      return [{ type: type.kind }];
  }
}

const DEEPEST_LIST_COMPARED = 64;

function meet(some: Shape[], others: Shape[], depth = 0): boolean {
  return some.some((a) =>
    others.some((b) => {
      if (a.type === 'any' || b.type === 'any' || depth > DEEPEST_LIST_COMPARED) return true;
      if (a.type === 'array') return b.type === 'array' && meet(a.items(), b.items(), depth + 1);
      if (b.type !== a.type) return false;
      return !('value' in a && 'value' in b) || sameValue(a.value, b.value);
    }),
  );
}

/** Whether some value fits both. `collected` values may arrive as a list; a `spread` list arrives item by item. */
export function typesAgree(sent: Descriptor, read: Descriptor, how: { collected: boolean; spread: boolean }): boolean {
  if (sent === read) return true;
  const [given, wanted] = [shapesOf(typeOf(sent)), shapesOf(typeOf(read))];
  return (
    meet(given, wanted) ||
    ((how.collected || how.spread) && meet(listOf(given), wanted)) ||
    (how.spread && meet(given, listOf(wanted)))
  );
}
