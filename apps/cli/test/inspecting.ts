// A project whose runs end in each way, and hands on its real journal.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { BIN, project } from './cli.js';
import { editJournal } from './runs.js';

const IMPL = `import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export const greet = ({ log }) => (log('hello'), { output: { text: 'hi' } });
export const finish = ({ log }) => log('goodbye');
export const broken = () => { throw new Error('first line\\nsecond line'); };
export const big = ({ args }) => ({ output: { text: (args.letter ?? 'x').repeat(100000) } });
/** Runs until the test lets it go. */
export async function hold({ log, signal }) {
  log('holding');
  while (!fs.existsSync('go') && !signal.aborted) await sleep(10);
  log('let go');
}
`;

export const chain = (...steps) => {
  const nodes = steps.map((step) => (typeof step === 'string' ? { id: step } : step));
  const edges = nodes.slice(1).map(({ id }, at) => ({ from: nodes[at].id, to: id, order: 'in turn' }));
  return JSON.stringify({ name: 'demo', nodes, edges });
};

const SPECS = {
  'ok.yaml': chain('greet', 'finish'),
  'broken.yaml': chain('greet', 'broken', 'finish'),
  'gated.yaml': chain('greet', { id: 'signoff', kind: 'gate' }, 'finish'),
  'held.yaml': chain('greet', { id: 'hold', timeout: 600 }, 'finish'),
  'risky.yaml': chain('greet', { id: 'hold', effect: 'irreversible' }),
  'big.yaml': chain('big', 'finish'),
};

export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

export function workshop(files = {}) {
  const base = project({ 'impl.mjs': IMPL, ...SPECS, ...files });
  const state = path.join(base.home, 'kept');
  Object.assign(base.env, { EDGEWISE_STATE: state });
  const runArgs = (spec, id, flags) => [
    'run',
    `${spec}.yaml`,
    '--impl',
    'impl.mjs',
    '--run-id',
    id,
    '--park',
    ...flags,
  ];

  const background = (args) => {
    const child = spawn(process.execPath, [BIN, ...args], { cwd: base.dir, env: base.env });
    onTestFinished(() => void child.kill('SIGKILL'));
    const seen = { child, stdout: '', stderr: '', code: once(child, 'close').then(([code]) => code) };
    for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
    return seen;
  };

  /** Starts a run, and returns once its step `hold` is running. */
  const live = async (id, spec = 'held') => {
    const runner = background(runArgs(spec, id, ['--verbose']));
    await eventually(() => {
      if (!runner.stderr.includes('holding')) throw new Error(`not holding yet: ${runner.stderr}`);
    });
    const kill = async () => {
      runner.child.kill('SIGKILL');
      await runner.code;
    };
    const release = () => {
      base.write('go', '');
      return runner.code;
    };
    return { pid: runner.child.pid, kill, release };
  };

  const sql = (statements) => editJournal(state, (db) => db.exec(statements));

  return {
    ...base,
    state,
    background,
    live,
    sql,
    ran: (spec, id, ...flags) => base.run(runArgs(spec, id, flags)),
    json: (...args) => base.run([...args, '--json']).json(),
  };
}
