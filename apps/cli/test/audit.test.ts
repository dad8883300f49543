import { expect, test } from 'vitest';
import { project } from './cli.js';
import { committed, writer } from './repository.js';
import { carry, refusal, spec, workflow } from './runs.js';

const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
const rulesOf = ({ findings }) => findings.map(({ rule, nodes, paths = [] }) => [rule, ...nodes, ...paths].join(' '));
const jsonl = (runId, ...bodies) =>
  bodies
    .map((body, seq) => `${JSON.stringify({ v: 1, runId, seq, ts: new Date(seq).toISOString(), ...body })}\n`)
    .join('');

test('an input is unread only if nothing could have read it', () => {
  const bodies = {
    ignores: '() => {}',
    picks: '({ input: { x } }) => {}',
    overwrites: "({ input }) => { input.y = 'mine'; if (input.x + input.y !== 'amine') throw new Error('lost'); }",
    clones: "({ input }) => assert.deepStrictEqual(structuredClone(input), { x: 'a', y: 'b' })",
    compares: "({ input }) => assert.deepStrictEqual(input, { x: 'a', y: 'b' })",
    prints: "({ input }) => assert.equal(inspect(input), \"{ x: 'a', y: 'b' }\")",
    freezes: '({ input }) => { Object.freeze(input).x + input.y; }',
    returns: '({ input }) => ({ output: input })',
    whole: '({ inputs }) => {}',
    retried: '({ input, attempt }) => { if (attempt === 1) throw new Error(input.x + input.y); }',
  };
  const fields = { x: 'string', y: 'string' };
  const readers = [
    ...Object.keys(bodies).map((id) => ({ id, retry: { attempts: 2, backoff: 0 } })),
    { id: 'program', command: ['true'] },
  ];
  const { run, launch } = workflow(
    spec(
      [{ id: 'source', out: fields }, ...readers.map((step) => ({ ...step, in: fields }))],
      readers.map(({ id }) => carry('source', id, 'x', 'y')),
    ),
    {
      'impl.mjs': `import assert from 'node:assert'; import { inspect } from 'node:util';
        export const source = () => ({ output: { x: 'a', y: 'b' } });
        ${Object.entries(bodies)
          .map(([id, body]) => `export const ${id} = ${body};`)
          .join('\n')}`,
    },
  );
  expect(launch()).toMatchObject({ code: 0 });
  const { findings } = run(['trace', 'audit', 'r', '--json']).json();
  expect(findings.map(({ nodes, field }) => [...nodes, field].join(' ')).sort()).toEqual([
    'overwrites y',
    'picks y',
    'source ignores x',
    'source ignores y',
  ]);
});

test('a run is audited by its id, its trace or its directory, with lines only while the spec is the same', () => {
  const text = spec([
    writer('a', 'echo same > shared.txt'),
    writer('b', 'echo same > shared.txt', { writes: ['shared.txt', 'never.txt'] }),
    writer('c', 'touch stray.txt', { writes: ['c.txt'] }),
  ]);
  const { run, launch, write } = committed(text);
  launch();
  const audit = (target) => run(['trace', 'audit', target, '--json']).json();
  const byId = audit('r');
  expect(rulesOf(byId).sort()).toEqual([
    'SHARED_WRITE a b shared.txt',
    'UNDECLARED_WRITE a shared.txt',
    'UNDECLARED_WRITE c stray.txt',
    'UNUSED_WRITE b never.txt',
  ]);
  const { file, line } = byId.findings.find(({ rule }) => rule === 'UNUSED_WRITE');
  expect([file, text.split('\n')[line - 1].trim()]).toEqual(['w.json', '"never.txt"']);
  expect([audit('runs'), audit('runs/r.jsonl')]).toEqual([byId, byId]);
  expect(run(['trace', 'audit', 'r'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^w\.json:\d+:\d+: error UNDECLARED_WRITE: 'c'/m),
  });

  write('w.json', 'broken: [');
  const later = audit('r');
  expect([rulesOf(later), later.changedSince]).toEqual([rulesOf(byId), ['r']]);
  expect(later.findings.filter((finding) => 'line' in finding)).toEqual([]);
});

test("another program's traces need a spec, merge their findings, and are redacted and inert", () => {
  const begin = (name, hash?) => ({ type: 'run_started', spec: { name, hash }, source: 'custom' });
  const gap = [
    { type: 'capability_lost', capability: 'mcp:x', reason: `\u001b[2J ${TOKEN}` },
    { type: 'node_started', node: 'a' },
    { type: 'node_failed', node: 'a', durationMs: 1, error: TOKEN },
  ];
  const { run, read } = project({
    'w.json': spec([{ id: 'a', uses: ['mcp:x'] }]),
    'runs/1.jsonl': jsonl('one', begin('w', '0000000000000000'), ...gap),
    'runs/2.jsonl': jsonl('two', ...gap),
    'runs/3.jsonl': jsonl('three', begin('other')),
  });
  const audit = (...words) => run(['trace', 'audit', ...words]);
  expect(audit('runs', '--spec', 'w.json', '--json').json()).toMatchObject({
    spec: 'w.json',
    name: 'w',
    findings: [{ rule: 'CAPABILITY_GAP', severity: 'error', nodes: ['a'], capability: 'mcp:x' }],
    runIds: ['one', 'two'],
    skipped: [{ runId: 'three', specName: 'other' }],
    changedSince: ['one'],
    reportedCapabilities: true,
  });
  for (const { stdout } of [audit('runs', '--spec', 'w.json'), run(['trace', 'export', 'runs'])]) {
    expect(stdout).toContain('[redacted:');
    expect([TOKEN, '\u001b'].filter((text) => stdout.includes(text))).toEqual([]);
  }
  expect(refusal(audit('runs'))).toContain('--spec');
  expect(refusal(audit('runs/3.jsonl', '--spec', 'w.json'))).toContain("only of 'other'");
  expect(refusal(audit('w.json'))).toContain('holds no events');
  expect(refusal(run(['trace', 'export', 'runs/2.jsonl', '-o', 'runs/2.jsonl']))).toContain('the trace itself');
  expect(read('runs/2.jsonl')).toBe(jsonl('two', ...gap));
});

test('plan --from-run takes the slowest chain, not the longest', () => {
  const timed = Object.entries({ a: 100, b: 100, c: 100, slow: 5000, last: 1000 }).flatMap(([node, durationMs]) => [
    { type: 'node_started', node },
    { type: 'node_finished', node, durationMs },
  ]);
  const inTurn = ['ab', 'bc'].map(([from, to]) => ({ from, to, order: 'in turn' }));
  const { run } = project({
    'w.json': spec(
      ['a', 'b', 'c', 'slow', 'last', 'new'].map((id) => ({ id })),
      [...inTurn, carry('slow', 'last')],
    ),
    'r.jsonl': jsonl('r', ...timed),
  });
  const plan = (...flags) => run(['plan', 'w.json', ...flags]);
  expect(plan('--json').json().criticalPath).toEqual(['a', 'b', 'c']);
  expect(plan('--from-run', 'r.jsonl').stdout).toContain(
    'Critical path: slow -> last\nIt takes 6.0 s by the times of 1 run; repair would take 1.0 s off it\nNot timed, so not counted: new\n',
  );
  expect(plan('--from-run', 'r.jsonl', '--fix', '--json').json()).toMatchObject({
    criticalPath: ['slow'],
    measured: { criticalPathMs: 5000 },
  });
});
