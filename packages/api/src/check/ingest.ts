import { specText } from '@edgewise/core';
import type { Note } from '@edgewise/ingest';
import { safeRepair } from '@edgewise/lint';
import { writeOutput } from '../files.js';
import { type Choice, readOne } from './read.js';

export interface IngestOptions extends Choice {
  /** The file to write, if any. */
  out?: string;
  /** The spec's name, in place of the one that was read. */
  name?: string;
  /** Gives the repaired graph. */
  fix?: boolean;
}

/** A workflow of any format as a spec in YAML, and what could not be carried over. */
export async function ingestFile(path: string, options: IngestOptions = {}): Promise<{ text: string; notes: Note[] }> {
  const { workflow, loosened = workflow, notes } = await readOne(path, options);
  const { spec } = options.fix ? safeRepair(loosened).graph : workflow;
  const comments = notes.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  const text = specText({ ...spec, name: options.name ?? spec.name }, comments);
  if (options.out !== undefined) await writeOutput(options.out, text, path);
  return { text, notes };
}
