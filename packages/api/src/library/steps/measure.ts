// Runs a project's own commands in the step's worktree.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ProjectCheck } from '@edgewise/compose/library';
import { InputError } from '@edgewise/core';
import { redact } from '@edgewise/workers/secrets';
import { readProjectFile } from '../project-file.js';
import type { Measurement, Result } from './compare.js';
import { countsOf, failingTestsOf } from './counts.js';
import { detectChecks } from './detect.js';
import { leavingNoTrace } from './worktree.js';

const SECONDS = 900;
export const TIMED_OUT = `It was stopped after ${SECONDS} s.`;
const READ_BYTES = 16 * 1024 * 1024;
const TAIL_CHARACTERS = 3_000;
const NOT_INSTALLED = /^\S*python[\d.]*: No module named |^error: (?:no such command|'cargo-clippy' is not installed)/m;

/** The output goes to a file: a server that the command leaves running would hold a pipe open. */
export function execute([program = '', ...args]: readonly string[]): { status: Result['status']; output: string } {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-check-'));
  const log = fs.openSync(path.join(dir, 'output'), 'w+');
  try {
    const env = { ...process.env, CI: 'true', NO_COLOR: '1' };
    const { status, error } = spawnSync(program, args, {
      stdio: ['ignore', log, log],
      env,
      timeout: SECONDS * 1000,
      killSignal: 'SIGKILL',
    });
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT')
      return { status: 'failed', output: TIMED_OUT };
    if (error) return { status: 'unavailable', output: `cannot start ${program}: ${error.message}` };
    const { size } = fs.fstatSync(log);
    const end = Buffer.alloc(Math.min(size, READ_BYTES));
    fs.readSync(log, end, 0, end.length, size - end.length);
    const output = stripVTControlCharacters(end.toString()).replaceAll(process.cwd(), '.');
    return {
      status: status === 0 ? 'passed' : status === 127 || NOT_INSTALLED.test(output) ? 'unavailable' : 'failed',
      output,
    };
  } finally {
    fs.closeSync(log);
    fs.rmSync(dir, { recursive: true, force: true });
  }
}

export const tailOf = (output: string) =>
  redact(output.slice(-10 * TAIL_CHARACTERS))
    .slice(-TAIL_CHARACTERS)
    .trim();

function resultOf({ id, kind, command }: ProjectCheck): Result {
  const { status, output } = execute(command);
  process.stderr.write(`${command.join(' ')}: ${status}\n`);
  const result = { id, kind, command, status, ...countsOf(kind, output), tail: '' };
  if (status === 'passed') return result;
  const timeless = output.replace(
    /\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b|\d\d[:_]\d\d[:_][\d._]+|duration_ms:? [\d.]+/g,
    '',
  );
  const failing = kind === 'test' ? failingTestsOf(output)?.map((name) => redact(name)) : undefined;
  return { ...result, failing, tail: tailOf(output), signature: createHash('sha256').update(timeless).digest('hex') };
}

export const measure = async (checks: readonly ProjectCheck[]): Promise<Measurement> => ({
  results: await leavingNoTrace(() => checks.map(resultOf)),
});

/** Those that the project recorded, or else those that its manifests imply. */
export function projectChecks(): ProjectCheck[] {
  const recorded = readProjectFile('.')?.checks;
  return recorded?.length ? recorded : detectChecks('.');
}

/** A change cannot get out of a check by removing it: the baseline's commands are run again, with any that are new. */
export function measureAgain({ results }: Measurement): Promise<Measurement> {
  let now: ProjectCheck[] = [];
  try {
    now = projectChecks();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const broken = {
      id: 'manifest',
      kind: 'lint',
      command: ['reading the manifests'],
      status: 'failed',
      tail: error.message,
    } satisfies Result;
    return Promise.resolve({ results: [broken] });
  }
  const isKnown = ({ id, command }: ProjectCheck) =>
    results.some((old) => old.id === id || old.command.join() === command.join());
  return measure([...results, ...now.filter((check) => !isKnown(check))]);
}
