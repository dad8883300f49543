import { spawnSync } from 'node:child_process';
import { parseSpec, specText } from '@edgewise/core';
import { expect, test } from 'vitest';
import { formatOf, readWorkflows } from '../src/index.js';
import { agent, BUILD, factory, fn, gate } from './systems.js';

const read = async (text) => (await readWorkflows(text, 'w.json'))[0];
const wavesOf = ({ workflow }) => workflow.graph.waves.map((wave) => wave.map(({ id }) => id).join(' '));
const messagesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');

test('is told from a spec', () => {
  expect(formatOf(BUILD)).toBe('factory');
  expect(formatOf('{"name": "w", "start_node": "a", "nodes": [{"id": "a"}], "edges": []}')).toBeUndefined();
});

test('keeps its order, with background nodes to one side, and is written as a spec that means the same', async () => {
  const reading = await read(BUILD);
  expect(wavesOf(reading).join(', ')).toBe(
    'fork, stack pitfalls, join, researched, strategist, signoff, diary builder, built, qa, health review, qa_done, checked, precheck, finalize precheck_halt, archive',
  );
  const { spec, graph } = reading.workflow;
  expect(graph.links.filter(({ kind }) => kind === 'fake')).toEqual([]);
  expect(reading).toMatchObject({ findings: [], runnable: true });
  expect(parseSpec(specText(spec)).spec).toEqual(spec);
});

test('only the first plain edge is taken, and what is left out is named', async () => {
  const reading = await read(factory({ a: fn('a'), b: fn('b'), c: fn('c') }, ['a b', 'a c'], { task: 'newer' }));
  expect(wavesOf(reading)).toEqual(['a', 'b']);
  expect(messagesOf(reading)).toMatch(/leads to 'c'[\s\S]*from 'a' to 'c' is never taken/);
});

test("a fork's branch of several nodes is followed to the join's source", async () => {
  const nodes = {
    fork: { _type: 'ForkNode', targets: ['a', 'b'] },
    a: fn('a'),
    a2: fn('a2'),
    b: fn('b'),
    join: { _type: 'JoinNode', sources: ['a2', 'b'] },
  };
  expect(wavesOf(await read(factory(nodes, ['fork join', 'a a2'])))).toEqual(['fork', 'a b', 'a2', 'join']);
});

test('a background node is waited for by one that reads its file', async () => {
  const nodes = { a: fn('a'), b: fn('b', { blocking: false, writes: ['x'] }), c: fn('c', { reads: ['x'] }) };
  expect(wavesOf(await read(factory(nodes, ['a b', 'b c'])))).toEqual(['a', 'b', 'c']);
});

test('finds a read that nothing earlier writes, and two branches that write one file', async () => {
  const nodes = {
    fork: { _type: 'ForkNode', targets: ['a', 'b'] },
    a: fn('a', { writes: ['x'] }),
    b: fn('b', { writes: ['x'], reads: ['y'] }),
    end: fn('end', { reads: ['x'], writes: ['y'] }),
  };
  const { findings } = await read(factory(nodes, ['fork end']));
  expect(findings.map(({ rule, nodes }) => [rule, ...nodes].join(' '))).toEqual([
    'HIDDEN_EDGE a b',
    'READ_BEFORE_WRITE b',
  ]);
});

test.each([
  ['echo PASS', 'proceed'],
  ['echo proceed now', 'proceed'],
  [`echo '{"passed": true}'`, 'proceed'],
  [`echo '{"passed": false}'`, 'halt'],
  ['echo pass; exit 1', 'halt'],
  ['echo fail; echo pass', 'halt'],
  ['true', 'halt'],
  ['echo null', 'halt'],
  ['echo "reloop: add tests"', 'reloop', 'add tests'],
  ['no-such-program', undefined],
  ['kill -9 $$', undefined],
])('the command gate `%s` gives %s', async (evaluator_command, verdict, feedback = expect.any(String)) => {
  const [step] = (await read(factory({ ok: gate('fn', { evaluator_command }) }, []))).workflow.spec.nodes;
  const { status, stdout } = spawnSync(step.command[0], step.command.slice(1), { encoding: 'utf8' });
  expect(status === 0 ? JSON.parse(stdout) : undefined).toEqual(verdict && { verdict, feedback });
  expect(step.accept).toEqual({ field: 'verdict', in: ['proceed'] });
});

test("an agent's post_checks are checks, and its role gives its defaults", async () => {
  const path = import.meta.filename;
  const post_checks = [
    { path, min_size: 10, must_contain: ['-x', 'post_checks'] },
    { path, must_exist: false, min_size: 1e9, must_contain: ['two'.repeat(2)] },
  ];
  const [step] = (await read(factory({ a: agent('builder', { post_checks }) }, []))).workflow.spec.nodes;
  expect(step).toMatchObject({ model: 'strong', timeout: 1200 });
  const results = step.checks.map(({ id, command: [program, ...args] }) => `${id} ${spawnSync(program, args).status}`);
  expect(results).toEqual(['exists-1 0', 'size-1 0', 'contains-1 0', 'size-2 1', 'contains-2 1']);
});

test.each([
  ['SelectionNode', { a: { _type: 'SelectionNode' } }, []],
  ["'maybe' is not proceed", { a: gate('agent'), b: fn('b') }, ['a b maybe']],
  ['can only go back', { a: gate('agent'), b: fn('b') }, ['a b reloop', 'b a']],
])('is not runnable: %s', async (reason, nodes, edges) => {
  const reading = await read(factory(nodes, edges));
  expect(reading.runnable).toBe(false);
  expect(messagesOf(reading)).toContain(reason);
});

test.each([
  ["no node 'c'", ['a c']],
  ['cycle', ['a b', 'b a']],
])('is refused at its line: %s', async (cause, edges) => {
  await expect(read(factory({ a: fn('a'), b: fn('b') }, edges))).rejects.toThrow(
    new RegExp(`^w\\.json:\\d\\d:\\d+: .*${cause}`),
  );
});
