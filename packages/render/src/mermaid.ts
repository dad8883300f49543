import type { Graph, Link, StepKind, Vertex } from '@edgewise/core';
import { type EdgeStyle, type Panel, type Phrase, panelsOf, worstOf } from './content.js';
import type { DrawOptions } from './options.js';
import { clean, spelledOut } from './text/clean.js';
import { FILL, INK } from './theme.js';

const BRACKETS: Record<StepKind, [string, string]> = {
  goal: ['([', '])'],
  split: ['[/', '\\]'],
  worker: ['(', ')'],
  verifier: ['{{', '}}'],
  reduce: ['[\\', '/]'],
  synthesize: ['[[', ']]'],
  // A diamond would grow with the square of its label.
  gate: ['[/', '/]'],
};

/** Mermaid ignores an arrow's dashes past this many rows, and by default refuses a chart with more edges than this. */
const LONGEST_ARROW = 10;
const MOST_EDGES = 500;

/** Words of Mermaid's grammar, or of the objects in which it keeps nodes. */
const RESERVED =
  /^(end|graph|flowchart|subgraph|style|linkStyle|class|classDef|click|call|href|default|interpolate|direction|acc(Title|Descr)|swimlane|root|[ovx]$|step_\d+$)/i;

/** Everything that Mermaid, Markdown or HTML could read as markup becomes an entity code. */
const inert = (text: string) =>
  text
    .replace(/[^\p{L}\p{N}\p{M}\p{Emoji_Presentation} ,.=!?'/×·…-]|[ﬂ¶]/gu, (char) => `#${char.codePointAt(0)};`)
    // Mermaid finds this statement even inside quotes.
    .replace(/(direction) /g, '$1#32;');

function labelOf(phrases: Phrase[]): string {
  const lines = phrases.map(({ text, role }) => (role === 'detail' ? `<i>${inert(text)}</i>` : inert(text)));
  return `"${lines.join('<br>') || '#32;'}"`;
}

/** A step keeps its id where that is safe, so that the text can be read and edited. */
function nameOf({ id, index }: Vertex, { name }: Panel): string {
  const safe =
    /^[a-z][a-z\d_]*$/i.test(id) && !RESERVED.test(id) && !(id in Object.prototype) && !id.endsWith('direction');
  return `${name ? `${name}_` : ''}${safe ? id : `step_${index}`}`;
}

/** Each extra dash pushes the target one row down, which puts every step on its wave's row. */
function arrowOf(style: EdgeStyle, rows: number): string {
  const length = Math.min(Math.max(1, rows), LONGEST_ARROW);
  if (style === 'loop') return `${'='.repeat(length + 1)}>`;
  return style === 'fake' || style === 'order' ? `-${'.'.repeat(length)}->` : `${'-'.repeat(length + 1)}>`;
}

/** Whether a loop's source can be reached without passing its target. */
function hasSideEntry({ from, to }: Link): boolean {
  const above = new Set([from]);
  for (const vertex of above) {
    if (vertex === to) continue;
    if (vertex.rank <= to.rank) return true;
    for (const link of vertex.inbound) above.add(link.from);
  }
  return false;
}

/** Where an arrow cannot be long enough to hold its source up, an invisible one to a step on the next row does. */
function propsOf(panel: Panel): string[] {
  const { links } = panel.graph;
  if (links.length > MOST_EDGES) return [];
  const above = ({ inbound, rank }: Vertex) => inbound.find(({ from }) => from.rank === rank - 1)?.from;
  return links.flatMap(({ from, to }) => {
    if (to.rank - from.rank <= LONGEST_ARROW) return [];
    let prop: Vertex | undefined = to;
    while (prop && prop.rank > from.rank + 1) prop = above(prop);
    return prop && above(prop) !== from ? [`${nameOf(from, panel)} ~~~ ${nameOf(prop, panel)}`] : [];
  });
}

/**
 * Mermaid searches from the top, and turns round the edge that closes a cycle. That is sure to be the loop edge only if
 * no loop can be entered from the side. Otherwise loops are written downwards, where an arrow can have no head.
 */
function edgesOf(panel: Panel): string[] {
  const goesUp = ({ from, to }: Link) => from.rank > to.rank;
  const headless = propsOf(panel).length > 0 || panel.graph.links.filter(goesUp).some(hasSideEntry);
  return panel.edges.map(({ link, style, phrases }) => {
    const [from, to] = [nameOf(link.from, panel), nameOf(link.to, panel)];
    if (headless && goesUp(link)) {
      return `${to} ===|${labelOf([{ role: 'loop', text: 'loops back up' }, ...phrases])}| ${from}`;
    }
    const label = phrases.length > 0 ? `|${labelOf(phrases)}|` : '';
    return `${from} ${arrowOf(style, link.to.rank - link.from.rank)}${label} ${to}`;
  });
}

function statementsOf(panel: Panel): string[] {
  const topFirst = panel.steps.toSorted((a, b) => a.vertex.rank - b.vertex.rank);
  const steps = topFirst.map(({ vertex, phrases }) => {
    const [open, close] = BRACKETS[vertex.step.kind];
    return `${nameOf(vertex, panel)}${open}${labelOf(phrases)}${close}:::${vertex.step.kind}`;
  });
  const statements = [...steps, ...edgesOf(panel)];
  if (!panel.name) return statements;
  return [
    `subgraph ${panel.name}["${inert(panel.summary)}"]`,
    ...['direction TB', ...statements].map((line) => `  ${line}`),
    'end',
  ];
}

function stylesOf(panels: Panel[]): string[] {
  const kinds = new Set(panels.flatMap(({ steps }) => steps.map(({ vertex }) => vertex.step.kind)));
  const marks = panels.flatMap((panel) =>
    panel.steps.flatMap(({ vertex, findings }) => {
      const severity = worstOf(findings);
      return severity ? [`style ${nameOf(vertex, panel)} stroke:${INK[severity]},stroke-width:2px`] : [];
    }),
  );
  const edges = panels.flatMap((panel) => panel.edges);
  const links = (['fake', 'when', 'loop'] as const).flatMap((style) => {
    const indexes = edges.flatMap((edge, index) => (edge.style === style ? [index] : []));
    return indexes.length > 0 ? [`linkStyle ${indexes.join(',')} stroke:${INK[style]},color:${INK[style]}`] : [];
  });
  const classes = [...kinds].map(
    (kind) => `classDef ${kind} fill:${FILL[kind]},stroke:${INK.label},color:${INK.label}`,
  );
  return [...classes, ...marks, ...links];
}

/** A Mermaid flowchart. Mermaid does its own layout, so `DRAWING_LIMITS` do not apply. */
export function toMermaid(graph: Graph, options: DrawOptions = {}): string {
  const panels = panelsOf(graph, options);
  // Mermaid strips tags from a title, and has no escape for them there.
  const name = clean(graph.spec.name).replaceAll('<', '‹').replaceAll('>', '›');
  const title = JSON.stringify(name).replace(/[%`&#]/g, spelledOut);
  // Last, because `linkStyle` counts edges.
  const invisible = [...panels.flatMap(propsOf), ...(options.after ? ['before ~~~ after'] : [])];
  const body = [...panels.flatMap(statementsOf), ...invisible, ...stylesOf(panels)];
  return [
    '---',
    `title: ${title}`,
    'config:',
    // Mermaid's other layouts do not keep to the rows.
    '  layout: dagre',
    '  look: handDrawn',
    '  handDrawnSeed: 1',
    '---',
    `flowchart ${options.after ? 'LR' : 'TD'}`,
    ...body.map((line) => `  ${line}`),
    '',
  ].join('\n');
}
