import { InputError } from '@edgewise/core';

/** What a package keeps from one run to the next. It is a file in the repository, so it is reviewed like any other. */
export interface Memory {
  description: string;
  /** A `log` is Markdown that grows at its end; `kv` is a JSON object. */
  kind: 'log' | 'kv';
}

export const MEMORY_DIRECTORY = '.edgewise/memory/';

export function memoryPath(name: string, { kind }: Memory): string {
  if (!/^\w[\w-]*$/.test(name)) throw new InputError(`the memory '${name}' names a file: use letters, digits, _ and -`);
  return `${MEMORY_DIRECTORY}${name}.${kind === 'log' ? 'md' : 'json'}`;
}
