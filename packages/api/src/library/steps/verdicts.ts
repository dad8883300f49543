// The gates that are code.
import fs from 'node:fs';
import type { ReviewFinding } from '@edgewise/compose/library';
import { type Comparison, resultsText } from './compare.js';

type Reviews = Partial<Record<'correctness' | 'security' | 'tests', ReviewFinding[]>>;

export interface Verdict {
  verdict: 'proceed' | 'reloop' | 'halt';
  critique: string;
}

const findingsOf = ({ correctness = [], security = [], tests = [] }: Reviews) => [
  ...correctness,
  ...security,
  ...tests,
];

export const isBlocking = ({ severity }: ReviewFinding) => severity === 'blocking';
export const findingText = ({ severity, file, line, problem }: ReviewFinding) =>
  `- ${severity}: ${file}${line > 0 ? `:${line}` : ''}: ${problem}`;

export function decide({
  comparison,
  otherwise = 'reloop',
  ...reviews
}: Reviews & { comparison?: Comparison; otherwise?: 'halt' | 'reloop' }): Verdict {
  const findings = findingsOf(reviews).sort((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)));
  const regressions = comparison?.regressions ?? [];
  const measured = comparison && regressions.length === 0 ? `The checks are no worse:\n${resultsText(comparison)}` : [];
  const reviewed =
    findings.length > 0
      ? `The reviewers found:\n${findings.map(findingText).join('\n')}`
      : 'The reviewers found nothing.';
  return {
    verdict: regressions.length > 0 || findings.some(isBlocking) ? otherwise : 'proceed',
    critique: [regressions, measured, reviewed].flat().join('\n\n'),
  };
}

/** A finding about a file that is not there was not confirmed by reading it. `files` include those that were deleted. */
export function ground({ files, ...reviews }: Reviews & { files: string[] }): Verdict {
  const astray = findingsOf(reviews).filter(({ file }) => !files.includes(file) && !fs.existsSync(file));
  if (astray.length === 0) return { verdict: 'proceed', critique: '' };
  const critique = `These findings name files that do not exist. Give your whole review again, and correct or drop any of them that is yours:\n${astray.map(findingText).join('\n')}`;
  return { verdict: 'reloop', critique };
}
