import type { Finding, Graph, StepKind } from '@edgewise/core';
import { layOut, type PlacedEdge, type PlacedStep, pathThrough } from '@edgewise/render';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type PictureLine = Pick<PlacedStep['text']['lines'][number], 'text' | 'role'>;

export interface PictureStep extends Box {
  id: string;
  label: string;
  kind: StepKind;
  rank: number;
  fansOut: boolean;
  lines: PictureLine[];
  severity?: Finding['severity'];
}

export interface PictureEdge {
  id: string;
  from: string;
  to: string;
  style: PlacedEdge['style'];
  path: string;
  label?: Box & { lines: PictureLine[] };
}

/** A layout as flat data, which is cheap to post from a worker and to compare. */
export interface Picture {
  width: number;
  height: number;
  steps: PictureStep[];
  edges: PictureEdge[];
}

const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });
const linesOf = (lines: PictureLine[]) => lines.map(({ text, role }) => ({ text, role }));

/** Without `findings` nothing is marked, not even a fake edge. Throws an `InputError` if it is too large to draw. */
export function pictureOf(graph: Graph, findings?: readonly Finding[]): Picture {
  const { width, height, steps, edges } = layOut(graph, { findings, plain: !findings });
  return {
    width,
    height,
    steps: steps.map(({ vertex: { id, rank, step }, text, findings: marks, ...box }) => ({
      ...boxOf(box),
      id,
      rank,
      label: step.label,
      kind: step.kind,
      fansOut: step.fanOut !== undefined,
      lines: linesOf(text.lines),
      severity: (marks.find(({ severity }) => severity === 'error') ?? marks[0])?.severity,
    })),
    edges: edges.map(({ link, style, points, label }) => ({
      id: String(link.edgeIndexes[0]),
      from: link.from.id,
      to: link.to.id,
      style,
      path: pathThrough(points),
      label: label && { ...boxOf(label), lines: linesOf(label.lines) },
    })),
  };
}
