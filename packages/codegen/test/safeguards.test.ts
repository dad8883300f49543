import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { drillScript } from '@edgewise/drill/script';
import { readWorkflows } from '@edgewise/ingest';
import { transformSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../tools/test/scratch.js';
import { generate } from '../src/index.js';
import { AWKWARD, randomSpecs } from './random-specs.js';
import { argsOf, asLangGraph, asPlainTs, asScript, load, runScript } from './runners.js';
import { SURVEY, spec } from './specs.js';

const RUNNERS = Object.entries({ 'plain-ts': asPlainTs, langgraph: asLangGraph, 'claude-code': asScript });
const stepsIn = ({ calls }) => calls.map((call) => call.split('[')[0]);
const runPlain = (workflow, ask) => load(workflow, 'plain-ts', ask).run({});
const node = (code) => [process.execPath, '-e', code];
const aTurn = () => new Promise(setImmediate);

describe.each(RUNNERS)('%s', (target, run) => {
  it('keeps steps and fields apart whatever they are called', async () => {
    const names = [...AWKWARD, 'then', '__proto__', 'constructor', 'result', 'state', 'agent', 'fromA', 'a', 'aStep'];
    const chain = names.map((id, at) => ({ id, in: at ? { [names[at - 1]]: 'string' } : {}, out: { [id]: 'string' } }));
    const seen = [];
    const ended = await run(
      spec(chain),
      (id, input) => (seen.push([id, Object.entries(input)]), { [id]: `from ${id}` }),
    );
    expect(ended.succeeded).toBe(true);
    expect(seen).toEqual(names.map((id, at) => [id, at ? [[names[at - 1], `from ${names[at - 1]}`]] : []]));
  });

  it('stops at a join that expects more than arrives', async () => {
    const workflow = spec([
      { id: 'a', out: { x: 'string' } },
      { id: 'b', in: { x: 'string' }, expects: 2 },
    ]);
    const ended = await run(workflow, () => ({ x: '1' }));
    expect([ended.succeeded, stepsIn(ended)]).toEqual([false, ['a']]);
  });

  it.each([
    ['concurrency', { concurrency: 2 }, undefined, 2],
    ['overlapping writes', {}, ['notes.md'], 1],
    ['nothing', {}, undefined, 3],
  ])('limits what runs at once by %s', async (_, top, writes, limit) => {
    let [running, most] = [0, 0];
    await run(
      spec(
        ['a', 'b', 'c'].map((id) => ({ id, writes })),
        [],
        top,
      ),
      async () => {
        most = Math.max(most, ++running);
        await aTurn();
        running--;
      },
    );
    expect(most).toBe(limit);
  });

  it('never retries or excuses an irreversible step', async () => {
    const pay = { id: 'pay', effect: 'irreversible', optional: true, retry: { attempts: 3 } };
    const ended = await run(spec([pay, { id: 'after', join: 'settled' }], [{ from: 'pay', to: 'after' }]), () =>
      Promise.reject(new Error('lost')),
    );
    expect([ended.succeeded, stepsIn(ended)]).toEqual([false, ['pay']]);
  });

  it('says how to rewrite a loop from a step with accept', () => {
    const nodes = [{ id: 'a' }, { id: 'b', out: { ok: 'boolean' }, accept: { field: 'ok', equals: true } }];
    const back = { from: 'b', to: 'a', when: { field: 'ok', equals: false }, loop: { max: 2 } };
    expect(() => generate(spec(nodes, [{ from: 'a', to: 'b', order: 'review' }, back]), target)).toThrow("as a 'when'");
  });

  it('refuses what it cannot keep, by name and place', () => {
    const workflow = spec([{ id: 'a', sandbox: true }], [], { budget: { usd: 1 } });
    expect(() => generate(workflow, target)).toThrow(
      `sample.json:3:2: ${target} cannot keep 'budget'. Use -t skill, or edgewise run\nsample.json:9:4: ${target} cannot keep 'sandbox' on the step 'a'`,
    );
  });
});

describe('plain-ts', () => {
  it('starts a step without waiting for the rest of its wave', async () => {
    const workflow = spec([{ id: 'slow' }, { id: 'quick', out: { x: 'string' } }, { id: 'next', in: { x: 'string' } }]);
    let release;
    const slow = new Promise((resolve) => (release = resolve));
    const { outputs } = await runPlain(workflow, (id) =>
      id === 'slow' ? slow : id === 'next' ? release() : { x: '1' },
    );
    expect(Object.keys(outputs)).toHaveLength(3);
  });

  it.each([[undefined], [{}], [{ n: '1' }], [{ n: 1.5 }]])('does not accept %j as an integer', async (output) => {
    await expect(runPlain(spec([{ id: 'a', out: { n: 'int' } }]), () => output)).rejects.toThrow("needs 'n'");
  });

  it('runs commands and checks', async () => {
    const double = node('console.log(JSON.stringify({ m: 2 * JSON.parse(fs.readFileSync(0)).n }))');
    const checks = [{ id: 'small', command: node('process.exit(JSON.parse(fs.readFileSync(0)).m < 10 ? 0 : 1)') }];
    const workflow = spec([
      { id: 'a', out: { n: 'int' } },
      { id: 'b', in: { n: 'int' }, out: { m: 'int' }, command: double, checks },
    ]);
    expect((await runPlain(workflow, () => ({ n: 4 }))).outputs.b).toEqual({ m: 8 });
    await expect(runPlain(workflow, () => ({ n: 5 }))).rejects.toThrow("'b': Error: Command failed");
  });

  it('signals a step whose time is up, and passes on its tier', async () => {
    const models = [];
    const hang = (_id, _input, { signal, model }) =>
      new Promise((resolve) => (models.push(model), signal.addEventListener('abort', resolve)));
    await expect(
      runPlain(spec([{ id: 'a', model: 'cheap', timeout: 0.01, retry: { attempts: 2 } }]), hang),
    ).rejects.toThrow('timed out');
    expect(models).toEqual(['cheap', 'cheap']);
  });

  it('runs a step in a worktree of its own, and says what becomes of its changes', () => {
    const { text, notes } = generate(spec([{ id: 'a', worktree: true, command: ['cp', 'file', 'copy'] }]), 'plain-ts');
    const cwd = scratch({
      file: 'kept',
      'flow.mjs': `${transformSync(text, { loader: 'ts' }).code}await runSample();`,
    });
    const env = { PATH: process.env.PATH, TMPDIR: scratch({}) };
    const script = `git init -q && git add file && git -c user.name=t -c user.email=t@example.com commit -qm one && "$0" flow.mjs && cat "$TMPDIR"/*/copy`;
    expect(execFileSync('sh', ['-c', script, process.execPath], { cwd, env, encoding: 'utf8' })).toBe('kept');
    expect(fs.existsSync(`${cwd}/copy`)).toBe(false);
    expect(notes).toEqual([expect.stringContaining("what 'a' changes stays in its worktree")]);
  });

  it('has only the helpers that a spec uses', () => {
    const { text } = generate(spec([{ id: 'a' }]), 'plain-ts');
    expect(text.match(/(?<=function )\w+/g)).toEqual(['a', 'runSample', 'step', 'finish', 'call']);
  });

  it('is ingested from its code, so an edit shows', async () => {
    const text = generate(SURVEY, 'plain-ts')
      .text.replace('max: 3', 'max: 5')
      .replace("=== 'pass'", "!== 'fail'")
      .replace('plan: fromPlan.plan', "plan: ''");
    const [{ workflow }] = await readWorkflows(text, 'survey.ts');
    const edge = (from, to) => workflow.spec.edges.find((one) => one.from === from && one.to === to);
    expect([edge('review', 'write').loop, edge('review', 'file').when, edge('plan', 'write').carries]).toEqual([
      { max: 5 },
      { field: 'verdict', notEquals: 'fail' },
      [],
    ]);
    await expect(readWorkflows(text.replace("out.verdict !== 'fail'", 'lucky()'), 'survey.ts')).rejects.toThrow(
      /^survey.ts:\d+:\d+: this cannot be read/,
    );
  });
});

describe('claude-code', () => {
  it('stops at a gate, whatever the joins behind it allow', async () => {
    const nodes = [{ id: 'ok', kind: 'gate' }, { id: 'ship' }, { id: 'tell', join: 'settled' }, { id: 'aside' }];
    const { text, notes } = generate(
      spec(nodes, [
        { from: 'ok', to: 'ship' },
        { from: 'ship', to: 'tell' },
      ]),
      'claude-code',
    );
    const asked = [];
    await expect(runScript(text, async (prompt) => asked.push(prompt))).rejects.toThrow('a person must approve');
    expect(asked).toEqual(['aside']);
    expect(notes).toEqual([expect.stringContaining("stops at 'ok'")]);
  });

  it.each([{ command: ['ls'] }, { timeout: 1 }, { checks: [{ id: 'c', command: ['ls'] }] }])('refuses %j', (keys) => {
    expect(() => generate(spec([{ id: 'a', ...keys }]), 'claude-code')).toThrow(
      `cannot keep '${Object.keys(keys)[0]}'`,
    );
  });

  it('lints clean, and drills with no silent step', async () => {
    let caught = 0;
    for (const workflow of [
      SURVEY,
      spec([{ id: 'again', retry: { attempts: 2 } }]),
      ...randomSpecs(Number(process.env.CODEGEN_SPECS ?? 15)),
    ]) {
      const [script] = await readWorkflows(generate(workflow, 'claude-code').text, 'flow.js');
      const [graph] = await readWorkflows(generate(workflow, 'langgraph').text, 'flow.ts');
      expect([script.format, graph.format, ...script.findings, ...graph.findings]).toEqual([
        'claude-script',
        'langgraph',
      ]);
      const steps = await drillScript(script.workflow, argsOf(workflow));
      expect(steps.filter(({ outcome }) => outcome === 'silent')).toEqual([]);
      caught += steps.filter(({ outcome }) => outcome === 'caught').length;
    }
    expect(caught).toBeGreaterThan(20);
  });
});
