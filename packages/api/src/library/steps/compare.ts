// Whether a project is any worse than it was. What cannot be shown to be no worse counts as worse.
import type { ProjectCheck } from '@edgewise/compose/library';
import type { Counts } from './counts.js';

export interface Result extends ProjectCheck, Counts {
  /** `unavailable` could not start, so it says nothing about the project. */
  status: 'passed' | 'failed' | 'unavailable';
  /** Of a failure's output, without what differs from run to run. */
  signature?: string;
  tail: string;
}

export interface Measurement {
  results: Result[];
}

export interface Comparison extends Measurement {
  regressions: string[];
}

function regressionOf(before: Result | undefined, after: Result): string | undefined {
  if (!before || before.status === 'unavailable') return after.status === 'failed' ? 'is new, and fails' : undefined;
  if (after.status === 'unavailable') return 'ran before, and now cannot start';
  if (before.status === 'passed' && after.status === 'failed') return 'passed before, and now fails';
  if (before.passed && (after.passed ?? 0) < before.passed)
    return `had ${before.passed} passing tests, and now ${after.passed === undefined ? 'reports no count' : `has ${after.passed}`}`;
  if (after.status === 'passed' || after.signature === before.signature) return undefined;
  if (!before.failed || !after.failed)
    return 'failed before too, but now in another way, and it gives no count to compare. Make it pass';
  return after.failed > before.failed ? `had ${before.failed} failures, and now has ${after.failed}` : undefined;
}

export function compare(before: Measurement, { results }: Measurement): Comparison {
  const regressions = results.flatMap((after) => {
    const what = regressionOf(
      before.results.find(({ id }) => id === after.id),
      after,
    );
    return what ? `\`${after.command.join(' ')}\` ${what}.\n${after.tail}`.trim() : [];
  });
  if (results.every(({ status }) => status === 'unavailable'))
    regressions.push(
      'The project has no test, lint or type command that runs, so nothing shows that it works. Add tests, and a standard command for them.',
    );
  return { results, regressions };
}

export function resultsText({ results }: Measurement): string {
  const lines = results.map(({ command, status, passed, failed }) => {
    const counts = [passed !== undefined && `${passed} passing`, failed && `${failed} failing`]
      .filter(Boolean)
      .join(', ');
    return `- \`${command.join(' ')}\`: ${status}${counts && ` (${counts})`}`;
  });
  return lines.join('\n') || 'No test, lint or type command was found.';
}
