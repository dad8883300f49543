import type { StepKind } from '@edgewise/core';
import type { Role } from './content.js';

export const PAPER = '#fdfaf3';

/** Each has a contrast of at least 4.5 on the paper and on every fill. */
export const INK: Record<Role, string> = {
  label: '#2b2926',
  detail: '#5f594f',
  error: '#b81f1f',
  warn: '#8f4e00',
  data: '#4a463f',
  order: '#635e55',
  when: '#1a5fb0',
  loop: '#7239b3',
  fake: '#b81f1f',
};

export const FILL: Record<StepKind, string> = {
  goal: '#ffe2e6',
  split: '#ffe3c4',
  worker: '#ffffff',
  verifier: '#d9f2dc',
  reduce: '#dbecfc',
  synthesize: '#ece2fb',
  gate: '#fff0b0',
};

/** Stable for the same text and never 0, which would ask roughjs for a random one. */
export function seedOf(text: string): number {
  let hash = 7;
  for (let index = 0; index < text.length; index++) hash = (hash * 31 + text.charCodeAt(index)) % 2147483646;
  return hash + 1;
}
