import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError, type Problem } from '@edgewise/core';
import type { Reading } from '@edgewise/ingest';
import { readAll } from './read.js';

export interface Checked<Report> {
  reports: Report[];
  /** Why some paths could not be checked. */
  problems: Problem[];
}

async function specsAt(path: string): Promise<string[]> {
  // Anything but a directory is read as a file, which reports what is wrong with it.
  if (path === '-' || !(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const specs = await (await import('./find-specs.js')).findSpecs(path);
  if (specs.length > 0) return specs;
  const message = 'no spec in this directory; a spec is a .yaml, .yml or .json file with a name and nodes';
  throw new InputError([{ file: path, message }]);
}

/** Checks each spec that the paths name, once. A path that cannot be used does not stop the others. */
export async function eachSpec<Report>(
  paths: readonly string[],
  check: (reading: Reading, path: string) => Report | Promise<Report>,
): Promise<Checked<Report>> {
  const checked: Checked<Report> = { reports: [], problems: [] };
  const note = (error: unknown) => {
    checked.problems.push(...problemsOf(error));
    return [];
  };
  const seen = new Set<string>();
  for (const path of paths) {
    for (const file of await specsAt(path).catch(note)) {
      if (seen.has(resolve(file))) continue;
      seen.add(resolve(file));
      for (const reading of await readAll(file, { discovered: file !== path }).catch(note)) {
        try {
          checked.reports.push(await check(reading, file));
        } catch (error) {
          note(error);
        }
      }
    }
  }
  return checked;
}

/** Anything but bad input is a bug, and is thrown on. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}
