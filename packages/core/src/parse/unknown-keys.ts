import type * as z from 'zod/mini';
import { oneSlipFrom } from '../slip.js';
import type { SpecPath } from '../spec.js';
import { isList, isRecord } from '../values.js';

export interface UnknownKey {
  /** Ends with the key. */
  path: SpecPath;
  /** The real key that it is one slip from. */
  suggestion?: string;
  /** The keys that are allowed in its place. */
  known: readonly string[];
}

/** The keys of valid data that its schema does not have. Keys that start with `x-` are free. */
export function findUnknownKeys(schema: z.core.$ZodType, data: unknown): UnknownKey[] {
  const found: UnknownKey[] = [];
  const path: (string | number)[] = [];

  function visitChild(type: z.core.$ZodType, value: unknown, key: string | number): void {
    if (typeof value !== 'object' || value === null) return;
    path.push(key);
    visit(type, value);
    path.pop();
  }

  function visit(type: z.core.$ZodType, value: unknown): void {
    const { def } = (type as z.core.$ZodTypes)._zod;
    if (def.type === 'optional' || def.type === 'nullable') visit(def.innerType, value);
    else if (def.type === 'union') for (const option of def.options) visit(option, value);
    else if (def.type === 'array' && isList(value))
      value.forEach((item, index) => visitChild(def.element, item, index));
    else if (def.type === 'record' && isRecord(value))
      for (const key of Object.keys(value)) visitChild(def.valueType, value[key], key);
    else if (def.type === 'object' && isRecord(value) && isNamedAlike(def.shape, value)) {
      for (const key of Object.keys(value)) {
        const child = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
        if (child) visitChild(child, value[key], key);
        else if (!key.startsWith('x-')) {
          const known = Object.keys(def.shape);
          found.push({ path: [...path, key], suggestion: oneSlipFrom(key, known), known });
        }
      }
    }
  }

  visit(schema, data);
  return found;
}

/** Of the operations, only the one that the data names applies. */
function isNamedAlike(shape: z.core.$ZodShape, value: Record<string, unknown>): boolean {
  return shape.name?._zod.values?.has(value.name as string) ?? true;
}
