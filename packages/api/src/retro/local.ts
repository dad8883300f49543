import path from 'node:path';
import { InputError } from '@edgewise/core';
import { GIT_LOG_OPTIONS, type Merge, mergesOfLog } from '@edgewise/ingest/retro';
import { GitError, gitIn } from '@edgewise/workers/git';

const HOUR_SECONDS = 3600;

interface Wanted {
  limit: number;
  /** It takes one more call of git for each merge commit. */
  timed: boolean;
  onWarning?: (message: string) => void;
}

async function read(dir: string, { limit, timed, onWarning }: Wanted): Promise<{ name: string; merges: Merge[] }> {
  // A partial clone would otherwise fetch the files that it lacks.
  const git = gitIn(dir, { GIT_ALLOW_PROTOCOL: 'none' });
  const [shallow, root = ''] = (await git(['rev-parse', '--is-shallow-repository', '--show-toplevel'])).split('\n');
  const commits = mergesOfLog(
    await git(['log', ...GIT_LOG_OPTIONS, `--max-count=${limit}`, '--ignore-missing', 'HEAD', '--']),
  );
  if (shallow === 'true' && commits[0]?.parents.length === 0) {
    commits.shift();
    onWarning?.(
      'this clone is shallow, so what its oldest commit changed is unknown. For more, run: git fetch --unshallow',
    );
  }
  for (const commit of timed ? commits : []) {
    const [main, ...merged] = commit.parents;
    if (merged.length === 0) continue;
    const times = await git(['log', '--no-show-signature', '--format=%at', ...merged, `^${main}`, '--']);
    const first = (times.match(/\d+/g) ?? []).reduce(
      (least, time) => Math.min(least, Number(time)),
      Number.POSITIVE_INFINITY,
    );
    if (first <= commit.committedAt) commit.hours = (commit.committedAt - first) / HOUR_SECONDS;
  }
  return { name: path.basename(root) || 'history', merges: commits };
}

export function localHistory(dir: string, wanted: Wanted): ReturnType<typeof read> {
  return read(dir, wanted).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;
    throw new InputError([
      { file: dir, message: `${error.message}. Name the directory of a full clone, or owner/repo` },
    ]);
  });
}
