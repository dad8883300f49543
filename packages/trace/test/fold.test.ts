import { expect, test } from 'vitest';
import { failureOf, foldRun, stateOf, stepOf } from '../src/index.js';
import { begun, failed, finished, resumed, started, timeline } from './helpers.js';

const fold = (...rows) => foldRun('r', timeline([0, begun(['a', 'b'])], ...rows));
const stateAfter = (...bodies) => stateOf(stepOf(fold(...bodies.map((body) => [0, body])), 'a'));

const asked = { type: 'gate_waiting', node: 'a' };
const cutOff = { type: 'node_interrupted', node: 'a', uncertain: true };
const pair = [0, 1].map((instance) => started('a', { instance, of: 2 }));

test.for([
  ['pending', 'nothing'],
  ['running', 'a start', started('a')],
  ['succeeded', 'a result', started('a'), finished('a', 1)],
  ['pending', 'a failure with a retry', started('a'), failed('a', 1, { retryAt: 5 })],
  ['failed', 'a last failure', started('a'), failed('a', 1)],
  ['pending', 'a failure and a resume', started('a'), failed('a', 1), resumed(['a'])],
  ['blocked', 'a skip', { type: 'node_failed', node: 'a', error: 'skipped: b failed' }],
  ['not_taken', 'a route elsewhere', { type: 'node_not_taken', node: 'a', reason: 'no' }],
  ['waiting', 'a question', asked],
  ['rejected', 'a no', asked, { type: 'gate_resolved', node: 'a', decision: 'reject' }],
  ['needs_reconciliation', 'an uncertain end', started('a'), cutOff],
  ['succeeded', 'reconciling', started('a'), cutOff, { type: 'node_reconciled', node: 'a', as: 'done', by: 'Ada' }],
  ['succeeded', 'an empty fan-out', { type: 'fan_out', node: 'a', of: 0 }],
  ['running', 'one failed instance of two', ...pair, failed('a', 1, { instance: 0 })],
  ['failed', 'the other instance', ...pair, failed('a', 1, { instance: 0 }), finished('a', 1, { instance: 1 })],
])('a step is %s after %s', ([state, , ...bodies]) => expect(stateAfter(...bodies)).toBe(state));

test("a trace from another program gives the run's status and the step's failure", () => {
  const run = fold(
    [0, started('a')],
    [1, failed('a', 1)],
    [2, { type: 'new_kind' }],
    [3, { type: 'run_finished', ok: false }],
  );
  expect(run).toMatchObject({ name: 'w', status: 'failed', length: 5, updatedAt: 3 });
  expect(failureOf(stepOf(run, 'a'))?.error).toBe('no');
});

test('the ledger counts shared time once, and leaves unreported usage unknown', () => {
  const rows = [
    [0, started('a')],
    [10, started('b')],
    [30, finished('a', 30)],
  ];
  expect(fold(...rows).ledger).toEqual({ attempts: 2, busyMs: 30, stepMs: 30, unreported: 1 });
  const { ledger } = fold(
    ...rows,
    [50, failed('b', 40, { usage: { inputTokens: 3, costUsd: 0.1 } })],
    [900, resumed()],
  );
  expect(ledger).toEqual({ attempts: 2, busyMs: 50, stepMs: 70, unreported: 1, tokens: 3, usd: 0.1 });
});

test('a reopened step may reuse its result, unless that is forgotten', () => {
  const done = [started('a', { key: 'k' }), finished('a', 1)];
  const reused = { type: 'node_reused', node: 'a', key: 'k' };
  expect(stateAfter(...done, resumed(['a']), reused)).toBe('succeeded');
  expect(stateAfter(...done, resumed(['a'], ['a']), reused)).toBe('pending');
});
