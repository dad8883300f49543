import { access, constants } from 'node:fs/promises';
import { InputError } from '@edgewise/core';
import { causeOf } from '@edgewise/core/node';
import { writeFile } from 'atomically';

/** Replaces a file's content all at once. Its mode and owner stay, and so does a symlink to it. */
export async function replaceFile(file: string, text: string): Promise<void> {
  try {
    // A rename would replace even a read-only file.
    await access(file, constants.W_OK);
    await writeFile(file, text, { timeout: 1000 });
  } catch (error) {
    throw new InputError([{ file, message: `cannot write it: ${causeOf(error)}` }]);
  }
}
