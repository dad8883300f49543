// What the JSON Schema allows at a place in a text that is still being typed.
import { editorSchema } from '@edgewise/core/schema';
import { type Document, isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';

interface Schema {
  description?: string;
  type?: string;
  const?: string | number | boolean;
  enum?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export interface Suggestion {
  label: string;
  type: 'property' | 'enum' | 'variable';
  info?: string;
}

interface Spot {
  /** Keys, with null for an item of a list. */
  path: (string | null)[];
  /** Where a key is being typed: the keys beside it. */
  siblings?: string[];
}

const SCHEMA: Schema = editorSchema();
/** Stands for the word being typed, so that the parser says where it is. */
const CARET = '\ue000';

const textOf = (node: unknown) => (isScalar(node) ? String(node.value) : '');

function spotIn(document: Document): Spot | undefined {
  let spot: Spot | undefined;
  visit(document, {
    Scalar(role, node, ancestors) {
      if (!textOf(node).includes(CARET)) return undefined;
      const path = ancestors.flatMap((above) => (isPair(above) ? textOf(above.key) : isSeq(above) ? null : []));
      const map = ancestors.at(-2);
      spot =
        role === 'key' && isMap(map)
          ? { path: path.slice(0, -1), siblings: map.items.map(({ key }) => textOf(key)) }
          : { path };
      return visit.BREAK;
    },
  });
  return spot;
}

const choicesOf = (schema?: Schema): Schema[] =>
  schema ? ((schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema]) : [];

function schemasAt(path: Spot['path']): Schema[] {
  return path.reduce(
    (schemas, key) => schemas.flatMap(({ items, properties }) => choicesOf(key === null ? items : properties?.[key])),
    [SCHEMA],
  );
}

const valuesOf = (schema: Schema) =>
  schema.enum ??
  (schema.const === undefined ? (schema.type === 'boolean' ? ['true', 'false'] : []) : [String(schema.const)]);

function stepIdsIn(document: Document): string[] {
  const nodes = document.get('nodes');
  return isSeq(nodes)
    ? nodes.items.map((item) => (isMap(item) ? textOf(item.get('id', true)) : '')).filter(Boolean)
    : [];
}

/** `before` and `after` are the text on either side of the word being typed. */
export function completionsAt(before: string, after: string): Suggestion[] {
  const isAlone = /^[ -]*$/.test(before.slice(before.lastIndexOf('\n') + 1)) && /^ *(\n|$)/.test(after);
  const document = parseDocument(before + CARET + (isAlone ? ':' : '') + after, { uniqueKeys: false });
  const spot = spotIn(document);
  if (!spot) return [];
  const { path, siblings } = spot;
  const schemas = schemasAt(path);
  if (siblings) {
    const properties = new Map(schemas.flatMap(({ properties = {} }) => Object.entries(properties)));
    return [...properties]
      .filter(([key]) => !siblings.includes(key))
      .map(([label, { description }]) => ({ label, type: 'property', info: description }));
  }
  const isEnd = path.length === 3 && path[0] === 'edges' && (path[2] === 'from' || path[2] === 'to');
  if (isEnd) return stepIdsIn(document).map((label) => ({ label, type: 'variable' }));
  return [...new Set(schemas.flatMap(valuesOf))].map((label) => ({ label, type: 'enum' }));
}
