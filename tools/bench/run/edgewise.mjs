// Edgewise as `edgewise run --impl` calls it, with every default: journal, hash chain, output checks and JSONL trace.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { runSpec } from '../../../packages/api/dist/run/index.js';
import { Journal } from '../../../packages/runtime/dist/index.js';
import { LANES, stepsIn } from './workloads.mjs';

/** @typedef {{ id: string, keys: string, after: string[], body: string }} Step `body` is the source of its function. */

const PRELUDE = `import { addOne, range, sum } from ${JSON.stringify(new URL('workloads.mjs', import.meta.url))};
const adding = (ms) => async ({ input }) => ({ output: { n: await addOne(input.n ?? 0, ms) } });`;

/** @type {(name: string, delays: number[]) => Step[]} */
const lane = (name, delays) =>
  delays.map((ms, depth) => ({
    id: `${name}${depth}`,
    keys: depth === 0 ? 'in: {}' : 'in: { n: integer }',
    after: depth === 0 ? [] : [`${name}${depth - 1}`],
    body: `adding(${ms})`,
  }));

/** @type {(after: string[]) => Step} */
const join = (after) => ({
  id: 'join',
  keys: 'kind: reduce, in: { n: integer }, join: all',
  after,
  body: '({ input }) => ({ output: { n: sum(input.n) } })',
});

/** @type {Record<import('./workloads.mjs').Workload['shape'], (size: number) => Step[]>} */
const STEPS = {
  chain: (size) => lane('n', Array(size).fill(0)),
  fanOut: (size) => [
    { id: 'list', keys: 'in: {}', after: [], body: `() => ({ output: { n: range(${size}) } })` },
    { id: 'work', keys: 'in: { n: integer }, fanOut: { over: n }', after: ['list'], body: 'adding(0)' },
    join(['work']),
  ],
  skew: () => {
    const lanes = LANES.map((delays, index) => lane(`lane${index}_`, delays));
    return [...lanes.flat(), join(lanes.flatMap((steps) => steps.at(-1)?.id ?? []))];
  },
};

/**
 * Writes `spec.yaml` and `impl.mjs`, and returns the id of the last step.
 * @type {(workload: import('./workloads.mjs').Workload, dir: string) => string}
 */
export function writeProject({ shape, size }, dir) {
  const steps = STEPS[shape](size);
  const nodes = steps.map(({ id, keys }) => `  - { id: ${id}, ${keys}, out: { n: integer } }`);
  const edges = steps.flatMap(({ id, after }) => after.map((from) => `  - { from: ${from}, to: ${id}, carries: [n] }`));
  const functions = steps.map(({ id, body }) => `export const ${id} = ${body};`);
  fs.writeFileSync(path.join(dir, 'spec.yaml'), [`name: ${shape}`, 'nodes:', ...nodes, 'edges:', ...edges].join('\n'));
  fs.writeFileSync(path.join(dir, 'impl.mjs'), [PRELUDE, ...functions].join('\n'));
  return steps.at(-1)?.id ?? '';
}

/** @type {import('./workloads.mjs').Engine} */
export default function edgewise(workload, cwd) {
  const last = writeProject(workload, cwd);
  const state = path.join(cwd, 'state');
  new Journal(state).close();
  return {
    async execute(start) {
      const report = await runSpec('spec.yaml', { cwd, state, impl: 'impl.mjs', runId: 'bench', onVetted: start });
      assert.equal(report.status, 'succeeded');
      return /** @type {{ n: number } | undefined} */ (report.nodes[last]?.output)?.n;
    },
    check() {
      const journal = new Journal(state);
      const { events } = journal.read('bench');
      journal.close();
      assert.equal(events.filter(({ type }) => type === 'node_finished').length, stepsIn(workload));
      assert.equal(fs.readFileSync(path.join(cwd, 'runs/bench.jsonl'), 'utf8').split('\n').length - 1, events.length);
    },
  };
}
