import { createReadStream, fstatSync, type Stats } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError, LIMITS } from '@edgewise/core';
import { causeOf, makeDirectory } from '@edgewise/core/node';

/** Compares the files themselves, so that a link or another spelling of the path is caught too. */
async function isTheSpec(out: string, spec: string): Promise<boolean> {
  const statOf = (file: string): Promise<Stats | undefined> => stat(file).catch(() => undefined);
  const [target, source] = [await statOf(out), spec === '-' ? fstatSync(0) : await statOf(spec)];
  return target?.isFile() === true && target.dev === source?.dev && target.ino === source.ino;
}

/** Writes a file that the user named, making its directory first. It never replaces the spec that it was made from. */
export async function writeOutput(file: string, text: string, spec?: string, what = 'spec'): Promise<void> {
  if (spec !== undefined && (await isTheSpec(file, spec)))
    throw new InputError([{ file, message: `this is the ${what} itself. Give --out another name` }]);
  try {
    makeDirectory(dirname(file));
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
