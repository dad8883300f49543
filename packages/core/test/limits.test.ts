import { expect, test } from 'vitest';
import { buildGraph, criticalPath, descendantsOf, LIMITS, parseSpec } from '../src/index.js';
import { refusal, specText } from './helpers.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const bareStep = (id) => ({ id, label: id, kind: 'worker' as const, in: {}, out: {} });

function chain(length, extraEdges = []) {
  const edges = times(length - 1, (index) => ({ from: `s${index}`, to: `s${index + 1}`, carries: [] }));
  const nodes = times(length, (index) => bareStep(`s${index}`));
  return { version: 1 as const, name: 'chain', nodes, edges: [...edges, ...extraEdges] };
}

const aliasBomb = times(12, (level) => {
  const items = times(10, () => (level === 0 ? 'x' : `*a${level - 1}`));
  return `x-${level}: &a${level} [${items.join(', ')}]`;
}).join('\n');

test.each([
  ['size', () => `# ${'x'.repeat(LIMITS.specBytes)}`, '16 MiB'],
  ['steps', () => `name: a\nnodes:\n${'- a\n'.repeat(LIMITS.steps + 1)}`, 'at most 50000 steps'],
  ['steps, before the end is read', () => `nodes:\n${'- a\n'.repeat(LIMITS.steps + 5)}[`, 'at most 50000 steps'],
  ['aliases', () => aliasBomb, 'aliases'],
  ['an alias inside its anchor', () => 'name: &a [*a]', '*a'],
  ['nesting', () => `name: ${'['.repeat(100_000)}`, 'at most 64 levels'],
  ['fan-out', () => specText([{ id: 'a', fanOut: { over: 'x', cap: 100_001 } }]), 'at most 100000 instances'],
  ['glob length', () => specText([{ id: 'a', writes: ['x'.repeat(1025)] }]), 'at most 1024 characters'],
  ['braces', () => specText([{ id: 'a', writes: ['{a,b}'.repeat(40)] }]), 'at most 256 paths'],
  [
    'wires of edges: auto',
    () =>
      specText(
        times(800, (index) => ({ id: `s${index}`, in: { x: 'int' }, out: { x: 'int' } })),
        'auto',
      ),
    'at most 500000 inputs',
  ],
])('the limit on %s is refused by name', (_, text, message) => expect(refusal(text()).message).toContain(message));

test('twenty problems are shown, and the rest are mentioned', () => {
  const { problems } = refusal(specText(times(30, (index) => ({ id: index }))));
  expect(problems).toHaveLength(21);
  expect(problems.at(-1)?.message).toBe('only the first 20 problems are shown');
});

test('a great many problems do not overflow the stack', () => {
  const text = `name: a\nnodes: [{ id: a, writes: [${'1,'.repeat(150_000)}] }]`;
  expect(refusal(text).message).toContain('nodes.0.writes.0 must be text');
});

test('the longest chain allowed needs no recursion', () => {
  const graph = buildGraph(chain(LIMITS.steps));
  expect(graph.waves).toHaveLength(LIMITS.steps);
  expect(criticalPath(graph)).toHaveLength(LIMITS.steps);
  expect(descendantsOf(graph.waves[0]).size).toBe(LIMITS.steps - 1);
});

test('a long cycle is shown in brief', () => {
  const spec = chain(LIMITS.steps, [{ from: `s${LIMITS.steps - 1}`, to: 's0', carries: [] }]);
  expect(() => buildGraph(spec)).toThrow('s19 -> (49980 more) -> s0');
});

test('a long list that is not the steps is no concern of the step limit', () => {
  const text = `name: a\nnodes: [{ id: a }]\nx-data:\n${'- a\n'.repeat(LIMITS.steps + 5)}`;
  expect(parseSpec(text).spec.nodes).toHaveLength(1);
});

test('a step that reads the files of very many others is judged edge by edge', () => {
  const writers = times(20_000, (index) => ({ ...bareStep(`s${index}`), writes: [`out/${index}.md`] }));
  const reader = { ...bareStep('reader'), reads: writers.slice(1).flatMap(({ writes }) => writes) };
  const edges = writers.map(({ id }) => ({ from: id, to: 'reader', carries: [] }));
  const { links } = buildGraph({ version: 1, name: 'gather', nodes: [...writers, reader], edges });
  expect(links.filter(({ kind }) => kind === 'fake').map(({ from }) => from.id)).toEqual(['s0']);
});
