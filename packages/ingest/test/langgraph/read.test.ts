import { describe, expect, test } from 'vitest';
import { formatOf, readWorkflows } from '../../src/index.js';
import { IMPORTS, readGraph, script } from './graphs.js';

const route = (from, body, targets = '') =>
  `.addConditionalEdges(${from === '^' ? 'START' : `'${from}'`}, (s) => ${body}, ${targets})`;
const writes = (key, from = 'q') => `(s) => ({ ${key}: s.${from} })`;
const found = async (...given) => (await readGraph(script(...given))).found;

describe('joins', () => {
  test.each([
    ['unequal branches', '^a ^b bc ad cd de', '', ['error DOUBLE_JOIN d']],
    ['a shortcut', '^a ab bc ac', '', ['error DOUBLE_JOIN c']],
    ['an edge beside an array join', '^a ^b bc ad acd', '', ['error DOUBLE_JOIN d']],
    ['branches that a router starts together', 'bc ad cd', route('^', "['a', 'b']"), ['error DOUBLE_JOIN d']],
    ['a branch that is sometimes longer', '^a ^b ad cd', route('b', "s.q ? 'c' : 'd'"), ['warn DOUBLE_JOIN d']],
    ['a branch that loops', '^a ^b ad', route('b', "s.q ? 'b' : 'd'"), ['warn DOUBLE_JOIN d']],
    ['unequal branches in a loop', '^a ab ac cd be de', route('e', "s.q ? 'a' : END"), ['error DOUBLE_JOIN e']],
    ['equal branches', '^a ^b ac bc', '', []],
    ['equal branches in a loop', '^a ab ac bd cd', route('d', "s.q ? 'a' : END"), []],
    ['exclusive branches', 'bc ad cd', route('^', "s.q ? 'a' : 'b'"), []],
    [
      'routers that poll',
      '^a ^b bc',
      `.addNode('d', () => ({}))${route('a', "s.x ? 'd' : END")}${route('c', "s.x ? 'd' : END")}`,
      [],
    ],
    ['an array over mapped choices', 'abc', route('^', 's.q ? "l" : "r"', '{ l: "a", r: "b" }'), ['error DEAD_JOIN c']],
    ['an array over choices that may be both', 'abc', route('^', 's.q', '["a", "b"]'), []],
    ['an array that a loop fills', '^d ad abc', route('d', "s.q ? 'a' : 'b'"), []],
  ])('%s', async (_, edges, more, expected) => {
    expect(await found(edges, { more })).toEqual(expected);
  });

  test('the fix is an array join, unless a branch may not run', async () => {
    const fix = async (...given) => (await readGraph(script(...given))).findings[0];
    expect(await fix('^a ^b bc ad cd')).toMatchObject({
      line: 16,
      fix: expect.stringContaining('addEdge(["a", "c"], "d")'),
    });
    expect((await fix('^a ^b ad cd', { more: route('b', "s.q ? 'c' : END") })).fix).toContain('defer: true');
  });

  test("a node's Command is a route", async () => {
    const nodes = { a: "(s) => new Command({ goto: s.q ? 'b' : 'c' }), { ends: ['b', 'c'] }" };
    expect(await found('^a bcd', { nodes })).toEqual(['error DEAD_JOIN d']);
  });
});

describe('concurrent writes', () => {
  test.each([
    ['a merging reducer', writes('log'), writes('log'), []],
    ['a status with an overwriting reducer', "() => ({ last: 'a' })", "() => ({ last: 'b' })", []],
    [
      'a catch block',
      '(s) => { try { return { y: f(s.q) } } catch (x) { return { x } } }',
      writes('x'),
      ['warn HIDDEN_EDGE a b'],
    ],
    ['the state spread back', '(s) => ({ ...s, x: 1 })', '(s) => ({ ...s, y: 1 })', ['warn HIDDEN_EDGE a b']],
    ['a Command', '() => new Command({ update: { x: 1 } })', writes('x'), ['error HIDDEN_EDGE a b']],
  ])('%s', async (_, a, b, expected) => {
    expect(await found('^a ^b', { nodes: { a, b } })).toEqual(expected);
  });

  test('branches that write in different supersteps do not clash', async () => {
    expect(await found('^a ^b bc', { nodes: { a: writes('x'), c: writes('x', 'log') } })).toEqual([]);
  });

  test('the copies that Send starts', async () => {
    const { found, spec } = await readGraph(
      script('', { nodes: { a: writes('x') }, more: route('^', "s.y.map((q) => new Send('a', { q }))") }),
    );
    expect(found).toEqual(['error HIDDEN_EDGE a']);
    expect(spec.nodes[0].fanOut).toEqual({ over: 'y' });
  });

  test.each([
    'const State = { channels: { x: null, log: { value: (a, b) => a.concat(b) } } };',
    'const Base = Annotation.Root({ x: Annotation<string> }); const State = Annotation.Root({ ...Base.spec });',
    "import { z } from 'zod'; const State = z.object({ x: z.string().optional(), log: z.array(z.string()).register(r, {}) });",
  ])('%s', async (state) => {
    const both = '() => ({ x: 1, log: [] })';
    const { findings } = await readGraph(script('^a ^b', { state, nodes: { a: both, b: both } }));
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("write 'x' in")]);
  });
});

describe('needless waits', () => {
  const MODEL =
    "import { ChatOpenAI } from '@langchain/openai'; const model = new ChatOpenAI({ apiKey: process.env.KEY });";
  const between = async (a, b, top = '', more = '') => {
    const { found, spec } = await readGraph(script('^a ab', { nodes: { a, b }, top, more }));
    return { found, edge: spec.edges[0] };
  };

  test.each([
    ['plain functions', writes('x'), '({ q }) => ({ y: q })', ''],
    [
      'model calls',
      'async (s, config) => { const m = await model.invoke(s.q, config); return { x: m.content } }',
      writes('y'),
      MODEL,
    ],
    [
      'a helper that is given the state',
      writes('x'),
      '(s) => ({ y: f(s) })',
      'function f(t) { const { q } = t; return q }',
    ],
    ['a factory', 'make()', writes('y'), `const make = () => ${writes('x')};`],
    ['a method', 'new Steps().go', writes('y'), 'class Steps { go(s) { return { x: s.q } } }'],
  ])('%s', async (_, a, b, top) => {
    expect((await between(a, b, top)).found).toEqual(['error FAKE_EDGE a b']);
  });

  test.each([
    ['a read in a helper', writes('x'), '(s) => ({ y: f(s) })', 'const f = (t) => t["x"];', { carries: ['x'] }],
    ['the whole state', writes('x'), '(s) => ({ y: JSON.stringify(s) })', '', { order: "'b' uses the whole state" }],
    ['one key', writes('log'), writes('log'), '', { order: "both write 'log'" }],
    ['an overwritten input', writes('x'), writes('q'), '', { order: expect.stringContaining('reads first') }],
    [
      'a guard',
      '(s) => { if (!s.q) throw new Error(); return { x: 1 } }',
      writes('y'),
      '',
      { order: "'a' can stop the run" },
    ],
    [
      'a change in place',
      '({ z }) => { z.push(1); return { x: 1 } }',
      writes('y', 'z'),
      '',
      { order: expect.stringContaining('in place') },
    ],
    [
      'an update built by steps',
      '() => { const u = { z: 1 }; u.x = 1; return u }',
      writes('y', 'x'),
      '',
      { order: expect.stringContaining('could not be read') },
    ],
    [
      'an interrupt',
      '() => ({ x: interrupt(1) })',
      writes('y'),
      "import { interrupt } from '@langchain/langgraph';",
      { order: "the run pauses at 'a'" },
    ],
    [
      'storage',
      'async (s) => ({ x: await save(s.q) })',
      writes('y'),
      "import { save } from 'db';",
      { order: 'no dependency detected' },
    ],
    [
      'a shared variable',
      '(s) => { seen.push(s.q); return { x: 1 } }',
      '() => ({ y: seen.length })',
      'const seen = [];',
      { order: 'no dependency detected' },
    ],
    ['the store', '(s, c) => ({ x: c.store.put(s.q) })', writes('y'), '', { order: 'no dependency detected' }],
  ])('%s is a reason to wait', async (_, a, b, top, edge) => {
    expect(await between(a, b, top)).toMatchObject({ found: [], edge });
  });

  test('handing the state back is no dependency, unless a reducer merges it', async () => {
    const nodes = { a: '(s) => ({ ...s, x: s.q })', b: '(s) => ({ ...s, y: s.q })' };
    const state = 'const State = { channels: { q: null, x: null, y: null } };';
    expect((await readGraph(script('^a ab', { nodes, state }))).findings).toMatchObject([
      { rule: 'FAKE_EDGE', fix: expect.stringContaining('without ...state') },
    ]);
    expect(await found('^a ab', { nodes })).toEqual([]);
  });

  test('a key from further up is an input only if a fake edge is on its way', async () => {
    const inputs = async (b) =>
      (await readGraph(script('^a ab bc', { nodes: { a: writes('x'), b, c: '(s) => ({ z: s.x + s.y })' } }))).spec
        .nodes[2].in;
    expect(Object.keys(await inputs(writes('y')))).toEqual(['x', 'y']);
    expect(Object.keys(await inputs(writes('y', 'x')))).toEqual(['y']);
  });

  test('a wait that passes through a fake edge is kept', async () => {
    const { spec } = await readGraph(script('^a ab bc', { nodes: { a: writes('x'), b: writes('y'), c: 'unknown' } }));
    expect(spec.edges.at(-1)).toMatchObject({ from: 'a', to: 'c', order: expect.stringContaining('could be read') });
  });
});

test('reads nodes, names and state from other files, and a builder called in statements and loops', async () => {
  const { found, spec, notes } = await readGraph(
    `import * as lg from '@langchain/langgraph';
import { Name, State } from '@/state';
import * as nodes from './nodes/index.js';
export function build() {
  const flow = new lg.StateGraph(State);
  for (const name of [Name.A, Name.B]) flow.addNode(name, nodes[name]);
  (flow as any).addNode({ c: nodes.a }).addEdge('b' as any, 'c');
  [Name.A, Name.B].forEach((name) => flow.addEdge('__start__', name));
  return flow.compile();
}`,
    {
      '/app/tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      '/app/src/state.ts': `${IMPORTS}export enum Name { A = 'a', B = 'b' }\nexport const State = Annotation.Root({ x: Annotation() });`,
      '/app/src/nodes/index.ts': "export * from './a.js'; export { a as b } from './a.js';",
      '/app/src/nodes/a.ts': 'export async function a(s) { return { x: s.x } }',
    },
  );
  expect({ found, notes, name: spec.name }).toEqual({ found: ['error HIDDEN_EDGE a b'], notes: [], name: 'build' });
  expect(spec.edges).toEqual([{ from: 'b', to: 'c', carries: ['x'] }]);
});

test('edges that are added under a condition are not taken to run together', async () => {
  const text = script('^a bc').replace(
    '.compile()',
    "; if (quick) graph.addEdge('a', 'c'); else graph.addEdge('a', 'b')",
  );
  const { found, notes } = await readGraph(text);
  expect([found, notes.length]).toEqual([[], 2]);
});

test('cycles become loops, and one that a spec cannot hold is named', async () => {
  const { spec, notes } = await readGraph(
    script('^a ab', { nodes: { c: writes('x') }, more: route('b', "s.q ? 'a' : 'c'") + route('c', "s.q ? 'b' : END") }),
  );
  expect(spec.edges.filter(({ loop }) => loop)).toMatchObject([{ from: 'b', to: 'a' }]);
  expect(notes).toMatchObject([{ message: expect.stringContaining("from 'c' back to 'b'") }]);
});

test('a death is caught only where nothing can swallow it', async () => {
  const { fates } = await readGraph(script('^a ab bc', { nodes: { b: '() => { try {} catch {} }', c: 'unknown' } }));
  expect(fates().map(({ outcome }) => outcome)).toEqual(['caught', 'unknown', 'unknown']);
});

test('a graph that another file quotes is not claimed', () => {
  const text = script('^a');
  expect(formatOf(text)).toBe('langgraph');
  for (const other of [
    `# Notes\n\`\`\`ts\n${text}\`\`\``,
    `prompt: |\n${text.replace(/^/gm, '  ')}`,
    JSON.stringify({ text }),
  ])
    expect(formatOf(other)).toBeUndefined();
});

test('a BOM and CRLF change nothing', async () => {
  const text = script('^a ^b bc ad cd');
  expect((await readGraph(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).findings).toEqual(
    (await readGraph(text)).findings,
  );
});

test('definitions that lead back to themselves end, and deep nesting is refused', async () => {
  const top = 'const p = r, r = p, o = { ...o }, f = (s) => (s.q ? f(s) : f(s));';
  expect(await found('^a ab bc', { top, nodes: { a: 'p', b: 'f', c: '() => o' } })).toEqual([]);
  const deep = script('^a', { top: `${'('.repeat(50_000)}1${')'.repeat(50_000)};` });
  await expect(readWorkflows(deep, 'deep.ts')).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('nested'),
  });
});

test('reads the function inside a RunnableLambda, unless something is added to it', async () => {
  const top = "import { RunnableLambda } from '@langchain/core/runnables';";
  const a = 'new RunnableLambda({ func: (s) => ({ x: s.q }) })';
  const b = 'RunnableLambda.from((s) => ({ y: s.q }))';
  const foundWith = async (nodes) => (await readGraph(script('^a ab', { top, nodes }))).found;
  expect(await foundWith({ a, b })).toEqual(['error FAKE_EDGE a b']);
  expect(await foundWith({ a, b: `${b}.pipe(other)` })).toEqual([]);
});
