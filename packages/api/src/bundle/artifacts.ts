import path from 'node:path';
import { InputError } from '@edgewise/core';
import { type BundleContents, readRegularFile } from '@edgewise/trace/node';
import { cwdOf } from '../run/project.js';
import { findSecrets } from '../secrets.js';
import type { BundleOptions } from './bundle.js';

/** An artifact is signed as it is, so one with a secret is refused, not masked. */
export async function chosenArtifacts(
  { runId, origin }: Pick<BundleContents, 'runId' | 'origin'>,
  options: BundleOptions,
): Promise<Map<string, Buffer>> {
  const chosen = new Map<string, Buffer>();
  const add = (file: string, bytes: Buffer) => {
    const refuse = (message: string) => new InputError([{ file, message }]);
    const name = path
      .basename(file)
      .replace(/^\W|[^\w.-]/g, '_')
      .slice(0, 80);
    if (chosen.has(name)) throw refuse(`another artifact is also called ${name}. Rename one`);
    const [secret] = findSecrets(`${path.basename(file)}\n${bytes.toString()}`);
    if (secret) throw refuse(`it holds a secret (${secret.rule}). Bundle the run without it`);
    chosen.set(name, bytes);
  };
  if (options.patch) {
    if (origin === 'trace') throw new InputError('a trace has no changes of its own. Leave out --patch');
    const { diffRun } = await import('../inspect/diff.js');
    const { diffs } = await diffRun(runId, undefined, options);
    add('changes.patch', Buffer.from(diffs.map(({ patch }) => patch).join('')));
  }
  for (const file of options.artifacts ?? []) add(file, readRegularFile(path.resolve(cwdOf(options), file)));
  return chosen;
}
