import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project } from './cli.js';

const page = fs.readFileSync(new URL('../../../docs/rules/double-join.md', import.meta.url), 'utf8');
const [, graph, output] = /```ts\n(.*?)```\s+```text\n(.*?)```/s.exec(page);
const nodes = `import { Annotation } from '@langchain/langgraph';
export const State = Annotation.Root({ style: Annotation(), binary: Annotation(), passed: Annotation() });
export const lint = () => ({ style: 1 }), build = () => ({ binary: 1 });
export const test = (s) => ({ passed: s.binary }), report = (s) => ({ text: s.style + s.passed });`;

test('the built CLI lints and plans a graph across files, as the page of DOUBLE_JOIN shows', () => {
  const { run } = project({ 'graph.ts': graph, 'nodes.ts': nodes });
  expect(run(['lint', '--quiet', 'graph.ts'])).toMatchObject({ code: 1, stdout: output, stderr: '' });
  expect(run(['plan', 'graph.ts']).stdout).toContain('4 steps in 3 waves');
});

test('a spec is linted without loading the TypeScript parser', () => {
  const { run, env, dir } = project({ 'graph.ts': graph, 'spec.yaml': 'name: one\nnodes: [{ id: a }]\n' });
  const loadsParser = (file) => {
    const coverage = `${dir}/${file}.coverage`;
    run(['lint', file], { env: { ...env, NODE_V8_COVERAGE: coverage } });
    return fs
      .readdirSync(coverage)
      .some((name) => fs.readFileSync(`${coverage}/${name}`, 'utf8').includes('createSourceFile'));
  };
  expect([loadsParser('spec.yaml'), loadsParser('graph.ts')]).toEqual([false, true]);
});
