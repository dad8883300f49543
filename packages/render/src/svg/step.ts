import type { StepKind } from '@edgewise/core';
import { worstOf } from '../content.js';
import { shapeOf } from '../layout/shapes.js';
import { ICON, ICON_GAP, STACK } from '../layout/sizes.js';
import type { Box, PlacedStep } from '../layout/types.js';
import type { Mark } from '../options.js';
import { clean } from '../text/clean.js';
import { FILL, INK, seedOf } from '../theme.js';
import type { Lettering } from './lettering.js';
import { outlineOf, sketch } from './pen.js';
import { escapeXml, moved, tag } from './xml.js';

/** In a square of side `ICON`: a flag, a fork, a bolt, a lens with a tick, a funnel, a pencil and a person. */
const ICONS: Record<StepKind, string> = {
  goal: 'M5 21L5.4 2M5.4 3C10 0 13 7 19 3.5L18.6 12.5C13 16 10 9 5.2 12',
  split: 'M11 1L11 9C11 14 3 12 3 20M11 9C11 14 19 12 19 20M0.5 17L3 20.5L6.3 17.4M15.7 17.4L19 20.5L21.5 17',
  worker: 'M13.5 1L4 12.6L10.4 12.4L8.4 21L18.4 8.8L11.8 9Z',
  verifier: 'M9 1.5C19 1.5 19 16.5 9.3 16.5C-1 16.5 -1 1.8 9.8 1.5M14.8 14.8L21 21M5.6 9.2L8.3 12L12.8 6.2',
  reduce: 'M1.5 3L20.5 2.6L13.4 11.6L13.2 18L8.8 20.6L8.7 11.6Z',
  synthesize: 'M2 20.4L3.6 14L15.8 1.6L20.6 6.2L8.2 18.8ZM13 4.6L17.6 9.2M3.6 14L8.2 18.8',
  gate: 'M11 1.6C17 1.6 17 10.8 11 10.8C5 10.8 5 1.8 11.6 1.6M2.6 20.6C3 11.6 19 11.6 19.4 20.4Z',
};

const OUTLINE = { error: '#d12b2b', warn: '#d97a00' };

const MOST_MESSAGES = 10;

export function iconOf(kind: StepKind, x: number, y: number, scale = 1): string {
  const transform = `${moved(x, y)}${scale === 1 ? '' : ` scale(${scale})`}`;
  return tag('path', { d: ICONS[kind], transform, stroke: INK.data, 'stroke-width': 1.6 });
}

/** A step's shape. Each of `copies` is the offset of one behind it. */
export function boxOf(kind: StepKind, box: Box, seed: number, copies: number[], severity?: Mark['severity']): string {
  const small = box.height < 30;
  return [...copies, 0]
    .map((offset) => {
      const d = outlineOf(shapeOf(kind, { ...box, x: box.x + offset, y: box.y + offset }));
      const marked = severity && offset === 0;
      const pen = {
        stroke: marked ? OUTLINE[severity] : INK.label,
        'stroke-width': marked ? 2 : small || offset ? 1 : 1.4,
      };
      return (
        tag('path', { d, fill: FILL[kind] }) + tag('path', { d: sketch(d, seed + offset, small ? 0.4 : 1.35), ...pen })
      );
    })
    .join('');
}

/** Shown on hover, and read out by a screen reader. */
export function titleOf(subject: string, findings: Mark[]): string {
  const messages = findings.slice(0, MOST_MESSAGES).map(({ rule, message }) => `${rule}: ${message}`);
  return tag('title', {}, escapeXml([subject, ...messages].map(clean).join('\n')));
}

export const rulesOf = (findings: Mark[]) => [...new Set(findings.map(({ rule }) => rule))].join(' ') || undefined;

export function drawStep(placed: PlacedStep, lettering: Lettering): string {
  const { vertex, text, findings } = placed;
  const { id, kind, label, fanOut } = vertex.step;
  return tag(
    'g',
    { 'data-node': id, 'data-kind': kind, 'data-rank': vertex.rank, 'data-findings': rulesOf(findings) },
    titleOf(`${label} (${kind}, wave ${vertex.rank + 1})`, findings),
    boxOf(kind, placed, seedOf(id), fanOut ? [STACK, STACK / 2] : [], worstOf(findings)),
    iconOf(kind, text.x - ICON_GAP - ICON, placed.y + (placed.height - ICON) / 2),
    lettering.block(text),
  );
}
