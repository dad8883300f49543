import type { Place, Problem } from '@edgewise/core';
import { type Paint, printable } from './text.js';

const WIDEST = 160;

export function placeText({ file, line, column }: Partial<Place>): string {
  return printable([file, line, column].filter((part) => part !== undefined).join(':'));
}

/** A source line with a caret under one column, as a compiler shows it. A long line is cut around the caret. */
export function excerpt(sourceLine: string, line: number, column: number, paint: Paint): string {
  const start = sourceLine.length > WIDEST ? Math.max(0, column - 1 - WIDEST / 2) : 0;
  const shown = (from: number, to: number) => printable(sourceLine.slice(from, to).replaceAll('\t', ' '));
  const before = (start > 0 ? '…' : '') + shown(start, column - 1);
  const after = shown(column - 1, start + WIDEST) + (sourceLine.length > start + WIDEST ? '…' : '');
  const number = String(line).padStart(5);
  const gutter = (label: string) => paint.dim(`${label} |`);
  return `${gutter(number)} ${before}${after}\n${gutter(' '.repeat(number.length))} ${' '.repeat(before.length)}${paint.bold('^')}\n`;
}

export function problemText(problem: Problem, paint: Paint): string {
  const { line, column, sourceLine, message } = problem;
  const heading = `${paint.bold(`${placeText(problem) || 'edgewise'}:`)} ${paint.red('error:')} ${printable(message)}\n`;
  return sourceLine && line && column ? heading + excerpt(sourceLine, line, column, paint) : heading;
}
