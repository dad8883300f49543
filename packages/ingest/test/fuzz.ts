import { InputError, parseSpec, specText } from '@edgewise/core';
import fc from 'fast-check';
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

/** Damaged samples must give valid specs or an `InputError`. Gives how many were still read in another format. */
export async function fuzz(samples, file, numRuns = 300) {
  let read = 0;
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...samples), edits, fc.boolean(), async (sample, some, byLine) => {
    const readings = await readWorkflows(mutated(sample, some, byLine), file).catch((error) => {
      if (error instanceof InputError) return [];
      throw error;
    });
    for (const { workflow, fates } of readings) {
      parseSpec(specText(workflow.spec));
      fates?.();
    }
    if (readings.some(({ format }) => format !== 'edgewise')) read++;
  });
  await fc.assert(property, { seed: 1, numRuns });
  return read;
}
