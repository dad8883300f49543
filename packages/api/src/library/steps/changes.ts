// The commits that a code review is about.
import { InputError } from '@edgewise/core';
import { gitIn } from '@edgewise/workers/git';
import { git, gitList } from './worktree.js';

const DIFF_CHARACTERS = 200_000;

async function commitOf(name: string): Promise<string> {
  return (
    await gitIn('.')(['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`], { alsoFine: 1 })
  ).trim();
}

async function forkPoint(base: string): Promise<string> {
  const head = await commitOf('HEAD');
  for (const name of base ? [base] : ['origin/HEAD', 'main', 'master', 'HEAD^']) {
    const commit = await commitOf(name);
    const fork = commit && (await git('merge-base', commit, head));
    if (fork && fork !== head) return fork;
  }
  throw new InputError(
    `there are no commits after ${base || 'the first'} to review. Commit your work, or choose a commit with --knob base=REF`,
  );
}

export async function changes({ focus, base }: { focus: string; base: string }) {
  const from = await forkPoint(base);
  const diff = await git('diff', '--no-color', '--no-ext-diff', '--no-textconv', from, 'HEAD');
  if (diff.length > DIFF_CHARACTERS)
    throw new InputError(
      `the diff has ${diff.length} characters, and a review takes ${DIFF_CHARACTERS}. Choose a later commit with --knob base=REF`,
    );
  const said = await git('log', '--reverse', '--max-count=30', '--format=%B', `${from}..HEAD`);
  return {
    goal: [focus.trim(), `The commits say:\n${said}`].filter(Boolean).join('\n\n'),
    diff,
    files: await gitList('diff', '-z', '--name-only', '--no-renames', from, 'HEAD'),
  };
}
