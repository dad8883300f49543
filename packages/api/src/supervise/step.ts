// The supervised steps that are code. Each runs in a worktree that holds the work so far.
import { type CheckRun, isTestFile, type StepSettings, type Verification } from '@edgewise/supervise';
import { gitIn } from '@edgewise/workers/git';
import { compare, type Measurement, type Result } from '../library/steps/compare.js';
import { measure, TIMED_OUT } from '../library/steps/measure.js';
import { git, gitList } from '../library/steps/worktree.js';

const run = (commands: string[][]) =>
  measure(commands.map((command) => ({ id: JSON.stringify(command), kind: 'test', command })));

/** Measures the base, with only these files of the change laid on it. */
async function onBase(base: string, commands: string[][], files: string[] = []): Promise<Measurement> {
  await git('read-tree', '-u', '--reset', base);
  try {
    const input = files.map((file) => `:(top,literal)${file}\0`).join('');
    if (input) await gitIn('.')(['checkout', 'HEAD', '--pathspec-from-file=-', '--pathspec-file-nul'], { input });
    return await run(commands);
  } finally {
    await git('read-tree', '-u', '--reset', 'HEAD');
  }
}

function causeOf(baseline: Measurement, result: Result): CheckRun['cause'] {
  if (result.status === 'passed') return undefined;
  const before = baseline.results.find(({ id }) => id === result.id);
  const couldNotRun = (one?: Result) => one?.status === 'unavailable' || one?.tail === TIMED_OUT;
  if (couldNotRun(result) && couldNotRun(before)) return 'environment';
  const isNoWorse = before?.status === 'failed' && compare(baseline, { results: [result] }).regressions.length === 0;
  return isNoWorse ? 'pre-existing' : 'new-regression';
}

const changedSince = (base: string, ...filter: string[]) =>
  gitList(
    'diff',
    '--name-only',
    '--no-renames',
    '--no-relative',
    '--ignore-submodules=none',
    '-z',
    ...filter,
    base,
    'HEAD',
  );

async function testsOnBase(
  { base, verify }: StepSettings,
  baseline: Measurement,
): Promise<Verification['testsOnBase']> {
  const files = (await changedSince(base, '--diff-filter=d')).filter(isTestFile);
  if (files.length === 0) return undefined;
  const causes = (await onBase(base, verify, files)).results.map((result) => causeOf(baseline, result));
  return { files, result: causes.includes('new-regression') ? 'fail' : causes.some(Boolean) ? 'unknown' : 'pass' };
}

export async function supervised({ baseline, ...settings }: StepSettings & { baseline: Measurement }): Promise<object> {
  const { task, base, verify, fullVerify, waived } = settings;
  if (task === 'baseline') return { baseline: await onBase(base, [...verify, ...fullVerify]) };
  const change = { commit: await git('rev-parse', 'HEAD'), files: await changedSince(base) };
  if (task === 'inspect') return change;

  const checks: CheckRun[] = [];
  for (const [stage, commands] of [
    ['targeted', verify],
    ['full', fullVerify],
  ] as const) {
    for (const result of (await run(commands)).results) {
      const { command, status, signature, tail } = result;
      const cause = causeOf(baseline, result);
      const isWaived = cause === 'pre-existing' && waived.includes(command.join(' '));
      checks.push({ stage, command, status, cause, waived: isWaived || undefined, signature, output: cause && tail });
    }
    if (checks.some((check) => check.cause && !check.waived)) return { ...change, checks };
  }
  return { ...change, checks, testsOnBase: await testsOnBase(settings, baseline) };
}
