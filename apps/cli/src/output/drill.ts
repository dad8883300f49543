import type { Checked } from '@edgewise/api/check';
import type { DrillReport } from '@edgewise/api/drill';
import { findingLine, findingText, hiddenText } from './findings.js';
import { githubAnnotations, sarifLog } from './lint-ci.js';
import { tableText } from './table.js';
import { commandLine, jsonText, type Paint, printable } from './text.js';

const COLOURS = { caught: 'green', tolerated: 'cyan', unknown: 'yellow', silent: 'red' } as const;

export function drillOutput(
  checked: Checked<DrillReport>,
  { format, quiet }: { format: 'text' | 'json' | 'sarif' | 'github'; quiet: boolean },
  paint: Paint,
): string {
  const { reports } = checked;
  const findings = reports.flatMap((report) => report.findings);
  if (format === 'sarif') return jsonText(sarifLog(checked));
  if (format === 'github') return githubAnnotations(checked);
  if (format === 'json')
    return reports.length > 0 || checked.problems.length === 0
      ? jsonText({ steps: reports.flatMap(({ steps }) => steps), findings })
      : '';
  if (quiet) return findings.map((finding) => findingLine(finding, paint)).join('');
  return reports.map((report) => reportText(report, paint)).join('\n');
}

function reportText(report: DrillReport, paint: Paint): string {
  const { steps, findings, source } = report;
  const rows = steps.map(({ node, outcome, detail }) => [
    paint[COLOURS[outcome]](outcome),
    printable(node),
    printable(detail),
  ]);
  const counts = Object.entries(COLOURS).flatMap(([name, colour]) => {
    const { length } = steps.filter(({ outcome }) => outcome === name);
    return length > 0 ? paint[colour](`${length} ${name}`) : [];
  });
  const advice = steps.some(({ outcome }) => outcome === 'unknown')
    ? `An unknown step may be one that can never run. See: ${commandLine('lint', source.file === '<stdin>' ? '-' : source.file)}\n`
    : '';
  return [
    tableText(rows),
    ...findings.map((finding) => findingText(finding, source, paint)),
    `${paint.bold(`${printable(source.file)}:`)} ${counts.join(', ')}${hiddenText(report)}\n${advice}`,
  ].join('\n');
}
