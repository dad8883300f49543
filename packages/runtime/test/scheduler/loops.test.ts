import { buildGraph } from '@edgewise/core';
import { describe, expect, test } from 'vitest';
import { scheduleObjections } from '../../src/scheduler/index.js';
import { masked } from '../../src/scheduler/signature.js';
import { definitionOf, start } from './rig.js';

const FAILS = 'when: { field: verdict, equals: fail }';
const bad = (critique = 'no') => ({ verdict: 'fail', critique });
const good = { verdict: 'pass', critique: '' };

describe('a loop', () => {
  const editorial = (loop = 'max: 3') =>
    start(`
    nodes:
      - { id: write, out: { draft: string } }
      - { id: review, in: { draft: string }, out: { verdict: pass|fail, critique: string } }
      - { id: file, in: { draft: string } }
    edges:
      - { from: write, to: review, carries: [draft] }
      - { from: review, to: write, carries: [critique], ${FAILS}, loop: { ${loop} } }
      - { from: write, to: file, carries: [draft] }`);
  const pass = (rig, verdict) => rig.ok('write', { draft: 'd' }).ok('review', verdict);

  test('brings feedback and a new key, and what leaves it waits for the last pass', () => {
    const rig = editorial();
    const first = rig.task('write');
    expect(rig.ok('write', { draft: 'one' }).running).toEqual(['review']);
    const second = rig.ok('review', bad('too long')).task('write');
    expect([first.feedback, second.feedback, second.pass]).toEqual([undefined, { critique: 'too long' }, 2]);
    expect(second.idempotencyKey).not.toBe(first.idempotencyKey);
    expect(rig.ok('write', { draft: 'two' }).ok('review', good).task('file').input).toEqual({ draft: 'two' });
  });

  test('fails on its last pass, and a resume gives it fresh passes', () => {
    const rig = pass(pass(editorial('max: 2'), bad('a')), bad('b'));
    expect([rig.failure('review').code, rig.state('file'), rig.status]).toEqual([
      'LOOP_EXHAUSTED',
      'blocked',
      'failed',
    ]);
    expect(rig.resume().task('write').feedback).toEqual({ critique: 'b' });
    expect(pass(rig, good).ok('file').status).toBe('succeeded');
  });

  test('goes on counting its passes after a crash or a failure inside it', () => {
    const rig = pass(editorial('max: 2'), bad()).resume().fail('write').resume();
    expect(rig.task('write').feedback.critique).toBe('no');
    expect(pass(rig, bad()).failure('review').code).toBe('LOOP_EXHAUSTED');
  });

  test('stops when the complaint is the same but for paths and times', () => {
    const rig = pass(editorial('max: 9, noProgress: 1'), bad('slow'));
    pass(rig, bad('/tmp/a1/x.ts fails after 12ms'));
    expect(rig.status).toBe('running');
    expect(pass(rig, bad('/tmp/b2/x.ts fails after 1.5 s')).failure('review').code).toBe('NO_PROGRESS');
  });

  test('does not go round for a source that crashed', () => {
    const rig = editorial().ok('write');
    rig.end('review', { outcome: 'failed', failure: { code: 'EXITED', error: 'exit 1' }, output: bad() });
    expect([rig.starts('write'), rig.status]).toEqual([1, 'failed']);
  });
});

test('the loop edges that hold fire as one pass, and rerun only their own targets', () => {
  const rig = start(`
    nodes: [{ id: api }, { id: ui }, { id: docs }, { id: merge, checks: [{ id: a, command: [x] }, { id: d, command: [x] }] }]
    edges:
      - { from: api, to: merge }
      - { from: ui, to: merge }
      - { from: docs, to: merge }
      - { from: merge, to: api, when: { check: a }, loop: { max: 2 } }
      - { from: merge, to: ui, when: { check: a }, loop: { max: 2 } }
      - { from: merge, to: docs, when: { check: d }, loop: { max: 2 } }`);
  expect(rig.ok('api').ok('ui').ok('docs').task('merge').runsEveryCheck).toBe(true);
  expect(rig.failCheck('merge', 'a', '2 tests fail').running).toEqual(['api', 'ui']);
  expect(rig.task('ui').feedback.failure.checks).toEqual([{ id: 'a', output: '2 tests fail' }]);
  expect([rig.ok('ui').ok('api').ok('merge').status, rig.starts('merge')]).toEqual(['succeeded', 2]);
});

test('an inner loop gets all its passes again on each pass of the outer one', () => {
  const rig = start(`
    nodes: [{ id: plan }, { id: code }, { id: unit }, { id: review }, { id: ship }]
    edges:
      - { from: plan, to: code }
      - { from: code, to: unit }
      - { from: unit, to: review }
      - { from: code, to: ship }
      - { from: unit, to: code, ${FAILS}, loop: { max: 2 } }
      - { from: review, to: plan, ${FAILS}, loop: { max: 2 } }`);
  for (const verdict of [bad(), good]) {
    rig.ok('plan').ok('code').ok('unit', bad()).ok('code').ok('unit', good);
    expect(rig.running).toEqual(['review']);
    rig.ok('review', verdict);
  }
  expect(rig.ok('ship').status).toBe('succeeded');
  expect(new Set(rig.tasks.map((task) => task.idempotencyKey)).size).toBe(rig.tasks.length);
});

test('an optional inner loop does not excuse the required loop around it', () => {
  const rig = start(`
    nodes: [{ id: code }, { id: polish, optional: true }, { id: review }, { id: ship }]
    edges:
      - { from: code, to: polish }
      - { from: polish, to: review }
      - { from: code, to: ship }
      - { from: polish, to: code, ${FAILS}, loop: { max: 2 } }
      - { from: review, to: code, ${FAILS}, loop: { max: 2 } }`);
  expect(rig.ok('code').fail('polish').fail('review').state('ship')).toBe('blocked');
});

test('another pass cannot wipe out the death of a required step', () => {
  const rig = start(`
    nodes: [{ id: triage }, { id: audit }, { id: style }, { id: judge, join: any }, { id: ship }]
    edges:
      - { from: triage, to: audit, when: { field: risky, equals: true } }
      - { from: triage, to: style }
      - { from: audit, to: judge }
      - { from: style, to: judge }
      - { from: judge, to: ship }
      - { from: judge, to: triage, ${FAILS}, loop: { max: 3 } }`);
  rig.ok('triage', { risky: true }).fail('audit').ok('style').ok('judge', bad());
  expect([rig.status, rig.starts('triage'), rig.state('ship')]).toEqual(['failed', 1, 'blocked']);
  expect(rig.resume().running).toEqual(['audit']);
  expect(rig.ok('audit').ok('judge', bad()).running).toEqual(['triage']);
});

test('a gate in a loop asks again on each pass, and its note goes back', () => {
  const rig = start(`
    nodes: [{ id: write }, { id: ok, kind: gate }]
    edges:
      - { from: write, to: ok }
      - { from: ok, to: write, carries: [note], when: { field: approved, equals: false }, loop: { max: 2 } }`);
  expect(rig.ok('write').answer('ok', 'reject', { note: 'shorter' }).task('write').feedback).toEqual({
    note: 'shorter',
  });
  expect(rig.ok('write').state('ok')).toBe('waiting');
  expect(rig.answer('ok', 'reject').status).toBe('rejected');
});

test('a fan-out as the source sends back a list of its complaints', () => {
  const rig = start(`
    nodes: [{ id: write }, { id: judge, out: { critique: string }, fanOut: { over: none, cap: 3 } }]
    edges: [{ from: write, to: judge }, { from: judge, to: write, carries: [critique], ${FAILS}, loop: { max: 2 } }]`);
  rig.ok('write').ok('judge[2]', bad('z')).ok('judge[1]', good).ok('judge[0]', bad('x'));
  expect(rig.task('write').feedback).toEqual({ critique: ['x', 'z'] });
});

test.each([
  ['nodes: [{ id: a }]\nedges: [{ from: a, to: a, loop: { max: 2 } }]', 'has no when'],
  ['nodes: [{ id: g, kind: gate, optional: true }]', 'cannot have optional'],
  [
    `nodes: [{ id: a }, { id: b }, { id: x }, { id: y }]
edges: [{ from: a, to: b }, { from: x, to: y }, { from: a, to: y }, { from: x, to: b },
  { from: b, to: a, ${FAILS}, loop: { max: 2 } }, { from: y, to: x, ${FAILS}, loop: { max: 2 } }]`,
    'neither could end',
  ],
])('what cannot be scheduled is refused by name (%#)', (yaml, reason) => {
  const objections = [...scheduleObjections(buildGraph(definitionOf(yaml)))];
  expect(objections.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
});

describe('a failure signature', () => {
  test.each([
    ['at /tmp/run-1/a.ts:3', 'at /var/folders/x9/a.ts:3'],
    ['in C:\\Temp\\one\\a.ts', 'in D:\\two\\a.ts'],
    ['2026-01-02T03:04:05.678Z failed', '2027-11-12T13:14:15+01:00 failed'],
    ['[9:04:05 AM] failed', '[23:59:01] failed'],
    ['took 12ms, then failed', 'took 1m 3.5s, then failed'],
    ['1 failed in 12ms (slow)', '1 failed in 1m 3s (slow)'],
    ['duration_ms: 1.25', 'duration_ms: 930'],
    ['took 0.4738424295591013s', 'took 9.5367431640625e-07s'],
    ['after 12.345678901234567 ms', 'after 0.1234567890 ms'],
    ['duration_ms: 1.2500000000000002', 'duration_ms: 930.4189999999944'],
    ['at 1766738103.5032191', 'at 1766738111.25'],
  ])('is the same for %s and %s', (a, b) => expect(masked(a)).toBe(masked(b)));

  test.each([
    ['3 tests failed', '2 tests failed'],
    ['the loss is 0.1234567890', 'the loss is 0.1034567890'],
    ['error in src/a.ts', 'error in src/b.ts'],
    ['expected 5 more', 'expected 6 more'],
    ['/tmp/x/a.ts:3:1 is wrong', '/tmp/x/a.ts:40:1 is wrong'],
  ])('differs for %s and %s', (a, b) => expect(masked(a)).not.toBe(masked(b)));
});
