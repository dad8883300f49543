import fs from 'node:fs';
import { InputError } from '@edgewise/core';
import { causeOf } from '@edgewise/core/node';
import { BUNDLE_BYTES } from './archive.js';

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;

/** Refuses a symlink, FIFO or device without waiting on it. The open file is what is checked, so a swap cannot slip by. */
export function readRegularFile(file: string, mostBytes = BUNDLE_BYTES): Buffer {
  let descriptor: number | undefined;
  try {
    if (fs.lstatSync(file).isSymbolicLink()) throw new Error('it is a symbolic link; name the file itself');
    descriptor = fs.openSync(file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > mostBytes) throw new Error(`it is larger than ${mostBytes / 2 ** 20} MiB`);
    return fs.readFileSync(descriptor);
  } catch (error) {
    throw new InputError([{ file, message: `cannot read it: ${causeOf(error)}` }]);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
