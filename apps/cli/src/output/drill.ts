import type { Checked } from '@edgewise/api/check';
import type { DrillReport } from '@edgewise/api/drill';
import { byCause } from './deaths.js';
import { findingLine, findingText, hiddenText, type ReportOptions, reportsText, wasSearchedFor } from './findings.js';
import { githubAnnotations, sarifLog } from './lint-ci.js';
import { tableText } from './table.js';
import { commandLine, jsonText, type Paint, plural, printable } from './text.js';

const COLOURS = { caught: 'green', tolerated: 'cyan', unknown: 'yellow', silent: 'red' } as const;

export function drillOutput(checked: Checked<DrillReport>, options: ReportOptions, paint: Paint): string {
  const { format, quiet } = options;
  const steps = checked.reports.flatMap((report) => report.steps);
  if (format === 'json')
    return checked.reports.length > 0 || checked.problems.length === 0
      ? jsonText({ steps, findings: checked.reports.flatMap(({ findings }) => findings) })
      : '';
  const reports = checked.reports.map((report) => ({ ...report, findings: byCause(report) }));
  if (format === 'sarif') return jsonText(sarifLog({ ...checked, reports }));
  if (format === 'github') return githubAnnotations({ ...checked, reports });
  if (quiet) return reports.flatMap(({ findings }) => findings.map((finding) => findingLine(finding, paint))).join('');

  const isBrief = ({ findings, source }: DrillReport) => findings.length === 0 && wasSearchedFor(source.file, options);
  const texts = reports.map((report) =>
    isBrief(report) ? summary(report, paint) : reportText(report, paint, reports.length > 1),
  );
  const total =
    reports.length > 1 ? `${paint.bold(`${plural(reports.length, 'workflow')}:`)} ${countsText(steps, paint)}\n` : '';
  const cut = reports.find((report) => isBrief(report) && hasUnknown(report));
  const advice = cut ? `To see why a step is unknown, name its file: ${commandLine('drill', cut.source.file)}\n` : '';
  return reportsText(texts, total + advice);
}

const hasUnknown = ({ steps }: DrillReport) => steps.some(({ outcome }) => outcome === 'unknown');

function countsText(steps: DrillReport['steps'], paint: Paint): string {
  const counts = Object.entries(COLOURS).flatMap(([name, colour]) => {
    const { length } = steps.filter(({ outcome }) => outcome === name);
    return length > 0 ? paint[colour](`${length} ${name}`) : [];
  });
  return counts.join(', ') || 'no steps';
}

const summary = (report: DrillReport, paint: Paint) =>
  `${paint.bold(`${printable(report.source.file)}:`)} ${countsText(report.steps, paint)}${hiddenText(report)}\n`;

function reportText(report: DrillReport, paint: Paint, amongOthers: boolean): string {
  const { steps, findings, source } = report;
  const rows = steps.map(({ node, outcome, detail }) => [
    paint[COLOURS[outcome]](outcome),
    printable(node),
    printable(detail),
  ]);
  const heading = amongOthers ? `${paint.bold(`Deaths in ${printable(source.file)}`)}\n` : '';
  const advice =
    hasUnknown(report) && report.format === 'edgewise'
      ? `An unknown step may be one that can never run. See: ${commandLine('lint', source.file === '<stdin>' ? '-' : source.file)}\n`
      : '';
  return [
    heading + tableText(rows),
    ...findings.map((finding) => findingText(finding, source, paint)),
    summary(report, paint) + advice,
  ].join('\n');
}
