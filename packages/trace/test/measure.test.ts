import { expect, test } from 'vitest';
import { measureRun } from '../src/index.js';
import { begun, failed, finished, resumed, started, timeline } from './helpers.js';

const measure = (...rows) => measureRun(timeline(...rows));
const JOIN = begun(['a', 'b', 'c'], 'a>c', 'b>c');

test('branches side by side overlap, and use the critical path fully', () => {
  const { metrics, criticalPath } = measure(
    [0, JOIN],
    [0, started('a')],
    [0, started('b')],
    [50, finished('a', 50)],
    [80, finished('b', 80)],
    [80, started('c')],
    [100, finished('c', 20)],
  );
  expect(criticalPath).toEqual(['b', 'c']);
  expect(metrics).toMatchObject({
    workMs: 150,
    firstAcceptedMs: 50,
    overlap: 1.5,
    criticalPathMs: 100,
    criticalPathUse: 1,
  });
});

test('the same branches in turn do not, and a pause counts only as wall time', () => {
  const { metrics } = measure(
    [0, JOIN],
    [0, started('a')],
    [50, finished('a', 50)],
    [50, started('b')],
    [130, finished('b', 80)],
    [1000, started('c')],
    [1020, finished('c', 20)],
  );
  expect(metrics).toMatchObject({ wallMs: 1020, busyMs: 150, overlap: 1, criticalPathUse: 0.667 });
});

test('what was not measured is null', () => {
  const { metrics } = measure([0, JOIN], [0, started('a')]);
  const unmeasured = Object.keys(metrics).filter((name) => metrics[name] === null);
  expect(unmeasured.join(' ')).toBe('busyMs workMs firstAcceptedMs overlap criticalPathMs criticalPathUse tokens usd');
  const withNoSpec = measure([0, started('a')], [5, finished('a', 5)]);
  expect(withNoSpec).toMatchObject({ criticalPath: [], metrics: { overlap: 1, criticalPathMs: null } });
});

test('failed attempts lengthen the path but are no useful work, and a blocked step made no attempt', () => {
  const { metrics, criticalPath } = measure(
    [0, begun(['a', 'b'], 'a>b')],
    [0, started('a')],
    [10, failed('a', 10, { code: 'CHECK_FAILED', signature: 's', retryAt: 10 })],
    [10, started('a')],
    [20, failed('a', 10, { code: 'CHECK_FAILED', signature: 's', retryAt: 20 })],
    [20, started('a')],
    [30, failed('a', 10, { code: 'TIMEOUT', signature: 't' })],
    [30, { type: 'node_failed', node: 'b', code: 'BLOCKED', error: 'skipped: a failed' }],
  );
  expect(criticalPath).toEqual(['a']);
  expect(metrics).toMatchObject({
    attempts: 3,
    failedAttempts: 3,
    rejectedAttempts: 2,
    repeatedFailures: 1,
    retries: 2,
  });
  expect(metrics).toMatchObject({ overlap: 0, criticalPathMs: 30, firstAcceptedMs: null, workMs: 30 });
});

test('a restart after a crash is no retry, and the lost time leaves the work unknown', () => {
  const { metrics } = measure(
    [0, begun(['a'])],
    [0, started('a')],
    [500, { type: 'node_interrupted', node: 'a', crashed: true }],
    [500, resumed()],
    [500, started('a')],
    [510, finished('a', 10)],
  );
  expect(metrics).toMatchObject({ attempts: 2, retries: 0, interruptions: 1, busyMs: 10, workMs: null });
});

test('a fan-out takes as long as its slowest instance, in each pass of a loop', () => {
  const pass = (at, ...durations) => [
    ...durations.map((_, instance) => [at, started('a', { instance, of: 2 })]),
    ...durations.map((ms, instance) => [at + ms, finished('a', ms, { instance })]).sort(([a], [b]) => a - b),
  ];
  const again = { type: 'loop_repeated', node: 'a', pass: 2, reopen: ['a'], feedback: [], signature: 's' };
  const { metrics } = measure([0, begun(['a'])], ...pass(0, 10, 30), [30, again], ...pass(30, 20, 5));
  expect(metrics).toMatchObject({ criticalPathMs: 50, workMs: 65, loopRepeats: 1, retries: 0 });
});

test('a fork counts only its own work', () => {
  const { metrics } = measure(
    [0, begun(['a', 'b'], 'a>b')],
    [0, started('a')],
    [90, finished('a', 90, { usage: { costUsd: 1 } })],
    [100, { type: 'run_forked', parent: { runId: 'p', seq: 2, hash: '' }, reopen: [], forget: [] }],
    [100, started('b')],
    [110, finished('b', 10)],
  );
  expect(metrics).toMatchObject({ wallMs: 10, attempts: 1, criticalPathMs: 10, overlap: 1, usd: null });
});

test('given the time, an attempt in flight can take over the path', () => {
  const events = timeline([0, JOIN], [0, started('a')], [0, started('b')], [50, finished('a', 50)]);
  expect(measureRun(events).criticalPath).toEqual(['a', 'c']);
  expect(measureRun(events, 70).criticalPath).toEqual(['b', 'c']);
});
