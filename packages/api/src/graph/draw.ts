// An answer is drawn as a workflow whose steps are its nodes, so there is one layout and one way to keep text inert.
import { buildGraph, type Edge, InputError, type Step, type StepKind } from '@edgewise/core';
import type { AnswerMap, GraphEdge, NodeKind } from '@edgewise/graph';
import { DRAWING_LIMITS, toMermaid, toSvg } from '@edgewise/render';
import { chooseFormat, fencedFor } from '../draw/format.js';
import { writeOutput } from '../files.js';

const SHAPES: Partial<Record<NodeKind, StepKind>> = {
  run: 'goal',
  input: 'split',
  approval: 'gate',
  person: 'gate',
  rule: 'verifier',
  finding: 'verifier',
  file: 'synthesize',
  host: 'synthesize',
  secret: 'reduce',
};

const wordsOf = ({ kind, grade }: GraphEdge) => `${kind} · ${grade}`;

function workflowOf({ nodes, edges }: AnswerMap, name: string) {
  const steps = new Map(
    nodes.map(({ id, kind, label }, at) => {
      const step = { id: `n${at}`, label, kind: SHAPES[kind] ?? 'worker', profile: kind, in: {}, out: {} };
      return [id, step satisfies Step];
    }),
  );
  const lines = edges.flatMap((edge): Edge[] => {
    const [from, to, words] = [steps.get(edge.src), steps.get(edge.dst), wordsOf(edge)];
    if (!from || !to) return [];
    // A wait is dashed, which suits the weaker grades.
    if (edge.grade === 'INFERRED' || edge.grade === 'UNVERIFIED')
      return [{ from: from.id, to: to.id, carries: [], order: words }];
    for (const fields of [from.out, to.in]) Object.assign(fields, { [words]: 'string' });
    return [{ from: from.id, to: to.id, carries: [words] }];
  });
  return buildGraph({ version: 1, name, nodes: [...steps.values()], edges: lines });
}

export async function drawAnswer(map: AnswerMap, title: string, named?: string, out?: string): Promise<string> {
  const format = chooseFormat(named, out);
  if (format === 'excalidraw') throw new InputError('an answer is drawn as svg or mermaid');
  if (format === 'svg' && (map.nodes.length > DRAWING_LIMITS.steps || map.edges.length > DRAWING_LIMITS.edges))
    throw new InputError(`this answer has ${map.nodes.length} nodes, too many for an SVG. Use -f mermaid or --json`);
  const workflow = workflowOf(map, title);
  const text =
    format === 'svg'
      ? toSvg(workflow, { plain: true, header: false, waveNumbers: false })
      : fencedFor(out, toMermaid(workflow, { plain: true }));
  if (out !== undefined) await writeOutput(out, text);
  return text;
}
