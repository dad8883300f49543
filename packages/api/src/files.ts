import { createReadStream } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError, LIMITS } from '@edgewise/core';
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

/** Reads a JSON file that the user named, or standard input for `-`. */
export async function readJson(path: string): Promise<unknown> {
  const refuse = (message: string) => new InputError([{ file: path === '-' ? '<stdin>' : path, message }]);
  const stream = path === '-' ? process.stdin : createReadStream(path);
  async function* bounded() {
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMITS.outputBytes) throw new Error('it is larger than 32 MiB');
      yield chunk;
    }
  }
  const bytes = await buffer(bounded()).catch((error: unknown) =>
    Promise.reject(refuse(`cannot read it: ${causeOf(error)}`)),
  );
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw refuse(
      error instanceof SyntaxError
        ? `this is not JSON: ${error.message}`
        : 'the file is not UTF-8 text; save it with the UTF-8 encoding',
    );
  }
}
