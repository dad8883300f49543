import { expect, it } from 'vitest';
import { project } from './cli.js';
import { carry, refusal, spec } from './runs.js';

const CHAIN = spec(
  [{ id: 'a', writes: ['notes.md'] }, { id: 'b', writes: ['notes.md'] }, { id: 'c' }],
  [carry('a', 'b'), carry('b', 'c')],
);

it('warns of fake edges, and with --fix says which order it keeps', () => {
  const { run, read } = project({ 'w.yaml': CHAIN });
  const asWritten = run(['codegen', 'w.yaml', '--no-banner']);
  expect(asWritten.stdout).toMatch(/^export const meta[^]*step\('c', \[bStep\]/);
  expect(asWritten.stderr).toContain('2 fake edges, which --fix removes');

  const fixed = run(['codegen', 'w.yaml', '-t', 'plain-ts', '--fix', '-o', 'out/w.ts']);
  expect(fixed).toMatchObject({ code: 0, stdout: '', stderr: expect.stringMatching(/order +a -> b \(.*notes\.md/) });
  expect(read('out/w.ts')).toContain("step('c', [],");
  expect(run(['lint', '--strict', 'out/w.ts']).code).toBe(0);
});

it('refuses an unknown target, and a safeguard that the target cannot keep', () => {
  const { run } = project({ 'w.yaml': 'name: w\nnodes:\n  - { id: a, command: [ls] }\n' });
  expect(refusal(run(['codegen', 'w.yaml', '-t', 'langraph']))).toContain("'langgraph'?");
  expect(refusal(run(['codegen', 'w.yaml']))).toMatch(/w.yaml:3:14.*claude-code cannot keep 'command' on the step 'a'/);
  expect(refusal(run(['codegen', '-', '-t', 'skill'], { input: CHAIN }))).toContain('edgewise ingest');
});

it("writes a skill whose commands take a run to its gate, and past it on a person's answer", () => {
  const nodes = [
    { id: 'draft', in: { topic: 'string' }, out: { text: 'string' } },
    { id: 'ok', kind: 'gate', in: { text: 'string' } },
  ];
  const { run, write } = project({ 'w.yaml': spec(nodes, [carry('draft', 'ok', 'text')]) });
  const lines = run(['codegen', 'w.yaml', '-t', 'skill']).stdout.match(/(?<=^edgewise ).*/gm);
  const [start, next, submit] = lines.map((line) => (values) => line.split(' ').map((word) => values[word] ?? word));
  expect(lines.map((line) => line.split(' ')[0])).toEqual(['run', 'next', 'submit', 'submit']);

  const RUN = run([...start({}), '--arg', 'topic=bees']).json().runId;
  const [{ node, token, input }] = run(next({ RUN })).json().steps;
  expect(input).toEqual({ topic: 'bees' });
  write('ANSWER.json', '{"text":"buzz"}');
  expect(run(submit({ RUN, NODE: node, TOKEN: token })).code).toBe(0);
  expect(run(next({ RUN })).json()).toMatchObject({
    steps: [],
    run: { blockers: [{ kind: 'gate' }], nodes: { ok: { gate: { input: { text: 'buzz' } } } } },
  });
  run(['approve', RUN, 'ok', '--by', 'tester']);
  expect(run(next({ RUN })).json().run.status).toBe('succeeded');
});
