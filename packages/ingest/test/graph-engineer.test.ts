import { parseSpec, scopeOf, specText } from '@edgewise/core';
import { describe, expect, test } from 'vitest';
import { formatOf, readWorkflows } from '../src/index.js';
import { graphEngineer, node, PASSES, REPAIR, writer } from './systems.js';

const read = async (text) => (await readWorkflows(text, 'w.json'))[0];
const specOf = async (...nodes) => (await read(graphEngineer(nodes))).workflow.spec;
const budgets = { ...JSON.parse(REPAIR).budgets, max_attempts_per_node: 3 };

test('is told from its other files, and from a spec that speaks of it', () => {
  expect(formatOf(REPAIR)).toBe('graph-engineer');
  expect(formatOf('{"version": "graph-engineering/status-projection/v1", "nodes": []}')).toBeUndefined();
  expect(formatOf(JSON.stringify({ name: 'w', nodes: [{ id: 'a', prompt: REPAIR }] }))).toBeUndefined();
});

test('keeps its waves and limits, and is written as a spec that means the same', async () => {
  const { workflow, notes, runnable } = await read(REPAIR);
  expect(workflow.graph.waves.map((wave) => wave.map(({ id }) => id).join(' '))).toEqual([
    'scan_a scan_b',
    'all',
    'alarm api ui',
    'review merge',
  ]);
  expect(workflow.spec).toMatchObject({ concurrency: 2, budget: { attempts: 40, seconds: 600 } });
  expect(workflow.graph.links.filter(({ kind }) => kind === 'fake')).toEqual([]);
  expect({ notes, runnable }).toEqual({ notes: [], runnable: true });
  expect(parseSpec(specText(workflow.spec)).spec).toEqual(workflow.spec);
});

test.each([
  ['src/*', 'src/a/b.ts', 'lib/a.ts'],
  ['src/*.py', 'src/a/b.py', 'src/a/b.ts'],
  ['src/**/*.py', 'src/a/b/c.py', 'src/c.py'],
  ['docs/api*', 'docs/api-v2/a.md', 'docs/x/api.md'],
  ['docs', 'docs/a/b.md', 'docs2/a.md'],
])('the scope %s admits %s, and not %s', async (scope, inside, outside) => {
  const allows = scopeOf((await specOf(writer('w', scope))).nodes[0].writes);
  expect([allows(inside), allows(outside)]).toEqual([true, false]);
});

test.each([
  [{}, { attempts: 3, noProgress: 1 }, undefined],
  [{ retry: { max_attempts: 2, no_progress_limit: 2 }, timeout_seconds: 9 }, { attempts: 2, noProgress: 2 }, 9],
  [{ effect: 'non_idempotent_write' }, undefined, undefined],
  [{ permission: 'write', write_scope: ['a'] }, undefined, undefined],
  [{ progress: { max_elapsed_seconds: 60 }, timeout_seconds: 50 }, { attempts: 3, noProgress: 1 }, 20],
  [{ progress: { max_commands: 1 }, checks: [{ id: 'c', argv: ['true'] }] }, undefined, undefined],
])('a node with %j is tried no more than it would be', async (keys, retry, timeout) => {
  const [step] = (await read(graphEngineer([node('a', keys)], { budgets }))).workflow.spec.nodes;
  expect({ retry: step.retry, timeout: step.timeout }).toEqual({ retry, timeout });
});

test('a simple acceptance_schema is an accept, and another is a step that the rest wait for', async () => {
  const judged = (acceptance_schema) => node('a', { outputs: { result: { schema: true, acceptance_schema } } });
  expect((await specOf(judged(PASSES))).nodes).toMatchObject([{ accept: { field: 'result.verdict', equals: 'pass' } }]);
  const next = node('b', { needs: ['a'], inputs: { it: 'a.result' } });
  const { edges } = await specOf(judged({ ...PASSES, minProperties: 2 }), next);
  expect(edges.map(({ from, to }) => `${from} ${to}`)).toEqual(['a a_accepted', 'a b', 'a_accepted b']);
});

test('a loop may be on one node, whose result must hold what is tested', async () => {
  const loop = { target: 'a', output: 'result', path: ['score'], predicate: { op: 'lt', value: 5 }, max_iterations: 3 };
  const { nodes, edges } = await specOf(node('a', { loop }));
  expect(edges).toMatchObject([{ from: 'a', to: 'a', when: { field: 'result.score', lt: 5 }, loop: { max: 3 } }]);
  expect(nodes[0].accept).toEqual({ field: 'result.score', exists: true });
});

test('a fallback keeps the codes that Edgewise has, and names the others', async () => {
  const routes = [{ id: 'r', profile: 'other', on_codes: ['WORKER_EXIT', 'ODD'], max_uses: 1 }];
  const { workflow, notes, runnable } = await read(graphEngineer([node('a', { fallback: { routes } })]));
  expect(workflow.spec.nodes[0].fallback).toEqual([{ profile: 'other', on: ['EXITED'] }]);
  expect({ notes, runnable }).toMatchObject({ notes: [{ message: expect.stringContaining('ODD') }], runnable: true });
});

describe('is not runnable', () => {
  const verification = (risk) => ({
    risk,
    verifiers: [{ node: 'b', lens: 'security', raw_evidence_inputs: ['it'] }],
    raw_evidence_outputs: ['result'],
  });
  const verifier = (profile) =>
    node('b', {
      profile,
      needs: ['a'],
      inputs: { it: 'a.result' },
      outputs: { result: { schema: true, acceptance_schema: PASSES } },
    });
  const route = (source, path) => node('b', { needs: ['a'], route: { source, path, predicate: { op: 'exists' } } });

  test.each([
    ['deployment target', [node('a', { deployment: { adapter: 'x', target: 'prod' } })]],
    ['authority', [node('a', { authority: {} })]],
    ['high risk', [node('a', { verification: verification('high') }), verifier('other')]],
    ['medium risk', [node('a', { verification: verification('medium') }), verifier('mine')]],
    ["shape of 'a.changeset'", [writer('a', 'src'), route('a.changeset', ['digest'])]],
    ["the key 'x.y'", [node('a'), route('a.result', ['x.y'])]],
  ])('for its %s', async (reason, nodes) => {
    const { notes, runnable } = await read(graphEngineer(nodes));
    expect({ notes, runnable }).toMatchObject({
      notes: [{ blocksRun: true, message: expect.stringContaining(reason) }],
      runnable: false,
    });
  });

  test('unless the verifier of medium risk is independent', async () => {
    const reading = await read(graphEngineer([node('a', { verification: verification('medium') }), verifier('other')]));
    expect(reading.runnable).toBe(true);
    expect(reading.workflow.spec.nodes[1]).toMatchObject({ kind: 'verifier', lens: 'security' });
  });
});

test.each([
  ["did you mean 'checks'", [node('a', { check: [] })]],
  ["no node 'x'", [node('a', { needs: ['x'] })]],
  ['through a cycle', [node('a', { needs: ['b'] }), node('b', { needs: ['a'] })]],
  ["does not wait for 'a'", [node('a'), node('b', { inputs: { it: 'a.result' } })]],
  ["'a' is optional", [node('a', { required: false }), node('b', { needs: ['a'], inputs: { it: 'a.result' } })]],
  ['needs an approval', [node('a', { permission: 'external', effect: 'read' })]],
  ['must be an approval node', [node('a'), node('b', { needs: ['a'], approval: 'a' })]],
  ['needs a write_scope', [node('a', { permission: 'write' })]],
])('is refused at its line: %s', async (cause, nodes) => {
  await expect(read(graphEngineer(nodes))).rejects.toThrow(new RegExp(`^w\\.json:\\d\\d:\\d+: .*${cause}`));
});
