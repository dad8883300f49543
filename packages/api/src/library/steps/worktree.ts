// The worktree that a step runs in.
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '@edgewise/core';
import { gitIn } from '@edgewise/workers/git';

export const git = async (...args: string[]) => (await gitIn('.')(args)).trimEnd();
export const gitList = async (...args: string[]) => (await gitIn('.')(args)).split('\0').slice(0, -1);

/** These steps undo changes to files, which must never happen in someone's own checkout. */
export async function insistOnWorktree(): Promise<void> {
  const { EDGEWISE_RUN_ID: runId } = process.env;
  const root = runId === undefined ? '' : await git('rev-parse', '--show-toplevel');
  if (runId === undefined || !path.dirname(root).endsWith(path.join('worktrees', runId)))
    throw new InputError("this step runs only in a run's worktree. Start one with: edgewise workflow run");
}

/** Caches and reports that a command leaves unignored are no part of the change. */
export async function leavingNoTrace<Value>(action: () => Value): Promise<Value> {
  const touched = () => gitList('ls-files', '-z', '--modified', '--others', '--exclude-standard', '-t', ':/');
  const before = new Set(await touched());
  const value = action();
  const fresh = (await touched()).filter((entry) => !before.has(entry));
  const named = (isNew: boolean) =>
    fresh.filter((entry) => entry.startsWith('?') === isNew).map((entry) => entry.slice(2));
  for (const file of named(true)) fs.rmSync(file, { recursive: true, force: true });
  if (named(false).length > 0)
    await gitIn('.')(['checkout-index', '--force', '-z', '--stdin'], { input: `${named(false).join('\0')}\0` });
  return value;
}

export const textOf = (file: string) => (fs.existsSync(file) ? new TextDecoder().decode(fs.readFileSync(file)) : '');
