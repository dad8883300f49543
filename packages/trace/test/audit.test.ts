import { parseSpec } from '@edgewise/core';
import { expect, test } from 'vitest';
import { auditRun } from '../src/index.js';
import { failed, finished, started, timeline } from './helpers.js';

const BEGIN = { type: 'run_started', spec: { name: 'w' }, source: 'test' };
const DONE = { type: 'run_finished', ok: true, durationMs: 1 };
const workflowOf = (nodes, edges = []) => parseSpec(JSON.stringify({ name: 'w', nodes, edges }));
const eventsOf = (bodies) => timeline(...[BEGIN, ...bodies].map((body, at) => [at, body]));
const found = (workflow, ...bodies) =>
  auditRun(eventsOf(bodies), workflow).findings.map(({ rule, nodes, capability, paths, field }) =>
    [rule, ...nodes, ...(paths ?? []), capability ?? field ?? []].flat().join(' '),
  );
const capability = (what, name, node?) => ({ type: `capability_${what}`, capability: name, node });
const wrote = (node, paths, rest?) => [
  started(node, rest),
  finished(node, 1, {
    ...rest,
    receipt: { body: 'command', tree: 't' },
    changeset: { commit: node, files: paths.map((path) => ({ path, change: 'added' })) },
  }),
];

test('a gap is a capability that is lost while its step runs, or not back when it starts', () => {
  const workflow = workflowOf([{ id: 'a', uses: ['mcp:x'] }]);
  const [lost, back] = [capability('lost', 'mcp:x'), capability('available', 'mcp:x')];
  expect(found(workflow, lost, started('a'))).toEqual(['CAPABILITY_GAP a mcp:x']);
  expect(found(workflow, started('a'), lost)).toEqual(['CAPABILITY_GAP a mcp:x']);
  expect(found(workflow, lost, back, started('a'), finished('a', 1), lost)).toEqual([]);
  const [first, second] = [0, 1].map((instance) => ({ instance, of: 2 }));
  expect(found(workflow, started('a', first), started('a', second), finished('a', 1, first), lost)).toHaveLength(1);
  expect(auditRun(eventsOf([lost, started('a'), back]).reverse(), workflow).findings).toHaveLength(1);
});

test('capabilities are unused only in a run that reports some use', () => {
  const workflow = workflowOf([{ id: 'a', uses: ['mcp:x'] }, { id: 'b' }]);
  expect(found(workflow, started('a'))).toEqual([]);
  expect(found(workflow, started('a'), capability('invoked', 'mcp:x', 'a'))).toEqual([]);
  expect(found(workflow, capability('invoked', 'mcp:x'), capability('invoked', 'mcp:y'))).toEqual([
    'UNDECLARED_CAPABILITY mcp:y',
  ]);
  expect(found(workflow, capability('invoked', 'mcp:x', 'b'), started('a'))).toEqual([
    'UNUSED_CAPABILITY a mcp:x',
    'UNDECLARED_CAPABILITY b mcp:x',
  ]);
});

test('writes are held against their declaration only where they were observed', () => {
  const workflow = workflowOf([{ id: 'a', writes: ['src/**', 'log.txt', 'api:mail'] }]);
  expect(found(workflow, ...wrote('a', ['src/x/a.ts', 'b.ts']))).toEqual([
    'UNDECLARED_WRITE a b.ts',
    'UNUSED_WRITE a log.txt',
  ]);
  expect(found(workflow, started('a'), failed('a', 1))).toEqual([]);
  expect(auditRun(eventsOf([started('a'), finished('a', 1)]), workflow)).toMatchObject({
    findings: [],
    unobserved: ['a'],
  });
});

test('a file is shared only by writers that nothing orders', () => {
  const nodes = ['a', 'b', 'c'].map((id) => ({ id, writes: ['f'] }));
  const chain = ['ab', 'bc'].map(([from, to]) => ({ from, to, order: 'in turn' }));
  const both = [...wrote('a', ['f']), ...wrote('c', ['f'])];
  expect(found(workflowOf(nodes, chain), ...both)).toEqual([]);
  expect(found(workflowOf(nodes, chain.slice(1)), ...both)).toEqual(['SHARED_WRITE a c f']);
  const instances = [0, 1].flatMap((instance) => wrote('a', ['f'], { instance, of: 2 }));
  expect(found(workflowOf(nodes), ...instances)).toEqual(['SHARED_WRITE a f']);
});

test('a wait costs the time for which its source alone was missing, and a safeguard is never needless', () => {
  const nodes = [
    { id: 'quick', out: { x: 'string' } },
    { id: 'slow', out: { y: 'string' } },
    { id: 'use', in: { x: 'string', y: 'string' } },
  ];
  const edges = [
    { from: 'quick', to: 'use', carries: ['x'] },
    { from: 'slow', to: 'use', carries: ['y'] },
  ];
  const events = timeline(
    [0, BEGIN],
    [0, started('quick')],
    [0, started('slow')],
    [100, finished('quick', 100)],
    [900, finished('slow', 900)],
    [905, started('use')],
    [910, finished('use', 5, { receipt: { body: 'function', unread: ['y'] } })],
  );
  expect(auditRun(events, workflowOf(nodes, edges)).waits).toEqual([
    { from: 'slow', to: 'use', costMs: 800, needless: true },
    { from: 'quick', to: 'use', costMs: 0, needless: false },
  ]);
  const guarded = auditRun(events, workflowOf(nodes.with(1, { ...nodes[1], effect: 'irreversible' }), edges));
  expect(guarded.waits[0].needless).toBe(false);
  expect(guarded.findings).toMatchObject([{ rule: 'UNREAD_INPUT', nodes: ['use'] }]);
});

test('a death is silent only under a completed run, and needs no spec', () => {
  const deaths = [started('a'), failed('a', 1), started('b'), started('c'), failed('c', 1, { optional: true })];
  expect(found({}, ...deaths, DONE)).toEqual(['SILENT_DEATH a', 'SILENT_DEATH b']);
  expect(found({}, ...deaths, { ...DONE, ok: false })).toEqual([]);
  expect(found({}, ...deaths)).toEqual([]);
  expect(found({}, started('a'), failed('a', 1), started('a'), finished('a', 1), DONE)).toEqual([]);
});
