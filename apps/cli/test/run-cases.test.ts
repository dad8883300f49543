// Each file in fixtures/run states its right answer in its first line.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { statuses, workflow } from './runs.js';

const fixture = (name) => fs.readFileSync(path.join(import.meta.dirname, 'fixtures/run', name), 'utf8');

/** `overrides` replaces functions that take time with ones that wait for each other. */
const example = (name, { overrides = '', edit = (text) => text } = {}) =>
  workflow(edit(fixture(`${name}.yaml`)), {
    'given.mjs': fixture('impl.mjs'),
    'impl.mjs': `export * from './given.mjs';\n${overrides}`,
  });

const started = (w) => w.events().flatMap(({ type, node }) => (type === 'node_started' ? node : []));
const logged = (w) => w.events().flatMap(({ type, line }) => (type === 'node_log' ? line : []));

test.each(['fanout-count', 'fanout-uncapped'])('%s: one instance for each item', (name) => {
  const w = example(name);
  const result = w.launch();
  expect(result.code).toBe(0);
  expect(result.json().nodes.audit.output).toEqual([{ r: 'audited a' }, { r: 'audited b' }, { r: 'audited c' }]);
  expect(logged(w)).toEqual(['3 results']);
});

test('fanout-uncapped: lint reports the unguarded fan-in, unless it has a join', () => {
  const rules = (w) =>
    w
      .run(['lint', 'w.json', '--json'])
      .json()[0]
      .findings.map(({ rule }) => rule);
  expect(rules(example('fanout-uncapped'))).toContain('SILENT_FAILURE');
  const edit = (text) => text.replace('kind: synthesize', 'kind: synthesize, join: all');
  expect(rules(example('fanout-uncapped', { edit }))).not.toContain('SILENT_FAILURE');
});

test('gate-blocks-unrelated: a gate holds only its descendants', () => {
  const result = example('gate-blocks-unrelated').launch('--park');
  expect(result.code).toBe(4);
  expect(statuses(result.json())).toEqual({ g: 'waiting', b1: 'succeeded', b2: 'succeeded' });
});

test('gate-run: build is not redone, and deploy waits for the approval', () => {
  const w = example('gate-run');
  expect(w.launch('--park').code).toBe(4);
  expect(w.resume().code).toBe(4);
  expect(started(w)).toEqual(['build']);
  expect(w.run(['approve', 'r', 'approve']).code).toBe(0);
  expect(started(w)).toEqual(['build']);
  expect(w.resume().code).toBe(0);
  expect(started(w)).toEqual(['build', 'deploy']);
});

test('gate-run: a rejection exits 3, although deploy has expects, and it stands', () => {
  const w = example('gate-run');
  w.launch('--park');
  expect(w.run(['reject', 'r', 'approve']).code).toBe(0);
  const result = w.resume();
  expect(result.code).toBe(3);
  expect(statuses(result.json())).toEqual({ build: 'succeeded', approve: 'rejected', deploy: 'blocked' });
  expect(started(w)).toEqual(['build']);
});

test('output-not-checked: nothing runs on a missing field, unless checks are turned off', () => {
  const result = example('output-not-checked').launch();
  expect(result.code).toBe(1);
  expect(result.json().nodes).toMatchObject({ a: { code: 'BAD_OUTPUT' }, b: { status: 'blocked', attempts: 0 } });
  expect(example('output-not-checked').launch('--no-check-outputs').code).toBe(0);
});

test('quorum: expects is no quorum, and the other branch finishes', () => {
  const result = example('quorum').launch();
  expect(result.code).toBe(1);
  expect(statuses(result.json())).toMatchObject({ w2: 'failed', join: 'blocked', u3: 'succeeded' });
});

test('quorum: atLeast runs the join once on two results, and the dead branch still fails the run', () => {
  const w = example('quorum', {
    overrides: 'export const join = ({ input }) => ({ output: input });',
    edit: (text) => text.replace('expects: 2', 'join: { atLeast: 2 }'),
  });
  const result = w.launch();
  expect(result.json().nodes.join).toMatchObject({ status: 'succeeded', attempts: 1, output: { claim: ['1', '3'] } });
  expect(result.code).toBe(1);
});

test('rank-barrier: q2 starts while slow still runs', () => {
  const overrides = 'let done; export const slow = () => new Promise((r) => (done = r)), q2 = () => done();';
  expect(example('rank-barrier', { overrides }).launch('--timeout', '20').code).toBe(0);
});

test('timeout: the process ends although the function ignores its signal', () => {
  const overrides = 'export const hang = () => new Promise((resolve) => setTimeout(resolve, 600_000));';
  const result = example('timeout', { overrides }).launch('--timeout', '0.05');
  expect(result.code).toBe(1);
  expect(result.json().nodes.hang.code).toBe('TIMEOUT');
});
