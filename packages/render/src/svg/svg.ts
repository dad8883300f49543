import type { Graph, Spec } from '@edgewise/core';
import type { Role } from '../content.js';
import { layOutPanels, type PlacedPanel } from '../layout/page.js';
import { lineOf } from '../layout/sizes.js';
import type { SvgOptions } from '../options.js';
import { clean } from '../text/clean.js';
import { wrap } from '../text/wrap.js';
import { PAPER } from '../theme.js';
import { drawEdge } from './edge.js';
import { drawLegend, type Part } from './legend.js';
import { Lettering } from './lettering.js';
import { drawStep } from './step.js';
import { escapeXml, moved, tag } from './xml.js';

const MARGIN = 32;
const PANEL_GAP = 44;
/** A row's stripe reaches this far beyond its steps, and has the wave's number in a gutter on the left. */
const STRIPE = { x: 22, y: 9, gutter: 66, fill: '#f3eddf' };
const NARROWEST = 440;

const GRAIN = tag(
  'filter',
  { id: 'edgewise-grain', x: 0, y: 0, width: 1, height: 1 },
  tag('feTurbulence', { type: 'fractalNoise', baseFrequency: '0.8', numOctaves: 2, seed: 4, stitchTiles: 'stitch' }),
  tag('feColorMatrix', { values: '0 0 0 0 0.3 0 0 0 0 0.24 0 0 0 0 0.12 0 0 0 0.2 -0.065' }),
);

/** A small tile, repeated: filtering a whole large drawing is slow, and some viewers give up on it. */
const GRAIN_TILE = tag(
  'pattern',
  { id: 'edgewise-paper', width: 200, height: 200, patternUnits: 'userSpaceOnUse' },
  tag('rect', { width: 200, height: 200, fill: PAPER, filter: 'url(#edgewise-grain)' }),
);

const place = (part: Part, x: number, y: number) => tag('g', { transform: moved(x, y) }, part.markup);

function stacked(parts: Part[], gap: number): Part {
  let height = -gap;
  const markup = parts.map((part) => {
    height += gap + part.height;
    return place(part, 0, height - part.height);
  });
  return { width: Math.max(...parts.map(({ width }) => width)), height, markup: markup.join('\n') };
}

function sideBySide(parts: Part[]): Part {
  let width = -PANEL_GAP;
  const markup = parts.map((part) => {
    width += PANEL_GAP + part.width;
    return place(part, width - part.width, 0);
  });
  return { width, height: Math.max(...parts.map(({ height }) => height)), markup: markup.join('\n') };
}

function prose(text: string, role: Role, size: number, width: number, lettering: Lettering): Part[] {
  return wrap(clean(text), size, width - size, 3).map((words) => {
    const line = lineOf(words, role, size);
    return { width, height: line.height, markup: lettering.line(line, 0, 0) };
  });
}

function drawPanel(
  { name, summary, layout }: PlacedPanel,
  narrowest: number,
  numbered: boolean,
  lettering: Lettering,
): Part {
  const gutter = numbered ? STRIPE.gutter : 0;
  const width = Math.max(narrowest, gutter + layout.width + 2 * STRIPE.x);
  const stripes = layout.rows.map(({ y, height }, rank) => {
    const number = lineOf(`wave ${rank + 1}`, 'detail', 17);
    const stripe = { y, width, height: height + 2 * STRIPE.y, rx: 12, fill: STRIPE.fill, 'fill-opacity': '0.75' };
    const beside = numbered ? lettering.line(number, 12, y + STRIPE.y + (height - number.height) / 2) : '';
    return tag('g', { 'data-wave': rank + 1 }, tag('rect', stripe), beside);
  });
  const drawn = [
    ...layout.edges.map((edge) => drawEdge(edge, lettering)),
    ...layout.steps.map((step) => drawStep(step, lettering)),
  ];
  const transform = moved((gutter + width - layout.width) / 2, STRIPE.y);
  const markup = tag(
    'g',
    { 'data-panel': name },
    stripes.join('\n'),
    tag('g', { transform }, `\n${drawn.join('\n')}\n`),
  );
  const body = { width, height: layout.height + 2 * STRIPE.y, markup };
  return name ? stacked([...prose(summary, 'label', 25, width, lettering), body], 10) : body;
}

function drawHeader({ name, goal = '' }: Spec, summary: string, width: number, lettering: Lettering): Part[] {
  const lines = [
    ...prose(name, 'label', 36, width, lettering),
    ...prose(goal, 'data', 21, width, lettering),
    ...prose(summary, 'detail', 18, width, lettering),
  ];
  return lines.length > 0 ? [stacked(lines, 2)] : [];
}

function describe({ summary, layout }: PlacedPanel): string {
  const waves = layout.rows.map((): string[] => []);
  for (const { vertex } of layout.steps) waves[vertex.rank]?.push(clean(vertex.step.label));
  return [`${summary}.`, ...waves.map((labels, rank) => `Wave ${rank + 1}: ${labels.join(', ')}.`)].join(' ');
}

/** A hand-drawn picture in one file. Throws an `InputError` for a graph past `DRAWING_LIMITS`. */
export function toSvg(graph: Graph, options: SvgOptions = {}): string {
  const { header = true, embedFont = true, grain = true, waveNumbers = true, after } = options;
  const panels = layOutPanels(graph, options);
  const layouts = panels.map(({ layout }) => layout);
  const lettering = new Lettering();

  const body = sideBySide(
    panels.map((panel) => drawPanel(panel, header || after ? NARROWEST : 0, waveNumbers, lettering)),
  );
  const summary = after ? '' : (panels[0]?.summary ?? '');
  const framed = () => [
    ...drawHeader(graph.spec, summary, body.width, lettering),
    body,
    drawLegend(layouts, body.width, lettering),
  ];
  const page = header ? stacked(framed(), 22) : body;
  const size = { width: Math.ceil(page.width + 2 * MARGIN), height: Math.ceil(page.height + 2 * MARGIN) };

  const { name, goal } = graph.spec;
  const children = [
    tag('title', {}, escapeXml(clean(name))),
    tag('desc', {}, escapeXml([...(goal ? [`Goal: ${clean(goal)}.`] : []), ...panels.map(describe)].join(' '))),
    lettering.styles(embedFont),
    tag('rect', { ...size, fill: PAPER }),
    ...(grain ? [tag('defs', {}, GRAIN, GRAIN_TILE), tag('rect', { ...size, fill: 'url(#edgewise-paper)' })] : []),
    place(page, MARGIN, MARGIN),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: 'edgewise',
    role: 'img',
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
  };
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return `${tag('svg', { ...root, ...pen }, `\n${children.join('\n')}\n`)}\n`;
}
