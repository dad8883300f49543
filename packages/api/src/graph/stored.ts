import path from 'node:path';
import { InputError } from '@edgewise/core';
import { asProvenance } from '@edgewise/graph';
import { readRegularFile } from '@edgewise/trace/node';

export const DEFAULT_DIRECTORY = 'edgewise-graph';
/** Just under the longest text that Node can hold. */
export const GRAPH_BYTES = 500 * 2 ** 20;

export function parseJson(bytes: Buffer, file: string): unknown {
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new InputError([{ file, message: `this is not JSON in UTF-8: ${(error as Error).message}` }]);
  }
}

export function readGraph(dir: string) {
  const file = path.join(dir, 'graph.json');
  return asProvenance(parseJson(readRegularFile(file, GRAPH_BYTES), file), file);
}
