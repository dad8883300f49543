import { InputError, parseSpec, specText } from '@edgewise/core';
import fc from 'fast-check';
import { expect } from 'vitest';
import { readWorkflows } from '../src/index.js';

const edit = fc.tuple(
  fc.constantFrom('drop', 'copy', 'swap', 'type'),
  fc.nat(),
  fc.nat(),
  fc.constantFrom(...'{}[]()"\'`$#:,-|&*!\\ \n'.split('')),
);

function mutated(text, edits, byLine) {
  const parts = text.split(byLine ? /(?<=\n)/ : /\b/);
  for (const [kind, first, second, character] of edits) {
    const [at, other] = [first % parts.length, second % parts.length];
    if (kind === 'swap') [parts[at], parts[other]] = [parts[other], parts[at]];
    else parts[at] = kind === 'drop' ? '' : kind === 'copy' ? parts[other] : parts[at] + character;
  }
  return parts.join('');
}

/** A text must give valid specs or an `InputError`. Gives whether it was read in another format than ours. */
export async function isRead(text, file) {
  const readings = await readWorkflows(text, file).catch((error) => {
    if (error instanceof InputError) return [];
    throw error;
  });
  for (const { workflow, fates } of readings) {
    expect(parseSpec(specText(workflow.spec)).spec).toEqual(workflow.spec);
    fates?.();
  }
  return readings.some(({ format }) => format !== 'edgewise');
}

/** Damages the samples, and gives how many were still read. */
export async function fuzz(samples, file, numRuns = 300) {
  let read = 0;
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...samples), edits, fc.boolean(), async (sample, some, byLine) => {
    if (await isRead(mutated(sample, some, byLine), file)) read++;
  });
  await fc.assert(property, { seed: 1, numRuns });
  return read;
}
