import fs from 'node:fs';
import { InputError } from '@edgewise/core';
import { Journal, stateDirectory } from '@edgewise/runtime';
import type { RunRecord } from '@edgewise/trace';

/** Which project's runs a call is about. */
export interface Where {
  /** By default, the current directory. */
  cwd?: string;
  /** The state directory, if not the project's own. */
  state?: string;
}

/** A supervised run has rules of its own, which the general commands would go around. */
export function refuseSupervised({ runId, launch }: RunRecord): void {
  if (launch?.supervised) throw new InputError(`'${runId}' is supervised. Next: edgewise supervise status ${runId}`);
}

export const cwdOf = ({ cwd = process.cwd() }: Where) => cwd;

function isBlockedByFile(dir: string): boolean {
  try {
    return !fs.statSync(dir).isDirectory();
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR';
  }
}

export function stateOf(where: Where): string {
  const dir = stateDirectory(cwdOf(where), where.state);
  if (isBlockedByFile(dir))
    throw new InputError(`${dir} is not a directory, so it cannot hold runs. Name one with --state or EDGEWISE_STATE`);
  return dir;
}

/** Opens the project's journal for the time of one call, and creates it if there is none. */
export async function withJournal<Result>(
  where: Where,
  use: (journal: Journal) => Result | Promise<Result>,
): Promise<Result> {
  const journal = new Journal(stateOf(where));
  try {
    return await use(journal);
  } finally {
    journal.close();
  }
}

/** The same, for a run that exists: the one named, or else the latest. */
export async function withRun<Result>(
  runId: string | undefined,
  where: Where,
  use: (journal: Journal, runId: string) => Result | Promise<Result>,
): Promise<Result> {
  const none = () => {
    const what = runId === undefined ? 'there are no runs' : `there is no run '${runId}'`;
    return new InputError(
      `${what} in ${stateOf(where)}. Runs are kept by project: go to its directory, or name one with --state`,
    );
  };
  if (!Journal.existsIn(stateOf(where))) throw none();
  return withJournal(where, (journal) => {
    const found = runId ?? journal.runs()[0]?.runId;
    if (found === undefined) throw none();
    return use(journal, found);
  });
}
