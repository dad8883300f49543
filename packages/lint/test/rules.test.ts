// The edges of each rule. Its plain case is on its page under docs/rules, which the CLI's tests run.
import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.js';
import { brief, found, io, workflow } from './helpers.js';

const when = (equals, field = 'v') => ({ when: { field, equals } });
const verifier = { kind: 'verifier', freshContext: true };
const fanned = (cap?) => ({ ...io('items', 'x'), fanOut: { over: 'items', cap } });

/** Each row: what it shows, the steps that each finding names, the steps, then the edges. */
function cases(rule, rows) {
  describe(`${rule}`, () => {
    test.for(rows)('%s', ([, expected, steps, ...edges]) => expect(found(rule, steps, ...edges)).toEqual(expected));
  });
}

cases('FAKE_EDGE', [
  ['a field that the target does not read', ['a b'], { a: io('', 'x'), b: {} }, 'a>b x'],
  ['an edge between two verifiers', ['a b'], { a: verifier, b: verifier }, 'a>b'],
  ['not with an order', [], { a: {}, b: {} }, ['a>b', { order: 'rate limit' }]],
  ['not with a condition', [], { a: io('', 'v'), b: {} }, ['a>b', when('go')]],
  ['not into a written join', [], { a: {}, b: { join: 'all' } }, 'a>b'],
  ['not into a verifier', [], { a: {}, b: verifier }, 'a>b'],
  ['not around an integrate step', [], { a: {}, b: { integrate: true }, c: {} }, 'a>b', 'b>c'],
  ['not into a write to an outside resource', [], { a: {}, b: { writes: ['api:mail'] } }, 'a>b'],
  ['not when a file travels', [], { a: { writes: ['dist/**'] }, b: { reads: ['dist/app.js'] } }, 'a>b'],
]);

cases('MISSING_INPUT', [
  ['one finding for each field', ['b', 'b'], { a: io('', 'x'), b: io('x y z') }, 'a>b x'],
  ['not behind order edges alone', [], { a: {}, b: io('x') }, ['a>b', { order: 'later' }]],
  [
    'not for feedback',
    [],
    { a: io('', 'x'), b: io('x note', 'y'), c: io('y', 'note v') },
    'a>b x',
    'b>c y',
    ['c>b note', { ...when('again'), loop: { max: 2 } }],
  ],
]);

const writing = (resource, more = {}) => ({ writes: [resource], ...more });
cases('HIDDEN_EDGE', [
  ['two globs that can meet', ['a b'], { a: writing('src/*.ts'), b: writing('src/a*') }],
  ['not two globs that cannot', [], { a: writing('src/*.ts'), b: writing('src/*.css') }],
  ['not with a path between', [], { a: writing('f.md'), m: {}, b: writing('f.md') }, 'a>m', 'm>b'],
  ['not a file in a worktree', [], { a: writing('f.md', { worktree: true }), b: writing('f.md') }],
  [
    'an outside resource, even in a worktree',
    ['a b'],
    { a: writing('api:x', { worktree: true }), b: writing('api:x') },
  ],
  ['the copies of a fan-out with no cap', ['a'], { a: writing('f.md', fanned()) }],
  ['not a fan-out of one', [], { a: writing('f.md', fanned(1)) }],
]);

cases('SELF_GRADING', [['freshContext: false', ['a'], { a: { ...verifier, freshContext: false } }]]);

cases('CONTEXT_COLLAPSE', [
  ['not at 30', [], { a: fanned(30), b: io('x') }, 'a>b x'],
  ['not into a reduce', [], { a: fanned(31), b: { kind: 'reduce', ...io('x') } }, 'a>b x'],
  [
    'results that go round a reduce',
    ['b'],
    { a: fanned(31), r: { kind: 'reduce', ...io('x', 'y') }, b: io('x y') },
    'a>r x',
    'r>b y',
    'a>b x',
  ],
]);

cases('SILENT_FAILURE', [
  ['a fan-out with no cap', ['b'], { a: fanned(), b: io('x') }, 'a>b x'],
  ['an expects that is too low', ['b'], { a: fanned(3), b: { ...io('x'), expects: 2 } }, 'a>b x'],
  ['not with a join', [], { a: fanned(3), b: { ...io('x'), join: 'majority' } }, 'a>b x'],
  ['not for an order edge', [], { a: io('', 'x'), o: {}, b: io('x') }, 'a>b x', ['o>b', { order: 'later' }]],
]);

cases('UNKNOWN_KEY', [
  ['inside a nested map', ['a'], { a: { retry: { attemps: 2 } } }],
  ['a rule id under allow', ['a'], { a: { allow: { FAKE_EGDE: 'why' } } }],
  ['not an x- key', [], { a: { 'x-owner': 'me' } }],
]);

cases('DUPLICATE_EDGE', [
  ['once for three edges', ['a b'], { a: io('', 'x'), b: io('x') }, 'a>b x', 'a>b', 'a>b x'],
  ['not under different conditions', [], { a: io('', 'v'), b: {} }, ['a>b', when(1)], ['a>b', when(2)]],
]);

const typed = (sent, read, more = {}) => [{ a: { out: { x: sent } }, b: { in: { x: read }, ...more } }, 'a>b x'];
cases('TYPE_MISMATCH', [
  ['choices with nothing in common', ['a b'], ...typed('pass|fail', 'yes|no')],
  ['lists of different things', ['a b'], ...typed('number[]', { type: 'array', items: { type: 'string' } })],
  ['a condition on a field that is not output', ['a b'], { a: io('', 'x'), b: {} }, ['a>b', when('go')]],
  ['not a choice read as text', [], ...typed('pass|fail', 'string')],
  ['not an integer read as a number', [], ...typed('int', { type: 'number' })],
  ['not a descriptor of unknown meaning', [], ...typed('patch', 'number')],
  ['not a list that is fanned out', [], ...typed('string[]', 'string', { fanOut: { over: 'x' } })],
  ['not results that are collected', [], { a: fanned(2), b: { in: { x: 'string[]' } } }, 'a>b x'],
]);

cases('FORGOTTEN_EDGE', [
  ['not when only a descendant outputs it', [], { a: io('x', 'y'), b: io('y', 'x') }, 'a>b y'],
  ['not when the step itself outputs it', [], { a: io('x', 'x') }],
]);

cases('BAD_FAN_OUT', [['a name that every object has', ['a'], { a: { fanOut: { over: 'constructor' } } }]]);

const judged = (more = {}) => ({ w: io('', 'x'), j: { ...verifier, ...io('x', 'v'), ...more }, use: io('x') });
cases('IGNORED_VERDICT', [
  ['work that goes round the verifier', ['j use'], judged(), 'w>j x', 'w>use x'],
  ['not with an accept', [], judged({ accept: { field: 'v', equals: 'ok' } }), 'w>j x', 'w>use x', 'j>use'],
  ['not when it is routed on', [], judged(), 'w>j x', 'w>use x', ['j>use', when('ok')]],
  ['not when nothing uses the work', [], { ...judged(), use: {} }, 'w>j x'],
]);

cases('UNGUARDED_EFFECT', [
  ['a write to an outside resource', ['a'], { a: writing('api:mail') }],
  ['a gate that is only beside it', ['a'], { g: { kind: 'gate' }, a: { effect: 'irreversible' } }],
  ['not when it is idempotent', [], { a: writing('api:mail', { effect: 'idempotent' }) }],
  ['not with a gate further up', [], { g: { kind: 'gate' }, m: {}, a: { effect: 'irreversible' } }, 'g>m', 'm>a'],
]);

const forked = (left, right, join) => [
  { r: io('', 'v'), a: {}, b: {}, end: { join } },
  ['r>a', { when: { field: 'v', ...left } }],
  ['r>b', { when: { field: 'v', ...right } }],
  'a>end',
  'b>end',
];
cases('DEAD_JOIN', [
  ['ranges that do not meet', ['end'], ...forked({ lt: 5 }, { gte: 5 }, 'all')],
  ['a value and its opposite', ['end'], ...forked({ equals: 'x' }, { notEquals: 'x' }, undefined)],
  ['two of two exclusive branches', ['end'], ...forked({ equals: 1 }, { equals: 2 }, { atLeast: 2 })],
  ['more than a fan-out can bring', ['b'], { a: fanned(2), b: { join: { atLeast: 3 } } }, 'a>b'],
  ['not ranges that meet', [], ...forked({ lte: 5 }, { gte: 5 }, 'all')],
  ['not lists that share a value', [], ...forked({ in: [1, 2] }, { in: [2, 3] }, 'all')],
  ['not with join: any', [], ...forked({ equals: 1 }, { equals: 2 }, 'any')],
  ['not for an expects', [], { a: io('', 'x'), b: { ...io('x'), expects: 5 } }, 'a>b x'],
]);

cases('READ_BEFORE_WRITE', [
  ['a writer that comes later', ['w r'], { r: { reads: ['f.md'] }, w: writing('f.md') }, 'r>w'],
  ['not when one writer comes first', [], { w: writing('f.md'), r: { reads: ['f.md'] }, z: writing('f.md') }, 'w>r'],
  ['not a file that the step itself writes', [], { r: writing('f.md', { reads: ['f.md'] }) }],
  ['not a file that no step writes', [], { r: { reads: ['f.md'] }, w: writing('g.md') }],
]);

test('an unknown key is an error only if it is one slip from a real one', () => {
  const { findings } = lint(workflow({ a: { promt: 'hi', owner: 'me' } }));
  expect(findings.map(({ severity }) => severity)).toEqual(['error', 'warn']);
});

test('many writers of one file get findings in proportion, and each is named', () => {
  const steps = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`s${index}`, writing('f.md')]));
  const pairs = found('HIDDEN_EDGE', steps);
  expect(pairs.length).toBeLessThan(400);
  expect(new Set(pairs.flatMap((pair) => pair.split(' '))).size).toBe(200);
});

describe('allow', () => {
  const allow = (rule) => ({ allow: { [rule]: 'known' } });

  test('silences one rule on one step', () => {
    const step = { kind: 'verifier', fanOut: { over: 'x' } };
    const { findings } = lint(workflow({ a: { ...step, ...allow('SELF_GRADING') }, b: step }));
    expect(brief(findings)).toEqual(['SELF_GRADING b', 'BAD_FAN_OUT a', 'BAD_FAN_OUT b']);
  });

  test.each([
    ['a fake edge', workflow({ a: {}, b: {} }, ['a>b', allow('FAKE_EDGE')])],
    ['a field from the caller', workflow({ a: io('', 'x'), b: { ...io('x'), ...allow('FORGOTTEN_EDGE') } })],
  ])('keeps repair away from %s', (_, allowed) => {
    expect(lint(allowed)).toMatchObject({ findings: [], repairs: [] });
  });
});
