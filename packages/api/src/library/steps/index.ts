// The library's steps that are code. Each is a command step, so a run needs nothing but Edgewise to go on.
import type { CodeStep } from '@edgewise/compose/library';
import { InputError, isRecord } from '@edgewise/core';
import { GitError } from '@edgewise/workers/git';
import { readJson } from '../../files.js';
import type { Where } from '../../run/project.js';
import { compare, type Measurement } from './compare.js';
import { detectChecks } from './detect.js';
import { changes } from './changes.js';
import { measureAgain } from './measure.js';
import { curate } from './playbook.js';
import { record, tryChecks } from './setup.js';
import { study } from './study.js';
import { decide, ground } from './verdicts.js';
import { insistOnWorktree } from './worktree.js';

/** The engine has checked each input against the type that its supplier declares. */
const STEPS: Record<CodeStep | 'supervised', (input: never, where: Where) => object | Promise<object>> = {
  study,
  evaluate: async ({ baseline }: { baseline: Measurement }) => ({
    comparison: compare(baseline, await measureAgain(baseline)),
  }),
  decide,
  detect: () => ({ detected: detectChecks('.') }),
  try: tryChecks,
  record,
  baseline: async (input) => (await import('./experiment.js')).baseline(input),
  settle: async (input) => (await import('./experiment.js')).settle(input),
  insights: async (input, where) => (await import('./insights.js')).insights(input, where),
  curate,
  changes,
  ground,
  supervised: async (input) => (await import('../../supervise/step.js')).supervised(input),
};

/** Performs one step in the current directory, on the input from stdin and these settings. */
export async function performStep(name: string, settings: unknown, where: Where): Promise<object> {
  if (!Object.hasOwn(STEPS, name))
    throw new InputError(`there is no step '${name}'; there are ${Object.keys(STEPS).join(', ')}`);
  try {
    await insistOnWorktree();
    const input = await readJson('-');
    const given = { ...(isRecord(input) && input), ...(isRecord(settings) && settings) };
    const output = await STEPS[name as CodeStep](given as never, where);
    // A verdict that stops the run is no accepted output, so the log is where it is found.
    if ('critique' in output) process.stderr.write(`${String(output.critique)}\n`);
    return output;
  } catch (error) {
    throw error instanceof GitError ? new InputError(error.message) : error;
  }
}
