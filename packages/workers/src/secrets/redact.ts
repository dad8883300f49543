import { describeValue } from '@edgewise/core';
import { findSecrets } from './find.js';
import { SHORTEST_SECRET } from './variables.js';

/** More than the longest secret that a rule matches. */
const PAST_THE_CUT = 12_000;

export const maskOf = (rule: string) => `[redacted:${rule}]`;

/** The part of `text` from `from` to `to`. A secret that crosses either end is masked too. */
export function redactedSlice(text: string, from: number, to: number): string {
  let [result, at] = ['', from];
  for (const { rule, start, end } of findSecrets(text.slice(0, to + PAST_THE_CUT))) {
    if (end <= from || start >= to) continue;
    result += text.slice(at, start) + maskOf(rule);
    at = end;
  }
  return result + text.slice(at, to);
}

/** Masks each secret. `name` is that of the field that holds the text, since some rules go by it. */
export function redact(text: string, name?: string): string {
  if (text.length < SHORTEST_SECRET) return text;
  const lead = name === undefined ? '' : `${name}: `;
  return redactedSlice(lead + text, lead.length, lead.length + text.length);
}

/** Half a secret matches no rule, so whatever cuts a text short does it with this. */
export function redactedStart(text: string, most: number): string {
  return redactedSlice(text, 0, most) + (text.length > most ? '…' : '');
}

/** `describeValue` quotes only the start of a text. */
export function describeRedacted(value: unknown): string {
  return describeValue(typeof value === 'string' ? redactedStart(value, 100) : value);
}
