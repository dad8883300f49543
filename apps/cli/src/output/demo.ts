import type { DemoReport } from '@edgewise/api/demo';
import { commandLine, type Paint, printable, shellWords } from './text.js';

export const DEMO_OPENING = `Three agents change one temporary repository at once, each in a worktree of its own.
The agents are scripted: no model is called. Each change passes its own test, but two do not fit together.

`;

export function demoText({ run, commits, kept }: DemoReport, paint: Paint): string {
  const { branch, status, error } = run;
  const outcome =
    status === 'succeeded' && branch
      ? `The combined check failed, and its output went back to 'receipt' alone. ${paint.bold(branch.name)} now passes:`
      : `The demo did not finish: ${printable(error ?? status)}`;
  const next = kept
    ? [
        'Look around:',
        `  ${shellWords(['cd', kept.repository])}`,
        ...['status', 'logs', 'diff'].map((view) => `  ${commandLine(view, run.runId, '--state', kept.state)}`),
      ]
    : [`The repository was removed. To keep it and read its workflow: ${commandLine('demo', '--keep')}`];
  return `${['', outcome, ...commits.map((subject) => `  ${printable(subject)}`), '', ...next].join('\n')}\n`;
}
