// Reads the totals and failing tests that common test runners, linters and compilers print. What it cannot read stays unknown.
import type { ProjectCheck } from '@edgewise/compose/library';

export interface Counts {
  passed?: number;
  failed?: number;
}

/** Adds up the matches. One with no number counts once. */
const total = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern)).reduce((sum, [, count = '1']) => sum + Number(count), 0);

function testCounts(output: string): Counts {
  // vitest and jest, cargo, pytest, mocha
  const summaries = output.match(
    /^(?:.{0,80}\bTests:? +\d|test result: |=* ?\d+ [a-z]+\b.{0,200} in [\d.]+s| +\d+ (?:pass|fail)ing\b).*/gm,
  );
  const summary = summaries?.join('\n') ?? '';
  const ran = total(output, /^Ran (\d+) tests? in/gm);
  const outcome = output.match(/^(?:OK|FAILED) \(.*/gm)?.join() ?? '';
  const broken = total(outcome, /(?<!expected )(?:failures|errors)=(\d+)/g);
  if (!summaries && !/^(?:[#ℹ] pass \d|Ran \d+ tests? in| *--- (?:PASS|FAIL):)/m.test(output)) return {};
  return {
    passed:
      total(summary, /\b(\d+) pass(?:ed|ing)/g) +
      total(output, /^(?:[#ℹ] pass (\d+)| *--- PASS:)/gm) +
      Math.max(0, ran - broken - total(outcome, /(?:skipped|expected failures)=(\d+)/g)),
    failed:
      total(summary, /\b(\d+) (?:failed|failing|error)/g) +
      total(output, /^(?:[#ℹ] (?:fail|cancelled) (\d+)| *--- FAIL:)/gm) +
      broken,
  };
}

/** eslint; ruff, mypy and biome; pyright; tsc; rustc; and tools that print `file:line:column:`. */
const PROBLEMS = [
  /\b(\d+) problems? \(/g,
  /^Found (\d+) errors?/gm,
  /^(\d+) errors?, /gm,
  /\berror TS\d+:/g,
  /^error(?:\[E\d+\])?: (?!could not compile)/gm,
  /^[^\s:]+:\d+:\d+: /gm,
];

export function countsOf(kind: ProjectCheck['kind'], output: string): Counts {
  return kind === 'test'
    ? testCounts(output)
    : { failed: PROBLEMS.map((pattern) => total(output, pattern)).find(Boolean) };
}

/** TAP; node's own reporter; vitest; jest; pytest; unittest; go; cargo. No name holds a time or a position in the run. */
const FAILING_TESTS = [
  /^ *not ok \d+ (?:- )?(?!.* # (?:TODO|SKIP))(.+)/gm,
  /^ *✖ (.+) \([\d.]+ms\)$/gm,
  /^ FAIL {2}(.+ > .+|.+(?= \[ ))/gm,
  /^ {2}● (?!Console$)(.+)/gm,
  /^(?:FAILED|ERROR) (\S+\.py\b.*?)(?: - .*)?$/gm,
  /^(?:FAIL|ERROR): (\w+ \([\w.]+\))/gm,
  /^ *--- FAIL: (\S+)/gm,
  /^test (.+?)(?: \(line \d+\))? \.\.\. FAILED$/gm,
];

/** A name comes once for each time that it is printed, since two tests may share one. */
export function failingTestsOf(output: string): string[] | undefined {
  return FAILING_TESTS.map((pattern) => Array.from(output.matchAll(pattern), ([, name = '']) => name.trim())).find(
    (names) => names.length > 0,
  );
}
