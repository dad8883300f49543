// The main line of a git history. A merge commit stands for all that it brought in.
import type { Merge } from './history.js';

const HEADER_FIELDS = 5;

/** They also override each setting that would change what is printed. */
export const GIT_LOG_OPTIONS = [
  '--first-parent',
  '--diff-merges=first-parent',
  '--root',
  '--numstat',
  '--no-renames',
  '--no-relative',
  '--no-show-signature',
  '--no-color',
  '--encoding=UTF-8',
  '-z',
  '--format=%H%x00%P%x00%ct%x00%s%x00%b',
];

interface Commit extends Merge {
  parents: string[];
  /** Seconds since 1970. */
  committedAt: number;
}

function namesOf(hash: string, subject: string, body: string): Pick<Merge, 'id' | 'title' | 'branch'> {
  const [, merged, branch] = /^Merge pull request #(\d+) from (\S+)/.exec(subject) ?? [];
  if (merged) return { id: `pr_${merged}`, title: body.split('\n', 1)[0] || subject, branch };
  const squashed = /\(#(\d+)\)$/.exec(subject);
  if (squashed) return { id: `pr_${squashed[1]}`, title: subject.slice(0, squashed.index) };
  return { id: `commit_${hash.slice(0, 7)}`, title: subject };
}

/** The oldest first. */
export function mergesOfLog(log: string): Commit[] {
  const parts = log.split('\0');
  const commits: Commit[] = [];
  for (let at = 0; at + HEADER_FIELDS < parts.length; ) {
    const [hash = '', parents = '', time, subject = '', body = ''] = parts.slice(at, (at += HEADER_FIELDS));
    const files: string[] = [];
    let lines = 0;
    for (let stat; (stat = /^\n?(\d+|-)\t(\d+|-)\t(.+)$/s.exec(parts[at] ?? '')); at++) {
      const [, added, deleted, file = ''] = stat;
      files.push(file);
      // A binary file has dashes, and no lines.
      if (added !== '-') lines += Number(added) + Number(deleted);
    }
    const names = namesOf(hash, subject, body);
    commits.push({
      ...names,
      body,
      files,
      lines,
      parents: parents.split(' ').filter(Boolean),
      committedAt: Number(time),
    });
  }
  return commits.reverse();
}
