// Lenient views of YAML data, as other tools' files gain keys and shapes that must not make them unreadable.
import { isList, isRecord } from '@edgewise/core';

export const mapOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** A lone value is a list of one. */
export const listOf = (value: unknown): unknown[] => (isList(value) ? value : [value ?? []].flat());

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

/** All the scalars in a value, one to a line. */
export const textIn = (value: unknown): string =>
  typeof value === 'object' && value !== null ? Object.values(value).map(textIn).join('\n') : textOf(value);

/** `allGreen` and `all_green` as `all green`, so that a pattern can match whole words. */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z0-9]+/gi, ' ')
    .trim()
    .toLowerCase();

/** Names for a message. */
export function quoted(names: readonly string[]): string {
  const shown = names.slice(0, names.length > 6 ? 5 : 6).map((name) => `'${name}'`);
  const last = names.length > 6 ? `any of ${names.length - 5} others` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} or ${last}` : (last ?? '');
}
