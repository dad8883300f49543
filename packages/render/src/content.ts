// What a drawing says, whatever its format.
import { describePredicate, effectOf, type Graph, type Link, type Step, type Vertex } from '@edgewise/core';
import type { DrawOptions, LayoutOptions, Mark } from './options.js';
import { clean, counted } from './text/clean.js';

export type EdgeStyle = 'data' | 'order' | 'when' | 'loop' | 'fake';

/** What a piece of text is for, which decides its size and colour. */
export type Role = 'label' | 'detail' | 'error' | 'warn' | EdgeStyle;

export interface Phrase {
  text: string;
  role: Role;
}

interface Marked {
  phrases: Phrase[];
  findings: Mark[];
}

export interface StepContent extends Marked {
  vertex: Vertex;
}

export interface EdgeContent extends Marked {
  link: Link;
  style: EdgeStyle;
}

export interface Content {
  graph: Graph;
  steps: StepContent[];
  edges: EdgeContent[];
}

export function worstOf(findings: readonly Mark[]): Mark['severity'] | undefined {
  return findings.some(({ severity }) => severity === 'error') ? 'error' : findings[0]?.severity;
}

const phrase = (role: Role, text = ''): Phrase[] => (clean(text) ? [{ role, text: clean(text) }] : []);

/** One line for each rule, however often it fired, errors first. */
function findingPhrases(findings: Mark[], hiddenWith = ''): Phrase[] {
  return (['error', 'warn'] as const).flatMap((severity) => {
    const rules = new Set(findings.filter((finding) => finding.severity === severity).map(({ rule }) => rule));
    return [...rules].flatMap((rule) =>
      phrase(severity, `! ${rule.toLowerCase().replaceAll('_', ' ')}${rule === 'HIDDEN_EDGE' ? hiddenWith : ''}`),
    );
  });
}

/** No line shows a hidden edge, and a pasted picture has no tooltips, so the mark names the other end if it has one. */
function otherEnd({ id }: Vertex, findings: Mark[], { byId }: Graph): string {
  const ends = findings.filter(({ rule }) => rule === 'HIDDEN_EDGE').flatMap(({ nodes }) => nodes);
  const [only, ...more] = new Set(ends.filter((end) => end !== id));
  return only === undefined || more.length > 0 ? '' : ` with ${byId.get(only)?.step.label ?? only}`;
}

function details(step: Step): string {
  const { fanOut, model, join, expects } = step;
  return [
    fanOut && `×${fanOut.cap ?? 'N'} over ${fanOut.over}`,
    step.profile ?? (model === null ? 'code' : model),
    expects !== undefined && `expects ${expects}`,
    join && `join ${typeof join === 'string' ? join : `${join.atLeast}+`}`,
    step.integrate && 'integrates',
    step.optional && 'optional',
    effectOf(step) === 'irreversible' && 'irreversible',
  ]
    .filter(Boolean)
    .join(' · ');
}

function styleOf({ kind, edge }: Link, plain: boolean): EdgeStyle {
  if (kind === 'loop') return 'loop';
  if (edge.when) return 'when';
  if (kind === 'fake') return plain ? 'data' : edge.allow?.FAKE_EDGE === undefined ? 'fake' : 'order';
  return kind === 'wait' ? 'order' : 'data';
}

function edgePhrases({ edge, fields }: Link, style: EdgeStyle): Phrase[] {
  if (style === 'fake') return phrase('fake', 'carries no data');
  return [
    ...phrase(style, edge.when && `if ${describePredicate(edge.when)}`),
    ...phrase('data', fields.join(', ')),
    ...phrase('order', edge.order),
    ...phrase('loop', edge.loop && `up to ${edge.loop.max} ${edge.loop.max === 1 ? 'pass' : 'passes'}`),
  ];
}

export function contentOf(graph: Graph, { findings = [], plain = false }: LayoutOptions): Content {
  const byPlace = new Map<string, Mark[]>();
  const at = (...ids: string[]) => {
    const key = JSON.stringify(ids);
    const marks = byPlace.get(key) ?? [];
    byPlace.set(key, marks);
    return marks;
  };
  for (const finding of plain ? [] : findings) {
    if (finding.edge) at(finding.edge.from, finding.edge.to).push(finding);
    else for (const id of new Set(finding.nodes)) at(id).push(finding);
  }

  const steps = graph.vertices.map((vertex) => {
    const findings = at(vertex.id);
    const label = phrase('label', vertex.step.label);
    const marks = findingPhrases(findings, otherEnd(vertex, findings, graph));
    return { vertex, findings, phrases: [...label, ...phrase('detail', details(vertex.step)), ...marks] };
  });
  const edges = graph.links.map((link) => {
    const style = styleOf(link, plain);
    const isOther = ({ rule }: Mark) => rule !== 'FAKE_EDGE';
    // Two steps can share a fake edge and a real one.
    const findings = at(link.from.id, link.to.id).filter((finding) => style === 'fake' || isOther(finding));
    return {
      link,
      style,
      findings,
      phrases: [...edgePhrases(link, style), ...findingPhrases(findings.filter(isOther))],
    };
  });
  return { graph, steps, edges };
}

export interface Panel extends Content {
  /** Only in a comparison. */
  name?: 'before' | 'after';
  /** Such as `before: 6 steps in 6 waves, 2 fake edges`. */
  summary: string;
}

export function panelsOf(graph: Graph, options: DrawOptions): Panel[] {
  const panel = (content: Content, name?: Panel['name']): Panel => {
    const fakes = content.edges.filter(({ style }) => style === 'fake').length;
    const size = `${counted(content.steps.length, 'step')} in ${counted(content.graph.waves.length, 'wave')}`;
    const summary = `${name ? `${name}: ` : ''}${size}${fakes > 0 ? `, ${counted(fakes, 'fake edge')}` : ''}`;
    return { ...content, name, summary };
  };
  const { after, plain } = options;
  const first = contentOf(graph, options);
  if (!after) return [panel(first)];
  return [panel(first, 'before'), panel(contentOf(after.graph, { findings: after.findings, plain }), 'after')];
}
