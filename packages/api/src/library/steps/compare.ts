// Whether a project is any worse than it was. What cannot be shown to be no worse counts as worse.
import type { ProjectCheck } from '@edgewise/compose/library';
import type { Counts } from './counts.js';

export interface Result extends ProjectCheck, Counts {
  /** `unavailable` could not start, so it says nothing about the project. */
  status: 'passed' | 'failed' | 'unavailable';
  /** Of a failure's output, without what differs from run to run. */
  signature?: string;
  /** The tests that failed, if the output names them. */
  failing?: string[];
  tail: string;
}

export interface Measurement {
  results: Result[];
}

export interface Comparison extends Measurement {
  regressions: string[];
}

const NAMES_SHOWN = 10;

/** In a suite that already fails, the totals would let a new failure hide behind a repair. */
function newFailures({ failing: before }: Result, { failing: after = [] }: Result): string[] {
  if (!before) return [];
  const known = new Map<string, number>();
  for (const name of before) known.set(name, (known.get(name) ?? 0) + 1);
  const isNew = (name: string) => {
    const left = known.get(name) ?? 0;
    known.set(name, left - 1);
    return left <= 0;
  };
  return [...new Set(after.filter(isNew))];
}

function regressionOf(before: Result | undefined, after: Result): string | undefined {
  if (!before || before.status === 'unavailable') return after.status === 'failed' ? 'is new, and fails' : undefined;
  if (after.status === 'unavailable') return 'ran before, and now cannot start';
  if (before.status === 'passed' && after.status === 'failed') return 'passed before, and now fails';
  const broken = newFailures(before, after);
  if (broken.length > 0)
    return `fails tests that did not fail before: ${broken.slice(0, NAMES_SHOWN).join('; ')}${broken.length > NAMES_SHOWN ? '; and more' : ''}`;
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
