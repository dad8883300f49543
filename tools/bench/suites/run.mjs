// The method is in docs/benchmarks.md.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CLI, peakMemory } from '../measure.mjs';
import { writeProject } from '../run/edgewise.mjs';
import { race } from '../run/race.mjs';
import { CRITICAL_PATH_MS } from '../run/workloads.mjs';

const edgewise = { engine: 'edgewise.mjs' };
const floor = { engine: 'floor.mjs' };
/** As it ships, LangGraph does not sync each commit, so it does less than we do. The targets are held against that. */
const plain = /** @type {const} */ ({ engine: 'langgraph/engine.mjs', synchronous: 'NORMAL' });
const reshaped = { ...plain, reshaped: true };
const FULL = /** @type {const} */ ({ synchronous: 'FULL' });

function installLangGraph() {
  // With no install scripts nothing is compiled: the checkpointer is handed the runtime's SQLite.
  execSync('npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error', {
    cwd: path.join(import.meta.dirname, '../run/langgraph'),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** @type {(over: number, under: number, unit?: string) => { value: number, unit: string, detail: string }} */
const ratio = (over, under, unit = 'ms') => ({
  value: over / under,
  unit: 'x',
  detail: `${over.toFixed(0)} ${unit} against ${under.toFixed(0)} ${unit}`,
});

/** @type {import('../main.mjs').Suite} */
async function* chain(scratch) {
  const workload = /** @type {const} */ ({ shape: 'chain', size: 1000 });
  // Apart from LangGraph's long rounds, these two can take turns often and close together.
  const near = await race({ edgewise, floor }, workload, 11, scratch);
  yield { name: 'chain: ours / floor', atMost: 2, ...ratio(near.edgewise.ms, near.floor.ms) };

  const synced = { plainFull: { ...plain, ...FULL }, reshapedFull: { ...reshaped, ...FULL } };
  const got = await race({ plain, edgewise, reshaped, ...synced }, workload, 3, scratch);
  const ours = got.edgewise;
  yield { name: 'chain: LangGraph nodes / ours', atLeast: 5, ...ratio(got.plain.ms, ours.ms) };
  yield { name: '  with synced commits', ...ratio(got.plainFull.ms, ours.ms) };
  yield { name: '  with building the graph', ...ratio(got.plain.withBuildMs, ours.withBuildMs) };
  yield { name: '  first run of a process', ...ratio(got.plain.coldMs, ours.coldMs) };
  yield { name: '  database size', ...ratio(got.plain.bytes / 1000, ours.bytes / 1000, 'kB') };
  yield { name: 'chain: LangGraph loop / ours', ...ratio(got.reshaped.ms, ours.ms) };
  yield { name: '  with synced commits', ...ratio(got.reshapedFull.ms, ours.ms) };
}

/** @type {import('../main.mjs').Suite} */
async function* fanOut(scratch) {
  const sides = { edgewise, floor, reshaped, reshapedFull: { ...reshaped, ...FULL } };
  const got = await race(sides, { shape: 'fanOut', size: 1000 }, 9, scratch);
  const ours = got.edgewise;
  yield { name: 'fan-out: ours / floor', ...ratio(ours.ms, got.floor.ms) };
  yield { name: 'fan-out: LangGraph Send / ours', atLeast: 10, ...ratio(got.reshaped.ms, ours.ms) };
  yield { name: '  with synced commits', ...ratio(got.reshapedFull.ms, ours.ms) };
  yield { name: '  with building the graph', ...ratio(got.reshaped.withBuildMs, ours.withBuildMs) };
  yield { name: '  first run of a process', ...ratio(got.reshaped.coldMs, ours.coldMs) };
}

/** @type {import('../main.mjs').Suite} */
async function* skew(scratch) {
  const got = await race({ edgewise, floor, plain, reshaped }, { shape: 'skew', size: 0 }, 5, scratch);
  yield { name: 'skew: ours / critical path', atMost: 1.05, ...ratio(got.edgewise.ms, CRITICAL_PATH_MS) };
  yield { name: '  the floor', ...ratio(got.floor.ms, CRITICAL_PATH_MS) };
  yield { name: '  LangGraph nodes', ...ratio(got.plain.ms, CRITICAL_PATH_MS) };
  yield { name: '  LangGraph subgraphs', ...ratio(got.reshaped.ms, CRITICAL_PATH_MS) };
}

/** @type {(workload: import('../run/workloads.mjs').Workload, scratch: string) => number} Of the whole command. */
function peakMegabytes(workload, scratch) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'memory-'));
  writeProject(workload, cwd);
  return peakMemory({ args: [CLI, 'run', 'spec.yaml', '--impl', 'impl.mjs', '--state', 'state'], cwd }).value;
}

/** @type {import('../main.mjs').Suite} Ten times the steps would cost 10 x if linear, and 100 x if quadratic. */
async function* growth(scratch) {
  for (const [shape, label] of /** @type {const} */ ([
    ['chain', 'chain'],
    ['fanOut', 'fan-out'],
  ])) {
    const sides = { small: edgewise, large: { ...edgewise, size: 10_000 } };
    const { small, large } = await race(sides, { shape, size: 1000 }, 3, scratch);
    const name = `${label}, 10,000 / 1,000 steps:`;
    yield { name: `${name} time`, atMost: 12.5, ...ratio(large.ms, small.ms) };
    yield { name: `${name} journal`, atMost: 10.5, ...ratio(large.bytes / 1000, small.bytes / 1000, 'kB') };
    // What Node and the program take for any run would hide the growth.
    const idle = peakMegabytes({ shape, size: 2 }, scratch);
    const added = (/** @type {number} */ size) => peakMegabytes({ shape, size }, scratch) - idle;
    yield { name: `${name} added memory`, atMost: 12.5, ...ratio(added(10_000), added(1000), 'MB') };
  }
}

/** @type {import('../main.mjs').Suite} */
export default async function* runSuite(scratch) {
  installLangGraph();
  for (const part of [chain, fanOut, skew, growth]) {
    yield* part(scratch);
    // Other work on the machine delays every timer and sync, so it belongs with the figures.
    yield { name: '  load average', value: os.loadavg()[0] ?? Number.NaN, unit: '' };
  }
}
