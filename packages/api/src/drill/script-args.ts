import { InputError } from '@edgewise/core';

const PAIR = /^([\w$.-]+)=([^]*)$/;

function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^\s*[[{]/.test(text)) throw new InputError(`--arg starts like JSON, but is not: ${(error as Error).message}`);
    return text;
  }
}

/** A script's `args`: an object of the `name=value` pairs, or one value with no name. A repeated name gives a list. */
export function scriptArgs(typed: readonly string[]): unknown {
  const fields = new Map<string, unknown[]>();
  for (const text of typed) {
    const [, name, value = ''] = PAIR.exec(text) ?? [];
    if (name) fields.set(name, [...(fields.get(name) ?? []), valueOf(value)]);
    else if (typed.length === 1) return valueOf(text);
    else throw new InputError(`--arg takes name=value when it is repeated, not '${text}'`);
  }
  if (fields.size === 0) return undefined;
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}
