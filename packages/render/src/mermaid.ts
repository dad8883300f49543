import type { Graph, StepKind, Vertex } from '@edgewise/core';
import { type EdgeStyle, type Panel, type Phrase, panelsOf, type StepContent, worstOf } from './content.js';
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
  gate: ['{', '}'],
};

/** Mermaid ignores an arrow's dashes past this many rows, and by default refuses a chart with more edges than this. */
const LONGEST_ARROW = 10;
const MOST_EDGES = 500;

/** Words of Mermaid's grammar, or of the objects in which it keeps nodes. */
const RESERVED =
  /^(end|graph|flowchart|subgraph|style|linkStyle|class|classDef|click|call|href|default|interpolate|direction|acc(Title|Descr)|swimlane|root|[ovx]$|step_\d+$)/i;

/** Everything that Mermaid, Markdown or HTML could read as markup becomes an entity code. */
function quoted(lines: string[]): string {
  const inert = (text: string) =>
    text
      .replace(/[^\p{L}\p{N}\p{M}\p{Emoji_Presentation} ,.=!?'/×·…-]|[ﬂ¶]/gu, (char) => `#${char.codePointAt(0)};`)
      // Mermaid finds this statement even inside quotes.
      .replace(/(direction) /g, '$1#32;');
  return `"${lines.map(inert).join('<br>') || '#32;'}"`;
}

const labelOf = (phrases: Phrase[]) => quoted(phrases.map(({ text }) => text));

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

/**
 * Mermaid breaks a cycle at the edge that closes it, searching from each step in turn. For that to be the loop edge,
 * the search must start at the loop's target, and at an outer or later loop before the others.
 */
function inSearchOrder({ graph, steps }: Panel): StepContent[] {
  const targets = graph.links
    .filter(({ kind, from, to }) => kind === 'loop' && from !== to)
    .sort((a, b) => b.from.rank - a.from.rank || a.to.rank - b.to.rank)
    .flatMap(({ to }) => steps[to.index] ?? []);
  return [...new Set([...targets, ...steps])];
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

function statementsOf(panel: Panel): string[] {
  const steps = inSearchOrder(panel).map(({ vertex, phrases }) => {
    const [open, close] = BRACKETS[vertex.step.kind];
    return `${nameOf(vertex, panel)}${open}${labelOf(phrases)}${close}:::${vertex.step.kind}`;
  });
  const edges = panel.edges.map(({ link: { from, to }, style, phrases }) => {
    const label = phrases.length > 0 ? `|${labelOf(phrases)}|` : '';
    return `${nameOf(from, panel)} ${arrowOf(style, to.rank - from.rank)}${label} ${nameOf(to, panel)}`;
  });
  const statements = [...steps, ...edges];
  if (!panel.name) return statements;
  return [
    `subgraph ${panel.name}[${quoted([panel.summary])}]`,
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
