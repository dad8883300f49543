import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { openBundle, signBundle, trustOf } from '../../../packages/trace/dist/node.js';
import { CLI, timeRatio } from '../measure.mjs';

const PARSE_ONLY = "JSON.parse(fs.readFileSync(process.argv[1], 'utf8'))";
const STEPS = 5;

const tools = ['read', 'read', 'write', 'write'].map((access) => ({
  tool: access,
  access,
  paths: ['src/shared.txt'],
  status: 'succeeded',
}));
const AGENT = `echo '${JSON.stringify({ tools })}' > "$EDGEWISE_REPORT"; mkdir -p src
  echo "$EDGEWISE_STEP" >> src/shared.txt; echo new > "src/module-N-$EDGEWISE_STEP.txt"`;

/**
 * Runs a chain of agents and a gate for real, and returns the events of its bundle.
 * @param {string} scratch
 */
function oneRun(scratch) {
  const cwd = path.join(scratch, 'project');
  const env = { PATH: process.env.PATH, HOME: scratch };
  const ids = [...Array.from({ length: STEPS }, (_, at) => `step${at}`), 'signoff'];
  const nodes = ids.map((id, at) =>
    at === STEPS ? { id, kind: 'gate' } : { id, prompt: 'Work.', profile: 'author', in: at ? {} : { issue: 'string' } },
  );
  const edges = ids.slice(1).map((to, at) => ({ from: ids[at], to, order: 'it builds on it' }));
  const config = { profiles: { author: { adapter: 'command', command: ['sh', '-c', AGENT] } } };
  fs.mkdirSync(cwd);
  fs.writeFileSync(path.join(cwd, 'w.json'), JSON.stringify({ name: 'chain', nodes, edges }));
  fs.writeFileSync(path.join(scratch, 'config.json'), JSON.stringify(config), { mode: 0o600 });
  const script = `git init -q; git add .; git -c user.name=b -c user.email=b@example.com commit -qm start
    "$0" "$1" run w.json --run-id r --config ../config.json --arg issue=x --park || test $? = 4
    "$0" "$1" approve r signoff --by release; "$0" "$1" resume r; "$0" "$1" bundle r --content -o ../r.ewb`;
  execFileSync('sh', ['-ec', script, process.execPath, CLI], { cwd, env, stdio: 'pipe' });
  return openBundle(fs.readFileSync(path.join(scratch, 'r.ewb')), { version: 1, keys: [] }).events;
}

/** @type {import('../main.mjs').Suite} */
export default function* graphSuite(scratch) {
  const recorded = JSON.stringify(oneRun(scratch));
  const key = generateKeyPairSync('ed25519').privateKey;
  fs.writeFileSync(path.join(scratch, 'trust.json'), JSON.stringify(trustOf(key)));
  const bundles = Array.from({ length: 1000 }, (_, at) => {
    const runId = `r${at}`;
    const copy = recorded.replaceAll('"runId":"r"', `"runId":"${runId}"`).replaceAll('module-N', `module-${at % 200}`);
    /** @type {unknown} */
    const parsed = JSON.parse(copy);
    const events = /** @type {ReturnType<typeof oneRun>} */ (parsed);
    fs.writeFileSync(path.join(scratch, `${runId}.ewb`), signBundle({ runId, origin: 'journal', events }, key));
    return `${runId}.ewb`;
  });

  /** @param {string[]} words */
  const graph = (...words) => ({ args: [CLI, 'graph', ...words], cwd: scratch });
  /** @param {number} count */
  const build = (count) => graph('build', ...bundles.slice(0, count), '--trust', 'trust.json', '-o', `g${count}`);
  yield { name: 'build, 1,000 bundles against 100', atMost: 12, ...timeRatio(build(1000), build(100), 3) };

  const file = path.join(scratch, 'g1000/graph.json');
  yield { name: 'graph.json of 1,000 bundles', value: fs.statSync(file).size / 1e6, unit: 'MB' };
  for (const question of [
    ['--file', 'module-7-step2.txt'],
    ['--blast', 'input:r7:0:issue'],
    ['--path', 'input:r7:0:issue', 'file:src/module-8-step2.txt'],
    ['--file', 'shared.txt'],
  ]) {
    const ratio = timeRatio(graph('query', 'g1000', ...question), { args: ['-e', PARSE_ONLY, file] }, 5);
    yield { name: `${question.slice(0, 2).join(' ')}, against parsing`, atMost: 2, ...ratio };
  }
}
