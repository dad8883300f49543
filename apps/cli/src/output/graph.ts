import type { GraphAnswer, GraphSummary, verifyGraphFiles } from '@edgewise/api/graph';
import {
  type BlastAnswer,
  describeCitation,
  describeEdge,
  type Fact,
  type FilterAnswer,
  type GraphEdge,
  type GraphNode,
} from '@edgewise/graph';
import { commandLine, type Paint, plural, printable } from './text.js';

const linesOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

function sourceLines(sources: GraphSummary['sources'], paint: Paint): string[] {
  return sources.flatMap(({ name, verify, unreadable }) => {
    if (unreadable !== undefined) return `${paint.red('unreadable')} ${printable(`${name}: ${unreadable}`)}`;
    return verify.ok ? [] : `${paint.red('UNVERIFIED')} ${printable(`${name}: ${String(verify.failures)}`)}`;
  });
}

const unreadText = (count: number) => `the arguments of ${plural(count, 'tool call')} were not read`;

export function buildText({ dir, sources, graphify, unreadArgs, ...counts }: GraphSummary, paint: Paint): string {
  const sizes = [plural(counts.runs, 'run'), plural(counts.nodes, 'node'), plural(counts.edges, 'edge')];
  return linesOf([
    ...sourceLines(sources, paint),
    ...(unreadArgs > 0 ? [`${unreadText(unreadArgs)}; --content opens those that this machine has kept`] : []),
    ...(graphify ? [`${plural(graphify.linked, 'link')} to code in ${printable(graphify.name)}`] : []),
    `wrote ${printable(dir)}: ${sizes.join(', ')}, ${plural(counts.gaps, 'gap')}`,
    `Next: read GRAPH_REPORT.md in it, or ${commandLine('graph', 'query', dir, '--file', 'PATH')}`,
  ]);
}

export function rebuildText(result: Awaited<ReturnType<typeof verifyGraphFiles>>, paint: Paint): string {
  const { dir, ok, problems, unverified } = result;
  if (!ok)
    return linesOf([
      ...problems.map((problem) => `${paint.red('differs:')} ${printable(problem)}`),
      'Do not rely on this graph. Make a new one with edgewise graph build',
    ]);
  return linesOf([
    `${printable(dir)}: the graph and both reports match a rebuild, byte for byte`,
    ...(unverified > 0 ? [`As the graph says, ${plural(unverified, 'source')} failed verification`] : []),
  ]);
}

export function caveatText({ dir, blindSpots: { sources, gaps, unreadArgs } }: GraphAnswer, paint: Paint): string {
  const origin =
    dir === undefined
      ? "From this project's own runs, signed with your key just now."
      : `From ${printable(dir)}, which is not signed. Check it with: ${commandLine('graph', 'verify', dir, '--trust', 'trust.json')}`;
  const missing = [
    ...(gaps > 0 ? [`the runs have ${plural(gaps, 'gap')}`] : []),
    ...(unreadArgs > 0 ? [unreadText(unreadArgs)] : []),
  ];
  return linesOf([
    paint.dim(origin),
    ...sourceLines(sources, paint),
    ...(missing.length > 0 ? [paint.dim(`It may be incomplete: ${missing.join(', and ')}.`)] : []),
  ]);
}

/** The grade comes first, where no label can push it out of sight or stand in for it. */
function edgeLine(edge: GraphEdge, nodes: ReadonlyMap<string, GraphNode>, depth: number, paint: Paint): string {
  const colour = { SIGNED: paint.green, OBSERVED: paint.green, INFERRED: paint.yellow, UNVERIFIED: paint.red };
  const words = printable(describeEdge(edge, nodes));
  const cited = paint.dim(`[${printable(describeCitation(edge))}]`);
  return `  ${colour[edge.grade](edge.grade.padEnd(10))} ${'  '.repeat(Math.min(depth, 12))}${words} ${cited}`;
}

type Line = (edge: GraphEdge, depth: number) => string;

function filterLines({ matched, runs, map }: FilterAnswer, line: Line, paint: Paint): string[] {
  if (matched.length === 0) return ['Nothing on record matches.'];
  const told = new Set<GraphEdge>();
  const factLines = (fact: Fact) => {
    const isUnapproved = fact.kind === 'wrote' && !fact.context.some(({ kind }) => kind === 'approved');
    // A tool call's attempt may have many facts, and its context needs saying once.
    const context = fact.context.filter((edge) => fact.kind === 'wrote' || !told.has(edge));
    for (const edge of context) told.add(edge);
    return [
      line(fact, 0),
      ...context.map((edge) => line(edge, 1)),
      ...(isUnapproved ? [`${' '.repeat(15)}${paint.yellow('no approval is bound to this changeset')}`] : []),
    ];
  };
  const code = map.edges.filter(({ kind }) => kind === 'contains');
  return [
    ...runs.flatMap(({ label, workflow, ts = '', facts }) => [
      paint.bold(printable(`Run ${label}${workflow ? ` of ${workflow}` : ''}, ${ts}`)),
      ...facts.flatMap(factLines),
    ]),
    ...(runs.length === 0 ? ['No run touched it.'] : []),
    ...(code.length > 0 ? [paint.bold('Code'), ...code.map((edge) => line(edge, 0))] : []),
  ];
}

/** As a tree, in which each node stands under the one that it was reached through. */
function blastLines({ from, reached }: BlastAnswer, line: Line, nodes: ReadonlyMap<string, GraphNode>): string[] {
  const below = new Map<string, BlastAnswer['reached']>();
  for (const arrival of reached.toReversed()) {
    const siblings = below.get(arrival.via.src) ?? [];
    below.set(arrival.via.src, siblings);
    siblings.push(arrival);
  }
  const lines: string[] = [];
  const pending = [...(below.get(from) ?? [])];
  for (let next = pending.pop(); next; next = pending.pop()) {
    lines.push(line({ ...next.via, grade: next.grade }, next.depth - 1));
    for (const child of below.get(next.id) ?? []) pending.push(child);
  }
  const counts = (['call', 'file', 'host'] as const).map((kind) =>
    plural(reached.filter(({ id }) => nodes.get(id)?.kind === kind).length, kind),
  );
  return [`Downstream of ${printable(from)}: ${counts.join(', ')}. Each grade is the weakest on the way.`, ...lines];
}

export function answerText(answer: GraphAnswer['answer'], paint: Paint): string {
  const nodes = new Map(answer.map.nodes.map((node) => [node.id, node]));
  const line: Line = (edge, depth) => edgeLine(edge, nodes, depth, paint);
  if ('matched' in answer) return linesOf(filterLines(answer, line, paint));
  if ('reached' in answer) return linesOf(blastLines(answer, line, nodes));
  const ends = printable(`${answer.from} to ${answer.to}`);
  return linesOf(answer.found ? [`From ${ends}:`, ...answer.edges.map((edge) => line(edge, 0))] : [`No path from ${ends}.`]);
}
