// The server's repository is its working directory.
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '@edgewise/core';

function exists(file: string): boolean {
  try {
    return Boolean(fs.lstatSync(file));
  } catch {
    return false;
  }
}

/** Where a path leads through any links, although its last parts may not exist yet. */
function destinationOf(file: string): string {
  let present = path.resolve(file);
  while (!exists(present)) present = path.dirname(present);
  if (!fs.existsSync(present)) throw new InputError(`'${file}' goes through a link that leads nowhere`);
  return path.join(fs.realpathSync(present), path.relative(present, file));
}

/** The path from the repository's root. One that leaves the repository is refused. */
export function inside(file: string): string;
export function inside(file: string | undefined): string | undefined;
export function inside(file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  const relative = path.relative('.', destinationOf(file));
  const parts = relative.toLowerCase().split(path.sep);
  if (parts[0] === '..' || path.isAbsolute(relative))
    throw new InputError(`'${file}' is outside ${process.cwd()}, the only repository of this server`);
  if (parts.includes('.git')) throw new InputError(`'${file}' belongs to git. Name a file of the project`);
  if (relative === '-') throw new InputError('standard input carries the protocol. Name a file');
  return relative || '.';
}
