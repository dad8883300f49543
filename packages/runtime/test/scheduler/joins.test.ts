import { describe, expect, test } from 'vitest';
import { start } from './rig.js';

/** Three workers and their join, which has the given keys. */
const trio = (join, worker = '') =>
  start(`
    nodes:
      - { id: a, out: { claim: string }, ${worker} }
      - { id: b, out: { claim: string }, ${worker} }
      - { id: c, out: { claim: string }, ${worker} }
      - { id: join, in: { claim: string }, ${join} }
    edges: auto`);

describe('joins', () => {
  test('a step starts when its own inputs are there, whatever else still runs', () => {
    const rig = start(`
    nodes: [{ id: slow }, { id: a, out: { x: string } }, { id: b, in: { x: string } }]
    edges: auto`);
    expect(rig.ok('a', { x: 'hi', other: 1 }).running).toEqual(['slow', 'b']);
    expect(rig.task('b').input).toEqual({ x: 'hi' });
  });

  test.each([
    ['join: all', 3],
    ['join: any', 1],
    ['join: majority', 2],
    ['join: settled', 0],
    ['join: { atLeast: 2 }', 2],
    ['join: any, expects: 2', 2],
    ['expects: 2', 3],
  ])('%s runs once, after every source, with %i of three or more', (policy, needed) => {
    for (const alive of [0, 1, 2, 3]) {
      const rig = trio(policy, 'optional: true');
      for (const [index, id] of ['c', 'b', 'a'].entries()) {
        expect(rig.starts('join')).toBe(0);
        if (index < alive) rig.ok(id, { claim: id });
        else rig.fail(id);
      }
      const runs = alive >= needed;
      expect(rig.tasks.slice(3).map(({ input }) => input.claim)).toEqual(
        runs ? [['a', 'b', 'c'].slice(3 - alive)] : [],
      );
      if (runs) rig.ok('join');
      expect(rig.status).toBe(runs ? 'succeeded' : 'failed');
    }
  });

  test('a quorum goes on without a required step, the record says so, and the run fails', () => {
    const rig = trio('join: majority').ok('a', { claim: 'a' }).fail('b').ok('c', { claim: 'c' }).ok('join');
    expect(rig.last('join_decided')).toMatchObject({
      policy: 'majority',
      deliveries: [
        { from: 'a', arrived: 1, failed: 0 },
        { from: 'b', arrived: 0, failed: 1 },
        { from: 'c', arrived: 1, failed: 0 },
      ],
    });
    expect(rig.run.closing).toMatchObject({ status: 'failed', ok: false, error: "'b' failed: boom" });
  });

  test.each(['expects: 4', 'join: { atLeast: 4 }'])('%s fails the step when only three can arrive', (guard) => {
    const rig = trio(guard).ok('a').ok('b').ok('c');
    expect([rig.status, rig.failure('join').code]).toEqual(['failed', 'EXPECTS_UNMET']);
  });

  test('an order edge is no arrival, and stays required under any', () => {
    const spec = (guard) => `
    nodes: [{ id: a, out: { x: string } }, { id: first }, { id: z, in: { x: string }, ${guard} }]
    edges: [{ from: a, to: z, carries: [x] }, { from: first, to: z, order: because }]`;
    expect(start(spec('expects: 2')).ok('a').ok('first').failure('z').code).toBe('EXPECTS_UNMET');
    expect(start(spec('join: any')).ok('a').fail('first').state('z')).toBe('blocked');
    expect(start(spec('join: any')).ok('a').ok('first').task('z').inputs).toMatchObject([{ from: 'a' }]);
  });

  test('an edge from a gate stays required under any', () => {
    const rig = start(`
    nodes: [{ id: a, out: { x: string } }, { id: g, kind: gate }, { id: z, in: { x: string }, join: any }]
    edges: [{ from: a, to: z, carries: [x] }, { from: g, to: z }]`);
    expect(rig.ok('a').answer('g', 'reject').state('z')).toBe('blocked');
  });
});

describe('failures', () => {
  test('a failure blocks its descendants, and the rest finishes', () => {
    const rig = start(`
    nodes: [{ id: a }, { id: b }, { id: c }, { id: u }, { id: v }]
    edges: [{ from: a, to: b }, { from: b, to: c }, { from: u, to: v }]`);
    rig.fail('a').ok('u').ok('v');
    expect([rig.state('b'), rig.state('c'), rig.status]).toEqual(['blocked', 'blocked', 'failed']);
  });

  test('an optional step that carries no data holds nothing back, and is still reported', () => {
    const rig = start('nodes: [{ id: a, optional: true }, { id: b }]\nedges: [{ from: a, to: b, order: warm }]');
    expect([rig.fail('a').ok('b').status, rig.state('a')]).toEqual(['succeeded', 'failed']);
  });

  test('an optional step does not hide a required failure from the steps behind it', () => {
    const rig = start(`
    nodes: [{ id: a }, { id: maybe, optional: true }, { id: z }]
    edges: [{ from: a, to: maybe }, { from: maybe, to: z }]`);
    expect([rig.fail('a').state('z'), rig.status]).toEqual(['blocked', 'failed']);
  });

  test('a route out of a dead optional step is unknown, so it blocks', () => {
    const rig = start(`
    nodes: [{ id: a, optional: true }, { id: z }]
    edges: [{ from: a, to: z, when: { field: ok, equals: true } }]`);
    expect([rig.fail('a').state('z'), rig.status]).toEqual(['blocked', 'failed']);
  });
});

describe('routes', () => {
  const routed = (join) =>
    start(`
    nodes:
      - { id: triage, out: { risk: low|high|none } }
      - { id: quick, out: { report: string } }
      - { id: deep, out: { report: string } }
      - { id: merge, in: { report: string }, join: ${join} }
    edges:
      - { from: triage, to: quick, when: { field: risk, equals: low } }
      - { from: triage, to: deep, when: { field: risk, equals: high } }
      - { from: quick, to: merge, carries: [report] }
      - { from: deep, to: merge, carries: [report] }`);

  test('exclusive branches merge with any, and the field is a list all the same', () => {
    const rig = routed('any').ok('triage', { risk: 'high' }).ok('deep', { report: 'r' });
    expect(rig.task('merge').input).toEqual({ report: ['r'] });
    expect([rig.ok('merge').status, rig.state('quick')]).toEqual(['succeeded', 'not_taken']);
  });

  test('under all, one branch not taken leaves the join not taken', () => {
    const rig = routed('all').ok('triage', { risk: 'low' }).ok('quick');
    expect([rig.state('merge'), rig.status]).toEqual(['not_taken', 'succeeded']);
  });

  test.each(['any', 'settled', 'majority'])('with no branch taken, nor is a join of %s', (join) => {
    expect(routed(join).ok('triage', { risk: 'none' }).state('merge')).toBe('not_taken');
  });

  test('a dead branch is not mistaken for one that was not taken', () => {
    const rig = routed('any').ok('triage', { risk: 'low' }).fail('quick');
    expect([rig.state('merge'), rig.status]).toEqual(['blocked', 'failed']);
  });

  test('a when edge stays required under any, unless every inbound edge has one', () => {
    const spec = (second) => `
    nodes: [{ id: a }, { id: b }, { id: z, join: any }]
    edges: [{ from: a, to: z, when: { field: go, equals: true } }, { from: b, to: z, ${second} }]`;
    const stateWith = (second) => start(spec(second)).ok('a', { go: false }).ok('b', { go: true }).state('z');
    expect(stateWith('')).toBe('not_taken');
    expect(stateWith('when: { field: go, equals: true }')).toBe('running');
  });
});

describe('fan-outs', () => {
  const fan = (cap = '', sum = '') =>
    start(`
    nodes:
      - { id: list, out: { file: string } }
      - { id: read, in: { file: string }, out: { gist: string }, fanOut: { over: file, ${cap} } }
      - { id: sum, in: { gist: string }, ${sum} }
    edges: auto`);

  test('each instance gets its item, and results come in the order of the list', () => {
    const rig = fan().ok('list', { file: ['x', 'y'] });
    expect(rig.task('read[1]')).toMatchObject({ item: 'y', input: { file: 'y' }, of: 2 });
    expect(rig.ok('read[1]', { gist: 'Y' }).ok('read[0]', { gist: 'X' }).task('sum').input.gist).toEqual(['X', 'Y']);
  });

  test.each(['', 'join: any', 'join: majority', 'join: settled', 'expects: 3'])('an empty one gives [] (%s)', (sum) => {
    expect(fan('cap: 3', sum).ok('list', { file: [] }).task('sum').input).toEqual({ gist: [] });
  });

  test('more items than the cap fail the step, and start nothing', () => {
    const rig = fan('cap: 2').ok('list', { file: ['x', 'y', 'z'] });
    expect([rig.failure('read').code, rig.starts('read'), rig.status]).toEqual(['FAN_OUT_LIMIT', 0, 'failed']);
  });

  test('an input that is no list gives cap instances', () => {
    expect(fan('cap: 2').ok('list', { file: 'x' }).running).toEqual(['read[0]', 'read[1]']);
  });

  test('a short list lowers expects by the difference, and no further', () => {
    const afterOne = (guard) =>
      fan('cap: 3', guard)
        .ok('list', { file: ['x', 'y'] })
        .ok('read[0]');
    expect(afterOne('expects: 3').ok('read[1]').running).toEqual(['sum']);
    expect(afterOne('expects: 3, join: any').fail('read[1]').failure('sum').code).toBe('EXPECTS_UNMET');
  });

  test('one dead instance blocks all, after the others have finished', () => {
    const rig = fan()
      .ok('list', { file: ['x', 'y'] })
      .fail('read[0]');
    expect(rig.status).toBe('running');
    expect([rig.ok('read[1]').state('sum'), rig.status]).toEqual(['blocked', 'failed']);
  });

  test('no join lets it run without its list', () => {
    const rig = start(`
    nodes:
      - { id: list, out: { file: string }, optional: true }
      - { id: hint, out: { hint: string } }
      - { id: read, in: { file: string, hint: string }, fanOut: { over: file, cap: 3 }, join: any }
    edges: auto`);
    expect([rig.fail('list').ok('hint').state('read'), rig.status]).toEqual(['blocked', 'failed']);
  });

  test('equal items are separate work, with their own keys', () => {
    const rig = fan().ok('list', { file: ['x', 'x'] });
    const [first, second] = rig.running.map((name) => rig.task(name).idempotencyKey);
    expect(first).not.toBe(second);
    expect(rig.ok('read[0]').resume().running).toEqual(['read[1]']);
    expect(rig.task('read[1]').idempotencyKey).toBe(second);
  });
});
