import { describe, expect, test } from 'vitest';
import { definitionOf, start } from './rig.js';

const pipeline = ({ b = 'command: [one]', c = '' } = {}) => `
    nodes:
      - { id: a, out: { x: string } }
      - { id: b, in: { x: string }, out: { y: string }, ${b} }
      - { id: c, in: { y: string }, ${c} }
      - { id: side, in: { topic: string } }
    edges: auto`;
const finished = (keys = {}) =>
  start(pipeline(keys), { args: { topic: 't' } })
    .ok('a', { x: '1' })
    .ok('b', { y: '2' })
    .ok('c')
    .ok('side');
const amended = (keys) => ({ definition: definitionOf(pipeline(keys)) });

describe('resume', () => {
  test('an interrupted run restarts only what was in flight, under the same key', () => {
    const rig = start(pipeline()).ok('a', { x: '1' }).fail('side');
    const { idempotencyKey } = rig.task('b');
    expect(rig.resume().running).toEqual(['b']);
    expect(rig.task('b')).toMatchObject({ idempotencyKey, input: { x: '1' }, attempt: 2 });
  });

  test('a failed run gives fresh attempts to its required failures, and to no optional one', () => {
    const rig = start('nodes: [{ id: a, retry: { attempts: 2 } }, { id: o, optional: true }]');
    expect(rig.fail('o').fail('a').fail('a').resume().running).toEqual(['a']);
    expect(rig.fail('a').ok('a').status).toBe('succeeded');
  });

  test('an optional failure that blocked a required step is tried again', () => {
    const rig = start(pipeline({ b: 'optional: true' }))
      .ok('a')
      .ok('side')
      .fail('b');
    expect(rig.resume().running).toEqual(['b']);
  });

  test('only the failed instances of a fan-out run again', () => {
    const fan = start('nodes: [{ id: a, in: { x: string }, fanOut: { over: x } }]', { args: { x: ['p', 'q'] } });
    expect(fan.ok('a[0]').fail('a[1]').resume().running).toEqual(['a[1]']);
  });

  test('results are kept by item, wherever it now stands in the list', () => {
    const rig = start(`
    nodes:
      - { id: list, out: { x: string } }
      - { id: flaky, out: { x: string } }
      - { id: each, in: { x: string }, fanOut: { over: x }, join: any }
    edges: auto`);
    rig.fail('list').ok('flaky', { x: 'old' }).ok('each[0]');
    expect(rig.resume().ok('list', { x: 'new' }).running).toEqual(['each[0]']);
    expect(rig.task('each[0]').item).toBe('new');
  });

  test('a cancelled run waits for what it stopped, and can go on', () => {
    const rig = start(pipeline()).send({ type: 'cancel', reason: 'Ctrl-C' }).ok('a');
    expect([rig.aborted, rig.running, rig.status]).toEqual([true, ['side'], 'running']);
    expect(rig.end('side', { outcome: 'interrupted' }).status).toBe('cancelled');
    expect(rig.resume().running).toEqual(['b', 'side']);
  });
});

describe('amend and redo', () => {
  test('an amendment reruns the changed step and its descendants', () => {
    const rig = finished().resume(amended({ b: 'command: [two]' }));
    expect(rig.running).toEqual(['b']);
    expect(rig.ok('b', { y: '2' }).running).toEqual(['c']);
  });

  test('a change to how a step is tried reruns nothing', () => {
    const rig = finished().resume(amended({ b: 'command: [one], timeout: 5, retry: { attempts: 3 }' }));
    expect([rig.status, rig.tasks.length]).toEqual(['succeeded', 4]);
  });

  test('an amended step starts with all its attempts, and with no backoff left over', () => {
    const retry = 'retry: { attempts: 2, backoff: 60 }';
    const rig = start(pipeline({ b: `command: [one], ${retry}` }))
      .ok('a')
      .ok('side')
      .fail('b');
    expect(rig.resume(amended({ b: `command: [two], ${retry}` })).task('b')).toMatchObject({
      mayRetry: true,
      feedback: undefined,
    });
  });

  test('a step that is no longer optional is tried again', () => {
    const rig = start(pipeline({ c: 'optional: true' }))
      .ok('a')
      .ok('side')
      .ok('b')
      .fail('c');
    expect([rig.status, rig.resume(amended({})).running]).toEqual(['succeeded', ['c']]);
  });

  test('a changed argument reruns the steps that read it', () => {
    expect(finished().resume({ args: { topic: 'u' } }).running).toEqual(['side']);
  });

  test('redo forces a step and its descendants, under a new key', () => {
    const rig = finished().resume({ redo: ['b'] });
    expect(rig.task('b').idempotencyKey).not.toBe(rig.tasks.find(({ node }) => node === 'b').idempotencyKey);
    expect(rig.resume().ok('b', { y: '2' }).running).toEqual(['c']);
    expect(() => rig.resume({ redo: ['sied'] })).toThrow("'side'");
  });

  test.each(['approve', 'reject'])('a gate that was answered %s asks again when the work above is redone', (answer) => {
    const rig = start(pipeline({ c: 'kind: gate' }))
      .ok('a')
      .ok('side')
      .ok('b')
      .answer('c', answer);
    expect(
      rig
        .resume({ redo: ['b'] })
        .ok('b')
        .state('c'),
    ).toBe('waiting');
  });
});

describe('an irreversible step', () => {
  const paying = (more = '') => `
    nodes:
      - { id: pay, writes: ["api:bank"], out: { id: string }, retry: { attempts: 3 }, ${more} }
      - { id: mail, in: { id: string }, optional: true }
    edges: auto`;
  const reconcile = (as, more = {}) => ({ type: 'reconcile', node: 'pay', as, by: 'ada', ...more });

  test.each([
    ['a crash', (rig) => rig.resume()],
    ['a failure', (rig) => rig.fail('pay')],
    ['a cancel', (rig) => rig.send({ type: 'cancel', reason: '' }).end('pay', { outcome: 'interrupted' })],
  ])('needs reconciling after %s, however often it is resumed', (_, mishap) => {
    const rig = mishap(start(paying())).resume().resume();
    expect([rig.status, rig.starts('pay')]).toEqual(['needs_reconciliation', 1]);
    expect(() => rig.resume({ redo: ['pay'] })).toThrow('Reconcile it first');
  });

  test('is done, retried or failed as the person says', () => {
    const after = (...request) =>
      start(paying())
        .resume()
        .hold(reconcile(...request))
        .resume();
    expect(after('done', { output: { id: '7' } }).task('mail').input).toEqual({ id: '7' });
    const retried = after('retry');
    expect(retried.task('pay').idempotencyKey).toBe(retried.tasks[0].idempotencyKey);
    const failed = after('failed').resume();
    expect([failed.status, failed.starts('pay')]).toEqual(['failed', 1]);
    expect(() => failed.hold(reconcile('done'))).toThrow('needs no reconciling');
  });

  test('that never started is an ordinary failure', () => {
    expect(start(paying()).fail('pay', 'no such program', 'SPAWN_FAILED').status).toBe('failed');
  });

  test('keeps its resource until it is reconciled', () => {
    const rig = start('nodes: [{ id: pay, writes: ["api:bank"] }, { id: refund, writes: ["api:bank"] }]').resume();
    expect(rig.starts('refund')).toBe(0);
    expect(rig.hold(reconcile('done')).resume().running).toEqual(['refund']);
  });

  test('declared failed follows an amendment of optional, either way', () => {
    const amendedTo = (before, after) =>
      start(paying(before))
        .resume()
        .hold(reconcile('failed'))
        .resume({ definition: definitionOf(paying(after)) });
    expect(amendedTo('optional: true', '').status).toBe('failed');
    expect(amendedTo('', 'optional: true').status).toBe('succeeded');
  });

  test('stays optional whichever of its instances ends last', () => {
    const rig = start('nodes: [{ id: pay, effect: irreversible, optional: true, fanOut: { over: x, cap: 2 } }]');
    rig.fail('pay[0]').send(reconcile('failed')).fail('pay[1]');
    expect(rig.hold(reconcile('done')).status).toBe('succeeded');
  });

  test('is repeated only when it is named', () => {
    const rig = finished({ c: 'effect: irreversible' });
    expect(() => rig.resume({ redo: ['b'] })).toThrow("would repeat the irreversible step 'c'");
    expect(rig.resume({ redo: ['b', 'c'] }).ok('b').running).toEqual(['c']);
  });

  test('is not repeated when an amendment makes it irreversible', () => {
    expect(() => finished().resume(amended({ c: 'effect: irreversible' }))).toThrow('would repeat');
  });
});

describe('a fork', () => {
  test('keeps what was accepted, names its parent, and has its own keys and ledger', () => {
    const parent = start(pipeline()).ok('a', { x: '1' }).ok('side');
    const fork = parent.fork();
    expect([fork.running, fork.run.parent.runId, fork.run.ledger.attempts]).toEqual([[], 'run', 0]);
    expect(fork.resume().running).toEqual(['b']);
    expect(fork.task('b').idempotencyKey).not.toBe(parent.task('b').idempotencyKey);
  });

  test('asks again at a gate with work behind it, and keeps the work that was done', () => {
    const parent = start(`
    nodes: [{ id: g, kind: gate }, { id: a }, { id: b }]
    edges: [{ from: g, to: a }, { from: a, to: b }]`);
    const fork = parent.answer('g', 'approve', { note: 'one' }).ok('a').fork().resume();
    expect(fork.state('g')).toBe('waiting');
    expect(fork.answer('g', 'approve', { note: 'two' }).running).toEqual(['b']);
  });

  test('with redo, starts from that step', () => {
    expect(finished().fork(['c']).resume().running).toEqual(['c']);
  });
});
