import { markdownOf, type SupervisedReport } from '@edgewise/api/supervise';
import { commandLine, printable, shellWords } from './text.js';

export function supervisedText(report: SupervisedReport, showsAll: boolean): string {
  const { runId, state, reason, feedback, next, choices, merge } = report;
  const brief = [`${runId}: ${state}${reason ? `, because ${reason}` : ''}`, feedback].filter(Boolean).join('\n');
  const body = showsAll ? markdownOf({ ...report, next: undefined, merge: undefined }) : brief;
  const lines = [
    ...body.replaceAll('\t', '  ').split('\n').map(printable),
    ...(next ? [`Next: ${commandLine(...next.args)}`] : []),
    ...choices.map(({ when, args }) => `Or, ${when}: ${commandLine(...args)}`),
    ...(merge ? [`Merge it with: ${shellWords(merge)}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
