import type { StepKind } from '@edgewise/core';
import { type EdgeStyle, worstOf } from '../content.js';
import { lineOf } from '../layout/sizes.js';
import type { Layout, Size } from '../layout/types.js';
import { FILL, seedOf } from '../theme.js';
import { arrowOf } from './edge.js';
import type { Lettering } from './lettering.js';
import { boxOf, iconOf } from './step.js';
import { moved, tag } from './xml.js';

const SAMPLE = { x: 0, y: 0, width: 36, height: 22 };
const ROW = 32;

const EDGE_WORDS: Record<EdgeStyle, string> = {
  data: 'feeds',
  order: 'only waits',
  when: 'conditional',
  loop: 'loops back',
  fake: 'fake edge',
};

export interface Part extends Size {
  markup: string;
}

/** A name and a sample for each thing that appears. */
function entriesFor(layouts: Layout[]): [string, string][] {
  const steps = layouts.flatMap((layout) => layout.steps);
  const kinds = new Set(steps.map(({ vertex }) => vertex.step.kind));
  const styles = new Set(layouts.flatMap(({ edges }) => edges.map(({ style }) => style)));
  const severities = new Set(steps.map(({ findings }) => worstOf(findings)));
  const across = [0, SAMPLE.width].map((x) => ({ x, y: SAMPLE.height / 2, sideways: true }));
  const entries: [string, string][] = [];
  for (const kind of Object.keys(FILL) as StepKind[]) {
    if (kinds.has(kind)) entries.push([kind, boxOf(kind, SAMPLE, seedOf(kind), []) + iconOf(kind, 11.4, 4.4, 0.6)]);
  }
  if (steps.some(({ vertex }) => vertex.step.fanOut)) {
    entries.push(['fan-out', boxOf('worker', { ...SAMPLE, width: 30, height: 16 }, 1, [6, 3])]);
  }
  for (const style of Object.keys(EDGE_WORDS) as EdgeStyle[]) {
    if (styles.has(style)) entries.push([EDGE_WORDS[style], arrowOf(style, across, 1)]);
  }
  if (severities.has('error')) entries.push(['error', boxOf('worker', SAMPLE, 1, [], 'error')]);
  if (severities.has('warn')) entries.push(['warning', boxOf('worker', SAMPLE, 1, [], 'warn')]);
  return entries;
}

export function drawLegend(layouts: Layout[], width: number, lettering: Lettering): Part {
  let [x, y] = [0, 0];
  const entries = entriesFor(layouts).map(([name, sample]) => {
    const line = lineOf(name, 'detail', 17);
    const textX = SAMPLE.width + 8;
    if (x > 0 && x + textX + line.width > width) [x, y] = [0, y + ROW];
    const entry = tag('g', { transform: moved(x, y) }, sample, lettering.line(line, textX, 2));
    x += textX + line.width + 22;
    return entry;
  });
  return { width, height: y + SAMPLE.height, markup: tag('g', { 'data-legend': '' }, ...entries) };
}
