import { describe, expect, test } from 'vitest';
import { start } from './rig.js';

describe('retries', () => {
  const flaky = (retry) => start(`nodes: [{ id: a, retry: { ${retry} } }]`);

  test('attempts counts the first; a retry is told the failure and keeps its key', () => {
    const rig = flaky('attempts: 2');
    const first = rig.task('a');
    expect(rig.fail('a', 'no disk').task('a')).toMatchObject({
      attempt: 2,
      mayRetry: false,
      idempotencyKey: first.idempotencyKey,
      feedback: { failure: { code: 'THREW', message: 'no disk' } },
    });
    expect(rig.fail('a').status).toBe('failed');
  });

  test('the backoff doubles, and outlasts a crash', () => {
    const rig = flaky('attempts: 3, backoff: 2');
    expect(rig.fail('a').wait(1_999).running).toEqual([]);
    expect(rig.wait(1).fail('a').wait(3_000).resume().wait(999).running).toEqual([]);
    expect(rig.wait(1).ok('a').status).toBe('succeeded');
  });

  test('a crash uses up no attempt', () => {
    expect(flaky('attempts: 2').resume().resume().fail('a').ok('a').status).toBe('succeeded');
  });

  test('noProgress stops on the same failure, even across a crash', () => {
    const rig = flaky('attempts: 9, noProgress: 1').fail('a', 'other').fail('a', 'hung for 31s').resume();
    expect(rig.fail('a', 'hung for 32s').failure('a').error).toContain('no progress');
  });

  test('a final failure is not retried', () => {
    const failure = { code: 'TIMEOUT', error: 'still running' };
    expect(flaky('attempts: 3').end('a', { outcome: 'failed', failure, final: true }).status).toBe('failed');
  });
});

describe('gates', () => {
  const release = (mode = 'attend') =>
    start(
      `
    nodes:
      - { id: build, out: { v: string } }
      - { id: ok, kind: gate, in: { v: string } }
      - { id: ship, in: { v: string, note: string } }
      - { id: docs }
      - { id: site }
    edges:
      - { from: build, to: ok, carries: [v] }
      - { from: ok, to: ship, carries: [v, note] }
      - { from: docs, to: site }`,
      { mode },
    ).ok('build', { v: '1' });

  test('a gate shows its input, holds only its descendants, and passes its input on', () => {
    const rig = release();
    expect(rig.last('gate_waiting').input).toEqual({ v: '1' });
    expect(rig.ok('docs').running).toEqual(['site']);
    expect(rig.answer('ok', 'approve', { note: 'go' }).task('ship')).toMatchObject({
      input: { v: '1', note: 'go' },
      inputs: [{ from: 'ok', output: [{ v: '1' }] }],
    });
    expect(rig.last('gate_resolved')).toMatchObject({ by: 'ada', digest: rig.last('gate_waiting').digest });
  });

  test('a parked run takes an answer, and starts nothing until it is resumed', () => {
    const rig = release('park').ok('docs').ok('site');
    expect(rig.status).toBe('waiting');
    expect(rig.hold({ type: 'answer', node: 'ok', decision: 'approve', by: 'ada' }).running).toEqual([]);
    expect(rig.run.closing.ready).toBe(true);
    expect(rig.resume().ok('ship').status).toBe('succeeded');
  });

  test('a rejection wins over a failure, and stands when the failure is retried', () => {
    const rig = release().answer('ok', 'reject').fail('docs');
    expect([rig.status, rig.state('ship')]).toEqual(['rejected', 'blocked']);
    expect([rig.resume().ok('docs').ok('site').status, rig.starts('ship')]).toEqual(['rejected', 0]);
  });

  test('waiting wins over a rejection', () => {
    const rig = start('nodes: [{ id: a, kind: gate }, { id: b, kind: gate }]').answer('a', 'reject');
    expect(rig.send({ type: 'park' }).status).toBe('waiting');
  });

  test('an answer to something else, to no gate, or for a second time is refused', () => {
    const rig = release();
    expect(() => rig.answer('ok', 'approve', { digest: 'stale' })).toThrow('now asks about something else');
    expect(() => rig.answer('docs', 'approve')).toThrow('not a gate');
    expect(() => rig.answer('ok', 'approve').answer('ok', 'reject')).toThrow('already approved by ada');
  });

  test('only an edge that asks about the answer leaves a rejected gate', () => {
    const rig = start(`
    nodes: [{ id: g, kind: gate }, { id: undo }, { id: ship }]
    edges: [{ from: g, to: undo, when: { field: approved, equals: false } }, { from: g, to: ship, when: { field: note, exists: true } }]`);
    expect(rig.answer('g', 'reject').running).toEqual(['undo']);
    expect(rig.ok('undo').status).toBe('rejected');
  });
});

describe('budgets', () => {
  const pair = (budget) => start(`budget: { ${budget} }\nnodes: [{ id: a }, { id: b }]\nedges: [{ from: a, to: b }]`);

  test.each([
    ['attempts', 1],
    ['seconds', 5],
    ['tokens', 30],
    ['usd', 0.5],
  ])('spent %s park the run until the limit is raised', (name, limit) => {
    const rig = pair(`${name}: ${limit}`).wait(5_000).ok('a', {}, { inputTokens: 10, outputTokens: 20, costUsd: 0.5 });
    expect(rig.run.closing).toMatchObject({ status: 'waiting', spent: [name] });
    expect(rig.resume().status).toBe('waiting');
    expect(rig.resume({ budget: { [name]: limit * 2 } }).ok('b').status).toBe('succeeded');
  });

  test('the time for which nobody ran it is not charged, and unreported cost is not zero', () => {
    const rig = pair('seconds: 5').wait(60_000).resume().ok('a');
    expect([rig.running, rig.run.ledger.usd, rig.run.ledger.unreported]).toEqual([['b'], undefined, 2]);
  });

  test('a fan-out starts no more attempts than are left', () => {
    const rig = start('budget: { attempts: 2 }\nnodes: [{ id: a, fanOut: { over: x, cap: 5 } }]');
    expect(rig.ok('a[0]').ok('a[1]').status).toBe('waiting');
  });
});

describe('admission', () => {
  test('concurrency counts steps and instances, and the launch overrides the spec', () => {
    const spec = 'concurrency: 2\nnodes: [{ id: a, fanOut: { over: x, cap: 3 } }, { id: b }]';
    const rig = start(spec);
    expect(rig.running).toEqual(['a[0]', 'a[1]']);
    expect(rig.ok('a[1]').running).toEqual(['a[0]', 'a[2]']);
    expect(start(spec, { launch: { concurrency: 1 } }).running).toEqual(['a[0]']);
  });

  test('a retry that waits out its backoff holds no place', () => {
    const rig = start('concurrency: 1\nnodes: [{ id: a, retry: { attempts: 2, backoff: 9 } }, { id: b }]');
    expect(rig.fail('a').running).toEqual(['b']);
  });

  test('conflicting writers go one at a time, and others beside them', () => {
    const rig = start(`nodes: [{ id: a, writes: ["src/**"] }, { id: b, writes: [./src/b.ts] },
      { id: c, writes: [src/c.ts] }, { id: d, writes: [docs] }]`);
    expect(rig.running).toEqual(['a', 'd']);
    expect(rig.ok('a').running).toEqual(['d', 'b', 'c']);
  });

  test('writers that wait go in spec order, not in the order in which they became ready', () => {
    const rig = start(`
    nodes: [{ id: a, writes: [f] }, { id: b, writes: [f] }, { id: c, writes: [f] }, { id: pre }]
    edges: [{ from: pre, to: b }]`);
    expect(rig.ok('pre').ok('a').running).toEqual(['b']);
  });

  test('a writer does not overtake an earlier one that is held back', () => {
    const rig = start('nodes: [{ id: a, writes: [x] }, { id: b, writes: [x, y] }, { id: c, writes: [y] }]');
    expect(rig.running).toEqual(['a']);
    expect(rig.ok('a').running).toEqual(['b']);
    expect(rig.ok('b').running).toEqual(['c']);
  });

  test('a writer that is retried at once keeps its turn', () => {
    const rig = start('nodes: [{ id: a, writes: [f], retry: { attempts: 2 } }, { id: b, writes: [f] }]');
    expect(rig.fail('a').running).toEqual(['a']);
  });

  test('the instances of a writer go one at a time, unless the conflict is allowed', () => {
    const fan = (more) => start(`nodes: [{ id: a, writes: [out], fanOut: { over: x, cap: 2 }, ${more} }]`);
    expect(fan('').running).toEqual(['a[0]']);
    expect(fan('allow: { HIDDEN_EDGE: one file each }').running).toEqual(['a[0]', 'a[1]']);
  });
});

describe('outside agents', () => {
  const handedOut = () =>
    start('nodes: [{ id: a, timeout: 10 }, { id: b }]\nedges: [{ from: a, to: b }]', {
      mode: 'park',
      launch: { external: ['a'] },
    }).own([{ type: 'hand_out', secret: 's' }], 'park');
  const submit = (rig, token, node = 'a') => rig.own([{ type: 'submit', node, token, submission: {} }], 'park');

  test('a submission needs its token, once, and still has to be accepted', () => {
    const rig = handedOut();
    const { token } = rig.offers[0].task;
    expect(() => submit(rig, 'guess')).toThrow('not for an open attempt');
    expect(() => submit(rig, token, 'b')).toThrow('not an outside step');
    expect(submit(rig, token).state('a')).toBe('running');
    expect(rig.ok('a').running).toEqual(['b']);
    expect(() => submit(rig, token)).toThrow('not for an open attempt');
  });

  test('a late submission is a timeout', () => {
    const rig = handedOut();
    expect(submit(rig.wait(10_001), rig.offers[0].task.token).failure('a').code).toBe('TIMEOUT');
  });
});
