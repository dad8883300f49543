import { expect, test } from 'vitest';
import { lint, safeRepair } from '../src/index.js';
import { brief, edgesOf, io, parseData, workflow } from './helpers.js';

const repaired = (steps, ...edges) => edgesOf(safeRepair(workflow(steps, ...edges)).graph);

test('takes an input from the nearest ancestor that outputs it', () => {
  const steps = { far: io('', 'x'), near: io('x', 'x'), other: io('x'), use: io('x') };
  expect(repaired(steps, 'far>near x', 'near>other x', 'other>use')).toContain('near>use x');
});

test('does not choose between two suppliers, so the finding stays', () => {
  const result = safeRepair(workflow({ a: io('', 'x'), b: io('', 'x'), use: io('x') }));
  expect(result.repairs).toEqual([]);
  expect(brief(result.findings)).toEqual(['FORGOTTEN_EDGE b use']);
});

test('adds only one of two edges that would close a cycle', () => {
  expect(repaired({ a: io('y', 'x'), b: io('x', 'y') })).toEqual(['a>b x']);
});

test('a wait for a gate that was indirect becomes an order edge', () => {
  const steps = { gate: { kind: 'gate' }, first: {}, second: {} };
  expect(repaired(steps, 'gate>first', 'first>second')).toEqual(['gate>first', 'gate>second (order)']);
});

test('a step behind a condition stays on its route', () => {
  const steps = { route: io('', 'v'), first: {}, second: {} };
  const edges = repaired(steps, ['route>first', { when: { field: 'v', equals: 'go' } }], 'first>second');
  expect(edges).toEqual(['route>first', 'first>second (order)']);
});

test('a loop keeps its steps', () => {
  const back = ['test>edit', { when: { field: 'v', equals: 'fail' }, loop: { max: 3 } }];
  const { graph } = safeRepair(workflow({ edit: {}, build: {}, test: io('', 'v') }, 'edit>build', 'build>test', back));
  expect(graph.loops[0].region.size).toBe(3);
});

test('a file is still read before it is changed, when run or saved', () => {
  const chain = workflow({ backup: { reads: ['db.sql'] }, migrate: { writes: ['db.sql'] } }, 'backup>migrate');
  expect(edgesOf(lint(chain).repaired)).toEqual([]);
  expect(edgesOf(safeRepair(chain).graph)).toEqual(['backup>migrate (order)']);
});

test('a wrong expects is left for its author', () => {
  const steps = { a: io('', 'x'), b: {}, use: { ...io('x'), expects: 5 } };
  expect(safeRepair(workflow(steps, 'a>use x', 'b>use')).graph.byId.get('use').step.expects).toBe(5);
});

test('the workflow that is given is not changed', () => {
  const given = workflow({ a: io('', 'x'), b: {}, use: { ...io('x'), expects: 1 } }, 'a>b', 'b>use');
  const before = structuredClone(given.spec);
  expect(safeRepair(given).repairs).not.toEqual([]);
  expect(given.spec).toEqual(before);
});

test('a chain too deep for recursion is repaired', () => {
  const size = 12_000;
  const nodes = Array.from({ length: size }, (_, index) => ({ id: `s${index}`, ...(index ? io('x') : io('', 'x')) }));
  const edges = nodes.slice(1).map(({ id }, index) => ({ from: `s${index}`, to: id }));
  expect(lint(parseData({ name: 'deep', nodes, edges }))).toMatchObject({ layersBefore: size, layersAfter: 2 });
});
