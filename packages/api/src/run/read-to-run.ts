// From a file in any format to the workflow that a run of it follows.
import { InputError, type Step } from '@edgewise/core';
import type { Format, Reading } from '@edgewise/ingest';
import type { Launch } from '@edgewise/trace';
import { parse } from 'shell-quote';
import { readOne } from '../check/read.js';

const PLANS: readonly string[] = ['spec-kit', 'markdown-plan', 'task-master'] satisfies Format[];

export const isPlan = ({ format }: Reading) => PLANS.includes(format);

/** Command lines that a plan's work must pass. They are split into words, and no shell runs them. */
export interface PlanChecks {
  /** After each task, and on the combined result. */
  check?: string[];
  /** On the combined result only. */
  finalCheck?: string[];
}

export function argvOf(flag: string, line: string): string[] {
  const needsShell = () =>
    new InputError(
      `${flag} '${line}' needs a shell, and a check runs without one. Give each command its own ${flag}, or name an executable script`,
    );
  if (/^\s*\w+=|\$[{(]/.test(line)) throw needsShell();
  const words = parse(line, (name) => `$${name}`).map((word) => {
    if (typeof word === 'string') return word;
    if ('pattern' in word) return word.pattern;
    throw needsShell();
  });
  if (!words[0]) throw new InputError(`${flag} takes a command, such as 'npm test'`);
  return words;
}

export function checksOf({ check = [], finalCheck = [] }: PlanChecks): Launch['checks'] {
  if (check.length + finalCheck.length === 0) return undefined;
  return {
    each: check.map((line) => argvOf('--check', line)),
    final: finalCheck.map((line) => argvOf('--final-check', line)),
  };
}

interface Wanted extends Pick<Launch, 'workflow' | 'checks'> {
  /** The steps of the run that goes on. */
  earlier?: { step: Step; accepted: boolean }[];
  onWarning?: (message: string) => void;
}

export async function readToRun(path: string, { workflow, checks, earlier = [], onWarning }: Wanted): Promise<Reading> {
  const run = { checks: checks ?? { each: [], final: [] }, earlier };
  const reading = await readOne(path, { workflow, onWarning }, { run });
  const { file } = reading.workflow.source;
  const losses = reading.notes.filter(({ blocksRun }) => blocksRun);
  if (losses.length > 0) {
    const message = `nothing was started, because a run would lose what is named above. Write it as a spec with: edgewise ingest ${path} -o workflow.yaml; then make up for each loss there`;
    throw new InputError([...losses, { file, message }]);
  }
  if (!reading.runnable) {
    const message = `a file in the format ${reading.format} cannot be run as it is. Convert it with: edgewise ingest ${path} -o workflow.yaml; then give its steps bodies`;
    throw new InputError([{ file, message }]);
  }
  if (checks && !isPlan(reading))
    throw new InputError([
      { file, message: '--check and --final-check are for plans. In a spec, give the steps the key checks' },
    ]);
  for (const { file, line, message } of reading.notes) onWarning?.(`${file}:${line}: ${message}`);
  if (reading.finished)
    throw new InputError([{ file, message: 'no task is open, so there is nothing to run. Reopen one, or add one' }]);
  if (!checks && isPlan(reading))
    onWarning?.("nothing will test the tasks' work. Name a command that does, as with --check 'npm test'");
  return reading;
}
