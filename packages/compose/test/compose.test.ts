import { expect, test } from 'vitest';
import {
  allOrNothing,
  approval,
  conditional,
  definePackage,
  gate,
  loop,
  nonBlocking,
  parallel,
  sequential,
  step,
  workflow,
} from '../src/index.js';

const specOf = (body, declared = {}, knobs = {}) =>
  workflow({ name: 'w', ...declared }, () => body).compile(knobs).spec;
const arrows = ({ edges }) => edges.map(({ from, to }) => `${from}>${to}`);
const gives = (name, field, type = 'string') => step(name, { out: { [field]: type } });
const reads = (name, field, type = 'string') => step(name, { in: { [field]: type } });

test('a parallel branch keeps all its steps, and what follows waits for each branch', () => {
  const branch = (name) =>
    definePackage({ name, out: { [name]: 'string' } }, () => sequential(step('a', {}), gives('b', name)));
  const spec = specOf(
    sequential(parallel(branch('x'), branch('y')), step('end', { in: { x: 'string', y: 'string' } })),
  );
  expect(arrows(spec)).toEqual(['x/a>x/b', 'y/a>y/b', 'x/b>end', 'y/b>end']);
  expect(spec.nodes.at(-1).join).toBe('all');
});

test('a loop keeps its limits, and sends feedback to each first step of its body', () => {
  const body = sequential(parallel(step('a', {}), step('b', {})), step('c', {}), nonBlocking(step('d', {})));
  const back = specOf(loop(body, approval('ok'), { max: 7, noProgress: 2 })).edges.filter((edge) => edge.loop);
  const edge = {
    from: 'ok',
    carries: ['note'],
    when: { field: 'approved', equals: false },
    loop: { max: 7, noProgress: 2 },
  };
  expect(back).toEqual([
    { ...edge, to: 'a' },
    { ...edge, to: 'b' },
  ]);
});

test('a role gives a tier, which a step can override', () => {
  const steps = [{ role: 'archivist' }, { role: 'builder' }, { role: 'builder', model: 'cheap' }];
  const { nodes } = specOf(parallel(...steps.map((keys, index) => step(`s${index}`, { prompt: 'Go.', ...keys }))));
  expect(nodes.map(({ model }) => model)).toEqual(['cheap', 'strong', 'cheap']);
});

const tuned = definePackage(
  {
    name: 'tuned',
    knobs: {
      depth: { description: 'How deep', default: 1, bounds: [1, 2] },
      tone: { description: 'How it sounds', default: 'dry', bounds: ['dry'], expandable: true },
    },
    memory: { notes: { kind: 'log', description: 'Notes' } },
  },
  ({ knobs, memory }) => step('go', { prompt: `${knobs.depth} ${knobs.tone}`, writes: [memory.notes] }),
);

test('each copy of a package has its own ids and knobs, and a knob changes its steps', () => {
  const twice = workflow({ name: 'w' }, () =>
    sequential(tuned, tuned.configure({ name: 'again', knobs: { depth: 2 } })),
  );
  const { spec, knobs, memory } = twice.compile({ 'tuned/tone': 'warm' });
  expect(spec.nodes.map(({ id, prompt }) => `${id}: ${prompt}`)).toEqual(['tuned/go: 1 warm', 'again/go: 2 dry']);
  expect(knobs['tuned/tone'].bounds).toEqual(['dry', 'warm']);
  expect(memory.notes.path).toBe('.edgewise/memory/notes.md');
  expect(twice.compile({ 'tuned/depth': '2' }).spec.nodes[0].prompt).toBe('2 dry');
});

const needs = definePackage({ name: 'needs', requires: ['built'] }, () => step('use', {}));
const makes = definePackage({ name: 'makes', produces: ['built'] }, () => step('make', {}));
const flag = gives('flag', 'on', 'boolean');

test('a contract is met by what comes before, on every route', () => {
  expect(arrows(specOf(sequential(makes, needs)))).toEqual(['makes/make>needs/use']);
  const both = conditional('c', 'on', { true: makes, false: makes.configure({ name: 'too' }) });
  expect(arrows(specOf(sequential(flag, both, needs)))).toContain('c>needs/use');
});

test.each([
  ["requires 'built'", () => specOf(sequential(needs, makes))],
  ["requires 'built'", () => specOf(parallel(makes, needs))],
  ["requires 'built'", () => specOf(sequential(nonBlocking(makes), needs))],
  [
    "requires 'built'",
    () => specOf(sequential(flag, conditional('c', 'on', { true: makes, false: sequential() }), needs)),
  ],
  [
    "two steps would be named 'makes/make'",
    () => specOf(sequential(flag, conditional('c', 'on', { true: makes, false: makes }))),
  ],
  ['exactly these cases: true, false', () => specOf(sequential(flag, conditional('c', 'on', { true: makes })))],
  ['must be a boolean or a choice', () => specOf(sequential(gives('a', 'x'), conditional('c', 'x', {})))],
  [
    "'b' reads 'nmae', which nothing before it supplies",
    () => specOf(sequential(gives('a', 'name'), reads('b', 'nmae'))),
  ],
  ["reads 'x' as int, but 'a' outputs it as string", () => specOf(sequential(gives('a', 'x'), reads('b', 'x', 'int')))],
  ["'p' promises 'x'", () => specOf(definePackage({ name: 'p', out: { x: 'string' } }, () => step('a', {})))],
  [
    "'p/b' reads 'x'",
    () =>
      specOf(
        sequential(
          gives('a', 'x'),
          definePackage({ name: 'p' }, () => reads('b', 'x')),
        ),
      ),
  ],
  ["both output 'x'", () => specOf(parallel(gives('a', 'x'), gives('b', 'x')))],
  ['takes one of 1, 2', () => tuned.configure({ knobs: { depth: 3 } })],
  ['takes one of 1, 2', () => specOf(tuned, {}, { 'tuned/depth': 3 })],
  ['takes a number', () => specOf(tuned, {}, { 'tuned/depth': 'deep' })],
  ["has no knob 'depth'; it has tuned/depth", () => specOf(tuned, {}, { depth: 2 })],
  ['declares as memory', () => specOf(step('a', { writes: ['.edgewise/memory/x.md'] }))],
  ['another kind', () => specOf(tuned, { memory: { notes: { kind: 'kv', description: '' } } })],
  ['has {{x}}', () => specOf(step('a', { prompt: '{{x}}' }))],
  ["'a' has the unknown key 'comand'", () => specOf(step('a', { comand: ['x'] }))],
  ['at most one body', () => specOf(step('a', { command: ['x'], prompt: 'y' }))],
  ['cannot be non-blocking', () => specOf(nonBlocking(approval('ok')))],
  ['Ask before or after it', () => specOf(allOrNothing('keep', approval('ok')))],
  ['no step to repeat', () => specOf(loop(sequential(), gate('g', { command: ['x'] }), { max: 2 }))],
])('composing refuses: %s', (message, compose) => {
  expect(compose).toThrow(expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }));
});
