// Runs one workflow on the engine and as each kind of code, with the same scripted answers.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { transformSync } from 'esbuild';
import { unsuppliedInputs } from '@edgewise/core';
import { runSpec } from '../../api/dist/run/index.js';
import { generate } from '../src/index.js';

const require = createRequire(import.meta.url);
const { Command } = require('@langchain/langgraph');
const STUB = /throw new Error\('[^']*(?:is not written yet|to ask a person)'\);/g;
const AsyncFunction = (async () => {}).constructor;

const inOrder = (a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
const sorted = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(inOrder)) : part,
  );

/** Wraps `answer(id, input, nth, instance)`, where `nth` counts the calls of that instance, and keeps what it was asked. */
export function recorder(answer) {
  const calls = [];
  const counts = new Map();
  const ask = (id, input, { instance, feedback: { failure, ...feedback } = {} } = {}) => {
    const key = `${id}[${instance ?? ''}]`;
    const nth = counts.get(key) ?? 0;
    counts.set(key, nth + 1);
    calls.push(`${key} ${nth} ${sorted(input)} ${sorted(feedback)}${failure ? ' again' : ''}`);
    return answer(id, input, nth, instance);
  };
  return { ask, ended: (succeeded) => ({ succeeded, calls: calls.sort(inOrder) }) };
}

export function argsOf({ graph }) {
  const samples = { topic: 'bees', verdict: 'pass' };
  return Object.fromEntries(graph.vertices.flatMap(unsuppliedInputs).map((field) => [field, samples[field]]));
}

export async function onEngine(workflow, answer, cwd) {
  const { ask, ended } = recorder(answer);
  const dir = fs.mkdtempSync(path.join(cwd, 'run-'));
  globalThis.scriptedStep = async ({ node, input, instance, feedback }) => ({
    output: await ask(node.id, input, { instance, feedback }),
  });
  const ids = workflow.spec.nodes
    .filter(({ kind }) => kind !== 'gate')
    .map(({ id }) => `perform as ${JSON.stringify(id)}`);
  fs.writeFileSync(
    path.join(dir, 'impl.mjs'),
    `const perform = (context) => scriptedStep(context);\nexport { ${ids.join(', ')} };`,
  );
  fs.writeFileSync(path.join(dir, 'spec.yaml'), workflow.source.text);
  const { status } = await runSpec(path.join(dir, 'spec.yaml'), {
    cwd: dir,
    state: path.join(cwd, 'state'),
    impl: path.join(dir, 'impl.mjs'),
    args: new Map(Object.entries(argsOf(workflow)).map(([name, value]) => [name, [value]])),
    force: true,
    by: 'tester',
    ask: async (id, { input }) => {
      const { approved, note } = ask(id, input);
      return { decision: approved ? 'approve' : 'reject', note };
    },
  });
  return ended(status === 'succeeded');
}

/** The module, with each function that is left to its user filled in by `ask`. */
export function load(workflow, target, ask) {
  const stubs = workflow.spec.nodes.filter(
    ({ kind, command }) => !command && (kind !== 'gate' || target === 'plain-ts'),
  );
  const text = generate(workflow, target).text.replace(
    STUB,
    () => `return ask(${JSON.stringify(stubs.shift().id)}, ...arguments);`,
  );
  const module = { exports: {} };
  const { code } = transformSync(text, { loader: 'ts', format: 'cjs' });
  compileFunction(code, ['module', 'require', 'ask'])(module, require, ask);
  const run = module.exports[/(\w+)\(.*\) \{\n(?:  .*\n)*  return await finish/.exec(text)?.[1]];
  return { run, graph: module.exports.graph };
}

/** Any error but the report of failed steps is a fault in the code. */
const succeeds = (running) =>
  running.then(
    () => true,
    (error) => (error.message.startsWith("'") ? false : Promise.reject(error)),
  );

export async function asPlainTs(workflow, answer) {
  const { ask, ended } = recorder(answer);
  return ended(await succeeds(load(workflow, 'plain-ts', ask).run(argsOf(workflow))));
}

export async function asLangGraph(workflow, answer) {
  const { ask, ended } = recorder(answer);
  const { graph } = load(workflow, 'langgraph', ask);
  const config = { configurable: { thread_id: 'test' } };
  async function drive() {
    let state = await graph.invoke({ args: argsOf(workflow) }, config);
    while (state.__interrupt__) {
      const resume = Object.fromEntries(state.__interrupt__.map(({ id, value }) => [id, ask(value.gate, value.input)]));
      state = await graph.invoke(new Command({ resume }), config);
    }
    if (!state.result) throw new Error('the graph ended before its last node');
  }
  return ended(await succeeds(drive()));
}

/** What a script's prompt says, for a step whose task has no placeholder. */
export function inPrompt(prompt) {
  const section = (heading) => JSON.parse(new RegExp(`${heading}:\\n(\\{\\n[^]*?\\n\\})`).exec(prompt)?.[1] ?? '{}');
  return { input: section('Input'), feedback: section('Address this') };
}

export const runScript = (text, agent, args) =>
  new AsyncFunction('agent', 'args', text.replace('export const meta', 'const meta'))(agent, args);

/** With a stand-in for Claude Code's `agent`, which gives null for one that dies. */
export async function asScript(workflow, answer) {
  const { ask, ended } = recorder(answer);
  const agent = async (prompt, { label }) => {
    const [, id, instance] = workflow.graph.byId.has(label) ? [label, label] : /^([^]*):(\d+)$/.exec(label);
    const { input, feedback } = inPrompt(prompt);
    return (async () => (await ask(id, input, { instance: instance && Number(instance), feedback })) ?? 'done')().catch(
      () => null,
    );
  };
  return ended(await succeeds(runScript(generate(workflow, 'claude-code').text, agent, argsOf(workflow))));
}
