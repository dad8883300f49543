import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ancestorsOf, criticalPath, effectOf, isRoot, unsuppliedInputs } from '../src/index.js';
import { graphOf, ids, refusal, specText } from './helpers.js';

const x = { x: 'string' };
const back = (from, to, more = {}) => ({ from, to, loop: { max: 2 }, ...more });

describe('ranks', () => {
  test('a step is one wave after its latest source, in spec order', () => {
    const graph = graphOf(['d', 'c', 'b', 'a'], ['a>b', 'b>d', 'a>d']);
    expect(graph.waves.map(ids)).toEqual([['c', 'a'], ['b'], ['d']]);
    expect(ids(criticalPath(graph))).toEqual(['a', 'b', 'd']);
    expect(ids(criticalPath(graph, ({ id }) => (id === 'c' ? 9 : 1)))).toEqual(['c']);
    expect(ids(ancestorsOf([graph.vertices[0]]))).toEqual(['b', 'a']);
  });

  test('equal the longest path, in any graph', () => {
    const end = fc.nat(9);
    const property = fc.property(fc.array(fc.tuple(end, end), { maxLength: 30 }), (pairs) => {
      const edges = pairs.filter(([from, to]) => from > to);
      const longest = (step) =>
        Math.max(0, ...edges.filter(([, to]) => to === step).map(([from]) => longest(from) + 1));
      const steps = [...Array(10).keys()];
      const graph = graphOf(
        steps.map(String),
        edges.map((edge) => edge.join('>')),
      );
      expect(graph.vertices.map(({ rank }) => rank)).toEqual(steps.map(longest));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('what an edge is', () => {
  test.each([
    ['data', { out: x }, { carries: ['x'] }, { in: x }],
    ['data', { kind: 'gate', in: x }, { carries: ['x'] }, { in: x }],
    ['fake', { out: x }, {}, { in: x }],
    ['fake', { out: x }, { carries: ['x'] }, {}],
    ['fake', {}, { carries: ['x'] }, { in: x }],
    ['fake', { kind: 'verifier' }, {}, { kind: 'verifier' }],
    ['fake', { kind: 'verifier', in: x }, {}, { in: { other: 'string' } }],
    ['fake', { writes: ['a.ts'] }, {}, { writes: ['a.ts'] }],
    ['order', {}, { order: 'why' }, {}],
    ['when', {}, { when: { field: 'x', exists: true } }, {}],
    ['join', {}, {}, { join: 'all' }],
    ['barrier', { kind: 'gate' }, {}, {}],
    ['barrier', {}, {}, { integrate: true }],
    ['barrier', {}, {}, { writes: ['api:stripe'] }],
    ['verifier', {}, {}, { kind: 'verifier' }],
    ['verifier', { kind: 'verifier' }, {}, {}],
    ['verifier', { kind: 'verifier', in: x }, {}, { in: x }],
    ['reads', { writes: ['src'] }, {}, { reads: ['src/a.ts'] }],
  ])('%s: %j, %j, %j', (meaning, a, edge, b) => {
    const steps = [
      { id: 'a', ...a },
      { id: 'b', ...b },
    ];
    const [link] = graphOf(steps, [{ from: 'a', to: 'b', ...edge }]).links;
    expect(link.reason ?? link.kind).toBe(meaning);
  });

  test('repeats count once, and pool what they carry', () => {
    const both = { x: 'string', y: 'string' };
    const steps = [
      { id: 'a', out: both },
      { id: 'b', in: both },
    ];
    const edges = ['x', 'y'].map((field) => ({ from: 'a', to: 'b', carries: [field] }));
    expect(graphOf(steps, edges).links).toMatchObject([{ edgeIndexes: [0, 1], fields: ['x', 'y'] }]);
  });

  test('a join counts neither order edges nor gates, and a when only if every edge has one', () => {
    const steps = ['a', 'b', 'c', { id: 'gate', kind: 'gate' }, { id: 'z', join: 'any' }];
    const when = (from) => ({ from, to: 'z', when: { field: 'x', exists: true } });
    const counted = (edges) => graphOf(steps, edges).links.map((link) => link.counted);
    const mixed = ['a>z', { from: 'b', to: 'z', order: 'why' }, when('c'), 'gate>z'];
    expect(counted(mixed)).toEqual([true, false, false, false]);
    expect(counted([when('a'), when('b')])).toEqual([true, true]);
  });

  test('a step that only waits is still a root', () => {
    const edges = [{ from: 'a', to: 'b', order: 'why' }, 'b>c', back('c', 'a')];
    const { vertices } = graphOf(['a', { id: 'b', in: x }, 'c'], edges);
    expect(vertices.map(isRoot)).toEqual([true, true, false]);
    expect(vertices.map(unsuppliedInputs)).toEqual([[], ['x'], []]);
  });

  test('writing an outside resource is irreversible unless the step says otherwise', () => {
    const steps = [{ writes: ['C:/out'] }, { writes: ['api:x'] }, { writes: ['api:x'], effect: 'idempotent' }];
    const { spec } = graphOf(steps.map((step, index) => ({ id: `s${index}`, ...step })));
    expect(spec.nodes.map(effectOf)).toEqual(['none', 'irreversible', 'idempotent']);
  });
});

describe('loops', () => {
  const steps = ['a', 'b', 'c', 'd'];
  const chain = ['a>b', 'b>c', 'c>d'];

  test('span the steps between their ends, nest, and change no rank', () => {
    const graph = graphOf([...steps, 'aside'], [...chain, 'b>aside', back('c', 'b'), back('d', 'a'), back('b', 'b')]);
    expect(graph.loops.map(({ region }) => ids(region).join(''))).toEqual(['abcd', 'bc', 'b']);
    expect(graph.waves).toHaveLength(4);
  });

  test('from one source are one loop', () => {
    expect(graphOf(steps, [...chain, back('d', 'a'), back('d', 'c')]).loops).toHaveLength(1);
  });

  test.each([
    [[back('a', 'c')], "'a' does not wait for 'c'"],
    [[back('c', 'a'), back('d', 'b')], "the loops from 'd' and 'c' partly overlap"],
    [[back('c', 'a', { when: { check: 'unit' } })], "'c' has no check 'unit'"],
    [['d>ship', back('ship', 'c')], "would repeat the irreversible step 'ship'"],
    [['d>b'], 'cycle: b -> c -> d -> b'],
    [['a>a'], "'a' cannot wait for itself"],
    [['a>shop'], "no step has the id 'shop'; did you mean 'ship'?"],
  ])('%j is refused', (edges, message) => {
    const text = specText([...steps, { id: 'ship', effect: 'irreversible' }], [...chain, ...edges]);
    expect(refusal(text).message).toContain(message);
  });
});

test('two steps cannot share an id', () => expect(refusal(specText(['a', 'a'])).message).toContain('two steps have'));

describe('edges: auto', () => {
  const wires = (steps) => graphOf(steps, 'auto').spec.edges.map((e) => `${e.from}>${e.to} ${e.carries.join(' ')}`);

  test('wires each input to every other step that outputs it', () => {
    const steps = [
      { id: 'a', in: { arg: 'string' }, out: x },
      { id: 'b', out: { ...x, y: 'int' } },
      { id: 'c', in: { ...x, y: 'int' }, out: x },
    ];
    expect(wires(steps)).toEqual(['a>c x', 'b>c x y']);
  });

  test('sends what a gate approves through the gate, except to the steps that it waits for', () => {
    const steps = [
      { id: 'make', out: x },
      { id: 'review', in: x, out: { verdict: 'string' } },
      { id: 'gate', kind: 'gate', in: { ...x, verdict: 'string' } },
      { id: 'ship', in: { ...x, approved: 'boolean' } },
    ];
    expect(wires(steps)).toEqual(['make>review x', 'make>gate x', 'review>gate verdict', 'gate>ship x approved']);
  });

  test('says when a cycle is of its making', () => {
    const steps = ['a', 'b'].map((id) => ({ id, in: x, out: x }));
    expect(refusal(specText(steps, 'auto')).message).toContain('They come from edges: auto');
  });
});
