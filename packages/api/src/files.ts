import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@edgewise/core';
import { causeOf } from '@edgewise/core/node';

/** Writes a file that the user named, making its directory first. */
export async function writeOutput(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (error) {
    throw new InputError([{ file, message: `cannot write it: ${causeOf(error)}` }]);
  }
}
