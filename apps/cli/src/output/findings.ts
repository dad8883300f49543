import type { Sifted } from '@edgewise/api/check';
import type { Finding, Source } from '@edgewise/core';
import type { Repair } from '@edgewise/lint';
import { excerpt, placeText } from './excerpt.js';
import { type Paint, printable } from './text.js';

export interface ReportOptions {
  format: 'text' | 'json' | 'sarif' | 'github';
  quiet: boolean;
  /** The paths as given. Any other file was found by a search, and gets one line unless it has a finding. */
  named?: readonly string[];
}

export const wasSearchedFor = (file: string, { named }: ReportOptions) =>
  file !== '<stdin>' && named?.includes(file) === false;

/** The reports of one line go last, with no blank lines between them. */
export function reportsText(texts: string[], ending: string): string {
  const isShort = (text: string) => text.indexOf('\n') === text.length - 1;
  return [...texts.filter((text) => !isShort(text)), texts.filter(isShort).join(''), ending].filter(Boolean).join('\n');
}

export function messageOf({ message, phase }: Finding): string {
  return phase === 'repaired' ? `${message} (after repair)` : message;
}

/** One line, which editors and terminals can jump from. */
export function findingLine(finding: Finding, paint: Paint): string {
  const severity = finding.severity === 'error' ? paint.red('error') : paint.yellow('warning');
  return `${paint.bold(`${placeText(finding)}:`)} ${severity} ${paint.bold(finding.rule)}: ${printable(messageOf(finding))}\n`;
}

/** A finding as a compiler shows it: the place and cause, the source line, and the fix. */
export function findingText(finding: Finding, source: Source, paint: Paint): string {
  const { line, column, fix } = finding;
  const shown = finding.file === source.file ? excerpt(source.line(line), line, column, paint) : '';
  return `${findingLine(finding, paint)}${shown}${paint.dim('      =')} ${paint.cyan('fix:')} ${printable(fix)}\n`;
}

export function repairText({ kind, from, to, why, newFrom = from, carries }: Repair, paint: Paint): string {
  const moved = newFrom === from ? '' : ` becomes ${newFrom} -> ${to}`;
  const load = carries ? `${moved && ','} carrying ${carries.join(', ')}` : '';
  const verb = kind === 'repoint' && !moved ? 'carry' : kind;
  return `  ${paint.green(verb.padEnd(7))}  ${printable(`${from} -> ${to}${moved}${load}`)} ${paint.dim(`(${printable(why)})`)}\n`;
}

/** Follows a count of findings. */
export function hiddenText({ ignored = [], baselined = 0 }: Sifted): string {
  const parts = [ignored.length > 0 && `${ignored.length} ignored`, baselined > 0 && `${baselined} in the baseline`];
  return parts.some(Boolean) ? ` (${parts.filter(Boolean).join(', ')})` : '';
}
