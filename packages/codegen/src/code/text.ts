// Source text. Whatever a user wrote reaches the code only through these.
import { isList, isRecord } from '@edgewise/core';

export const WIDTH = 100;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

export const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON with no character that ends a line, or that reorders what an editor shows. */
const json = (value: unknown) =>
  JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g, unicodeEscape);

export function string(text: string): string {
  const quoted = json(text);
  return text.includes("'")
    ? quoted
    : `'${quoted.slice(1, -1).replace(/\\(.)/g, (all, next) => (next === '"' ? '"' : all))}'`;
}

/** A value inside a comment: plain words as they are, and anything else as JSON that cannot end the comment. */
export function inComment(value: unknown): string {
  const isPlain =
    typeof value === 'string' &&
    /^(?!(?:true|false|null)$)\p{L}(?:[\p{L}\p{N} .,:;'()[\]|?!+&#/-]|_)*(?<! )$/u.test(value);
  return isPlain ? value : json(value).replace(/@|(?<=\*)\//g, unicodeEscape);
}

export const indent = (text: string) => text.replace(/^(?=.)/gm, '  ');
export const block = (head: string, lines: string[], tail = '}') => [head, ...lines.map(indent), tail].join('\n');

/** On one line if that is short, and otherwise one item to a line. */
export function listed(open: string, items: string[], close: string, pad = ''): string {
  const line = `${open}${pad}${items.join(', ')}${pad}${close}`;
  if (items.length === 0) return open + close;
  if (line.length <= WIDTH && !line.includes('\n')) return line;
  return block(
    open,
    items.map((item) => `${item},`),
    close,
  );
}

export const array = (items: string[]) => listed('[', items, ']');

/** A last argument that spans lines starts on the line of the call, if the others leave room. */
export function call(name: string, ...args: string[]): string {
  const line = `${name}(${args.join(', ')})`;
  const hugs = line.indexOf('\n') <= WIDTH && args.findIndex((arg) => arg.includes('\n')) === args.length - 1;
  return hugs ? line : listed(`${name}(`, args, ')');
}

export const key = (name: string) => (IDENTIFIER.test(name) ? name : string(name));

export type Entry = readonly [name: string, code: string | false | undefined];

/** Entries with no code are left out. */
export function object(entries: readonly Entry[]): string {
  const properties = entries.flatMap(([name, code]) => {
    if (!code) return [];
    // Written plainly, this key would set the prototype.
    if (name === '__proto__') return `['__proto__']: ${code}`;
    return code === name && IDENTIFIER.test(name) ? name : `${key(name)}: ${code}`;
  });
  return listed('{', properties, '}', ' ');
}

export function member(owner: string, name: string, isOptional = false): string {
  if (IDENTIFIER.test(name)) return `${owner}${isOptional ? '?' : ''}.${name}`;
  return `${owner}${isOptional ? '?.' : ''}[${string(name)}]`;
}

export function literal(value: unknown): string {
  if (typeof value === 'string') return string(value);
  if (isList(value)) return array(value.map(literal));
  if (!isRecord(value)) return String(value);
  return object(Object.entries(value).map(([name, part]) => [name, part !== undefined && literal(part)]));
}

/** The sections of a file, with a blank line between them. */
export const sections = (parts: (string | false | undefined)[]) => `${parts.filter(Boolean).join('\n\n')}\n`;
