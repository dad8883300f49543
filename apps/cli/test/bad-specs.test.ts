import { expect, test } from 'vitest';
import { project } from './cli.js';

const doubling = Array.from({ length: 40 }, (_, level) => `x-${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`);
const CYCLE = 'name: n\nnodes: [{ id: a }, { id: b }]\nedges:\n  - { from: a, to: b }\n  - { from: b, to: a }\n';

const refusal = (cause) => ({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });

test.each([
  ['broken YAML', () => 'name: n\nnodes:\n  - id: a\n   label: b\n', /^w\.yaml:4:\d+: error: not valid YAML/],
  ['a cycle', () => CYCLE, /^w\.yaml:5:5: error: .*cycle: a -> b -> a/],
  ['a wrong type', () => 'name: n\nnodes:\n  - { id: a, expects: two }\n', /^w\.yaml:3:23: error: .*must be a number/],
  ['an unknown step', () => CYCLE.replace('to: a', 'to: zz'), /^w\.yaml:5:20: error: no step has the id 'zz'/],
  ['an empty file', () => '', /^w\.yaml:1:1: error: the file is empty/],
  ['UTF-16', () => Buffer.from(`\uFEFF${CYCLE}`, 'utf16le'), /^w\.yaml: error: .*UTF-8/],
  ['an alias bomb', () => `x-0: &a0 [boom]\n${doubling.join('')}`, /^w\.yaml:\d+:\d+: error: aliases expand/],
  ['deep nesting', () => `name: n\nx-deep: ${'['.repeat(100_000)}`, /^w\.yaml:2:\d+: error: .*nest at most/],
  ['too many bytes', () => '#'.repeat(17 * 2 ** 20), /^w\.yaml: error: .*at most 16 MiB/],
  [
    'too many steps',
    () => `name: n\nnodes:\n${'- id: a\n'.repeat(60_000)}`,
    /^w\.yaml:\d+:\d+: error: .*50,?000 steps/,
  ],
])('lint refuses %s, with the place and the cause', (_, content, cause) => {
  const result = project({ 'w.yaml': content() }).run(['lint', 'w.yaml']);
  expect(result).toMatchObject(refusal(cause));
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result.stderr.length).toBeLessThan(1000);
});

test.each(['lint --json', 'lint --write', 'plan --json', 'validate'])(
  '%s refuses it alike, and changes nothing',
  (line) => {
    const { run, read } = project({ 'w.yaml': CYCLE });
    expect(run([...line.split(' '), 'w.yaml'])).toMatchObject(
      refusal(/^w\.yaml:5:5: error: .*cycle.*\n +5 \| +- \{ from: b, to: a \}\n/),
    );
    expect(read('w.yaml')).toBe(CYCLE);
  },
);
