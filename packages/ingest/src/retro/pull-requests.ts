// What `gh pr list --json` prints.
import { InputError, isList } from '@edgewise/core';
import * as z from 'zod/mini';
import type { Merge } from './history.js';

const HOUR_MS = 3_600_000;

// With no zone, the order would depend on the machine.
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;
const time = z.string().check(z.refine((text) => ISO_TIME.test(text) && !Number.isNaN(Date.parse(text))));
const count = z.nullish(z.int().check(z.gte(0)));
const pullRequest = z.object({
  number: z.int().check(z.gte(1)),
  title: z.string(),
  mergedAt: time,
  files: z.nullish(z.array(z.object({ path: z.string().check(z.minLength(1)) }))),
  changedFiles: count,
  headRefName: z.nullish(z.string()),
  body: z.nullish(z.string()),
  createdAt: z.nullish(time),
  additions: count,
  deletions: count,
});

export const PULL_REQUEST_FIELDS = Object.keys(pullRequest.shape).join(',');

/** In the order of merging. `file` is where the data came from. */
export function mergesOfPullRequests(data: unknown, file: string, onWarning?: (message: string) => void): Merge[] {
  const refuse = (fault: string) =>
    new InputError([
      { file, message: `${fault}. Save it with: gh pr list --state merged --json ${PULL_REQUEST_FIELDS}` },
    ]);
  if (!isList(data)) throw refuse('this is no list of pull requests');
  const pulls = data.map((item, index) => {
    const result = pullRequest.safeParse(item);
    if (result.success) return result.data;
    const key = result.error.issues[0]?.path.join('.');
    throw refuse(`entry ${index + 1} ${key ? `has no valid '${key}'` : 'is no pull request'}`);
  });
  // Lists that were joined may overlap.
  const distinct = [...new Map(pulls.map((pull) => [pull.number, pull])).values()];
  distinct.sort((a, b) => Date.parse(a.mergedAt) - Date.parse(b.mergedAt) || a.number - b.number);
  return distinct.map(({ number, title, mergedAt, createdAt, additions, deletions, changedFiles, ...pull }) => {
    const files = pull.files?.map(({ path }) => path) ?? [];
    if (!pull.files || files.length < (changedFiles ?? 0)) {
      const listed = pull.files ? `only ${files.length} of its ${changedFiles} files` : 'no files';
      onWarning?.(`#${number} lists ${listed}, so a dependency may be missed`);
    }
    return {
      id: `pr_${number}`,
      title,
      branch: pull.headRefName ?? undefined,
      body: pull.body ?? undefined,
      files,
      lines: typeof additions === 'number' && typeof deletions === 'number' ? additions + deletions : undefined,
      hours: createdAt ? (Date.parse(mergedAt) - Date.parse(createdAt)) / HOUR_MS : undefined,
    };
  });
}
