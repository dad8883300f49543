// The method is in docs/benchmarks.md.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../workspace.mjs';
import { CLI, timeRatio } from '../measure.mjs';

const [FILES, WORKFLOWS] = [20_000, 30];

const example = (/** @type {string} */ name) => fs.readFileSync(path.join(ROOT, 'examples', name), 'utf8');
const times = (/** @type {number} */ count, /** @type {(index: number) => string} */ line) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

const SAMPLES = Object.entries({
  'review.js': example('review.js'),
  'plan.md': example('expense-plan.md'),
  'release.yaml': example('release-check.yaml'),
  'ci.yml': `on: pull_request
jobs:
${times(6, (job) => `  test${job}: { runs-on: ubuntu-latest, steps: [{ run: npm test }] }`)}
  all-green: { runs-on: ubuntu-latest, needs: [test0, test1], steps: [{ run: echo ok }] }
`,
  'graph.ts': `import { Annotation, START, StateGraph } from '@langchain/langgraph';
const State = Annotation.Root({ ${times(6, (key) => `k${key}: Annotation<string>,`)} });
export const graph = new StateGraph(State)
${times(5, (node) => `.addNode('n${node}', async ({ k0 }) => ({ k${node + 1}: k0 }))`)}
.addEdge(START, 'n0')${times(4, (node) => `.addEdge('n${node}', 'n${node + 1}')`)}.compile();
`,
});

/** Each is about 3 kB, and all but the last have an ending that makes lint read them. */
const source = times(
  30,
  (n) => `export async function load${n}(id: string) {\n  return (await fetch(\`/items/\${id}\`)).json();\n}`,
);
const OTHERS = Object.entries({
  'module.ts': source,
  'module.test.ts': source,
  'view.tsx': source,
  'notes.md': times(
    30,
    (n) => `## Section ${n}\n\nSome words on how this part works, and on why it was made like this.\n`,
  ),
  'data.json': `[${times(90, (n) => `{ "id": ${n}, "name": "item ${n}" },`)} null]`,
  'style.css': times(90, (n) => `.item-${n} { margin: ${n}px; }`),
});

/** @type {import('../main.mjs').Suite} */
export default function* repositorySuite(scratch) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'repository-'));
  fs.writeFileSync(path.join(cwd, '.gitignore'), 'node_modules/\n*.log\n.env\nbuild/\n');
  for (let index = 0; index < FILES; index++) {
    const kinds = index < WORKFLOWS ? SAMPLES : OTHERS;
    const [name = '', text = ''] = kinds[index % kinds.length] ?? [];
    const dir = path.join(cwd, `package${index % 40}`, `part${index % 1000}`);
    fs.mkdirSync(dir, { recursive: true });
    fs.writeFileSync(path.join(dir, `${index}-${name}`), text);
  }
  const { stdout } = spawnSync(process.execPath, [CLI, 'lint'], { cwd, encoding: 'utf8' });
  assert.match(stdout, new RegExp(`^${WORKFLOWS} workflows:`, 'm'));
  const lint = { args: [CLI, 'lint'], cwd, exitCode: 1 };
  yield { name: '20,000 files, against node -e 0', atMost: 40, ...timeRatio(lint, { args: ['-e', '0'] }, 5) };
}
