import { parseSpec, specText } from '@edgewise/core';
import { expect, test } from 'vitest';
import { historySpec, mergesOfPullRequests } from '../src/retro/index.js';

const pull = (number, rest) => ({ number, title: 'Change', mergedAt: '2025-03-01T12:00:00Z', files: [], ...rest });
const specOf = (...pulls) => parseSpec(specText(historySpec('r', mergesOfPullRequests(pulls, 'p.json')))).spec;
const files = (...paths) => ({ files: paths.map((path) => ({ path })) });

test('orders by the moment of merging, then by number, and counts a repeat once', () => {
  const { nodes } = specOf(pull(3), pull(2), pull(9, { mergedAt: '2025-03-01 13:00:00+0200' }), pull(3));
  expect(nodes.map(({ id }) => id)).toEqual(['pr_9', 'pr_2', 'pr_3']);
});

test('links each file to its last toucher, under a name that no other file has', () => {
  const all = files('a/index.ts', 'b/index.ts', 'b/Index.ts', 'README.md', '__proto__');
  const { edges } = specOf(pull(1, all), pull(2, files('README.md')), pull(3, all));
  expect(edges.map(({ from, to, carries }) => [from, to, ...carries].join(' '))).toEqual([
    'pr_1 pr_2 readme_md',
    'pr_2 pr_3 readme_md',
    'pr_1 pr_3 a_index_ts b_index_ts b_index_ts_2 proto',
  ]);
});

test.each([
  [{ title: 'ABC-12: read UTF-8', headRefName: 'DEF-3-read', body: 'GHI-4' }, 'DEF-3 ABC-12: read UTF-8'],
  [{ body: 'See GHI-4 and GHI-5' }, 'GHI-4 Change'],
  [{ title: '😀'.repeat(51) }, `${'😀'.repeat(49)}…`],
  [{ title: ' ' }, 'pr_1'],
])('labels %j', (keys, label) => expect(specOf(pull(1, keys)).nodes[0].label).toBe(label));

test('warns of a list of files that is cut short or absent', () => {
  const warnings = [];
  mergesOfPullRequests([pull(1, { changedFiles: 120 }), pull(2, { files: undefined }), pull(3)], 'p.json', (one) =>
    warnings.push(one),
  );
  expect(warnings).toEqual([expect.stringContaining('0 of its 120'), expect.stringContaining('#2 lists no files')]);
});

test.each([
  [{}, 'no list'],
  [[null], 'entry 1 is no pull request'],
  [[pull(1), pull(2, { mergedAt: null })], "entry 2 has no valid 'mergedAt'"],
])('refuses %j', (data, cause) => expect(() => mergesOfPullRequests(data, 'p.json')).toThrow(cause));
