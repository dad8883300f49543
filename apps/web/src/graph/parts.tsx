import type { StepKind } from '@edgewise/core';
import { type Edge, type EdgeProps, Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { memo } from 'react';
import type { Tone } from '../shell/view';
import type { PictureEdge, PictureLine, PictureStep } from './picture';

/** How a view marks a step. */
export interface Decoration {
  tone?: Tone;
  /** A few words on the step's top edge, so that a tone never speaks by colour alone. */
  badge?: string;
  /** Figures, on its bottom edge. */
  footnote?: string;
  /** From 0 to 1: a bar along the bottom edge. */
  progress?: number;
  /** From 0 to 1: how strongly the step is shaded. */
  heat?: number;
  /** Drawn hollow, as a step that takes no part. */
  faded?: boolean;
  pulsing?: boolean;
}

export type StepNode = Node<{ step: PictureStep; decoration: Decoration; isSelected: boolean; isTabStop: boolean }>;
export type LinkEdge = Edge<{ edge: PictureEdge; isNearSelection: boolean; markers: string }>;

const ICONS: Record<StepKind, string> = {
  goal: 'M4 14V2.5h8L10 5.5 12 8.5H4',
  worker: 'M8 1.8 13.5 5v6L8 14.2 2.5 11V5ZM2.5 5 8 8l5.5-3M8 8v6.2',
  split: 'M8 2v12M8 6l-5 4v4M8 6l5 4v4',
  reduce: 'M2 3h12L9.5 8.5V13l-3 1V8.5Z',
  verifier: 'M8 1.5 13.5 3.5V8c0 3-2.5 5.5-5.5 6.5C5 13.5 2.5 11 2.5 8V3.5ZM5.5 8l2 2 3-4',
  synthesize: 'M4 1.5h5.5L13 5v9.5H4ZM6.5 8h4m-4 3h4',
  gate: 'M3.5 7h9v7h-9ZM5.5 7V4.5a2.5 2.5 0 0 1 5 0V7',
};

function Lines({ lines }: { lines: PictureLine[] }) {
  return lines.map(({ text, role }, index) => (
    <span key={index} className="graph-line" data-role={role}>
      {text}
    </span>
  ));
}

export const StepCard = memo(({ data: { step, decoration, isSelected, isTabStop } }: NodeProps<StepNode>) => {
  const { tone = step.severity, badge, footnote, progress, heat, faded, pulsing } = decoration;
  return (
    <>
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
      <button
        type="button"
        className="graph-step"
        data-step={step.id}
        data-kind={step.kind}
        data-tone={tone}
        data-fans-out={step.fansOut || undefined}
        data-faded={faded || undefined}
        data-pulsing={pulsing || undefined}
        aria-pressed={isSelected}
        tabIndex={isTabStop ? 0 : -1}
        title={`${step.label} (${step.kind})`}
        style={
          heat === undefined ? undefined : { background: `color-mix(in srgb, #f0701e ${heat * 35}%, var(--surface))` }
        }
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={ICONS[step.kind]} />
        </svg>
        <span className="graph-text">
          <Lines lines={step.lines} />
        </span>
        {badge && <span className="badge">{badge}</span>}
        {footnote && <span className="graph-footnote">{footnote}</span>}
        {progress !== undefined && <span className="graph-progress" style={{ scale: `${progress} 1` }} />}
      </button>
    </>
  );
}, sameData);

export const LinkLine = memo(({ data }: EdgeProps<LinkEdge>) => {
  if (!data) return null;
  const { from, to, style, path, label } = data.edge;
  return (
    <g
      className="graph-edge"
      data-edge={`${from}->${to}`}
      data-style={style}
      data-near={data.isNearSelection || undefined}
    >
      <path d={path} markerEnd={`url(#${data.markers}${style})`} />
      {label && (
        <foreignObject x={label.x - 12} y={label.y} width={label.width + 24} height={label.height}>
          <div className="graph-label">
            <Lines lines={label.lines} />
          </div>
        </foreignObject>
      )}
    </g>
  );
}, sameData);

function sameData(before: { data?: unknown }, after: { data?: unknown }): boolean {
  return before.data === after.data;
}

const EDGE_STYLES: PictureEdge['style'][] = ['data', 'order', 'when', 'loop', 'fake'];

export function ArrowHeads({ prefix }: { prefix: string }) {
  return (
    <svg className="visually-hidden" aria-hidden="true">
      {EDGE_STYLES.map((style) => (
        <marker
          key={style}
          id={prefix + style}
          className="graph-edge"
          data-style={style}
          markerUnits="userSpaceOnUse"
          markerWidth="9"
          markerHeight="8"
          refX="8"
          refY="4"
          orient="auto"
        >
          <polygon points="0,0 9,4 0,8 1.5,4" fill="currentColor" />
        </marker>
      ))}
    </svg>
  );
}
