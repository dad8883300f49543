// `npm start`: lints, draws and runs this repository's release check. With arguments, it is the CLI instead.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ROOT } from './workspace.mjs';

const SPEC = 'examples/release-check.yaml';
const PICTURE = 'out/release-check.svg';

/**
 * @param {string[]} args
 * @param {{ cwd?: string, stdout?: 'inherit' | 'pipe' }} options
 */
function edgewise(args, { cwd = ROOT, stdout = 'inherit' } = {}) {
  const argv = [path.join(ROOT, 'apps/cli/bin.js'), ...args];
  return spawnSync(process.execPath, argv, { cwd, stdio: ['inherit', stdout, 'inherit'], encoding: 'utf8' });
}

/**
 * Shows a command, runs it, and stops the tour unless it exits as expected.
 * @param {string} heading
 * @param {string[]} args
 * @param {{ exit?: number, stdout?: 'pipe' }} options
 */
function show(heading, args, { exit = 0, stdout } = {}) {
  console.log(`\n${heading}\n$ edgewise ${args.join(' ')}\n`);
  const result = edgewise(args, { stdout });
  if (result.status !== exit) process.exit(result.status || 1);
  return result.stdout;
}

if (process.argv.length > 2) process.exit(edgewise(process.argv.slice(2), { cwd: process.env.INIT_CWD }).status ?? 1);

show('1. Find the waits that a release check never needed', ['lint', SPEC], { exit: 1 });
show('2. Draw it before and after repair', ['render', SPEC, '--compare', '-o', PICTURE]);
const report = show('3. Run the repaired graph', ['run', SPEC, '--fix', '--json'], { stdout: 'pipe' });

/** @type {{ nodes: { verdict: { output: { verdict: string } } }, spent: { stepMs: number, busyMs: number } }} */
const { nodes, spent } = JSON.parse(report);
const [sum, took, saved] = [spent.stepMs, spent.busyMs, spent.stepMs - spent.busyMs].map((ms) =>
  (ms / 1000).toFixed(1),
);
console.log(`
${nodes.verdict.output.verdict}

The steps add up to ${sum} s and the run took ${took} s, so the repair saved ${saved} s.
Steps that share a core slow each other, so on a small machine the true saving is less.

The picture is ${PICTURE}. From here on, the CLI is: node apps/cli/bin.js --help`);
