import {
  type AnswerMap,
  describeCitation,
  describeEdge,
  type Grade,
  type GraphEdge,
  type GraphNode,
} from '@edgewise/graph';
import { printable } from '../shell/printable';
import { hrefOf } from '../shell/route';
import type { Tone } from '../shell/view';

export const GRADES: Record<Grade, { name: string; tone: Tone; meaning: string }> = {
  SIGNED: { name: 'Signed', tone: 'ok', meaning: "An event of the run's own journal, under a trusted signature" },
  OBSERVED: { name: 'Observed', tone: 'accent', meaning: 'Such an event from the egress proxy' },
  INFERRED: { name: 'Inferred', tone: 'warn', meaning: "Reasoning from an audit, a declaration or a tool's result" },
  UNVERIFIED: { name: 'Unverified', tone: 'error', meaning: 'A bundle that failed verification, or a bare trace' },
};

export type Nodes = ReadonlyMap<string, GraphNode>;
export const nodesOf = ({ nodes }: AnswerMap): Nodes => new Map(nodes.map((node) => [node.id, node]));

export function GradeBadge({ grade }: { grade: Grade }) {
  const { name, tone, meaning } = GRADES[grade];
  return (
    <span className="badge" data-tone={tone} title={meaning}>
      {name}
    </span>
  );
}

/** A citation opens the run at the event that it names. */
function Citation({ edge }: { edge: GraphEdge }) {
  const { record } = edge;
  const text = <code>{printable(describeCitation(edge))}</code>;
  if (!('run_id' in record)) return text;
  return <a href={hrefOf('runs', [record.run_id], { at: String(record.run_seq) })}>{text}</a>;
}

/** `printable` text holds no NUL, so one can mark where each name starts and ends. */
function Sentence({ edge, nodes }: { edge: GraphEdge; nodes: Nodes }) {
  const pieces = describeEdge(edge, nodes, (name) => `\0${printable(name)}\0`).split('\0');
  const isName = (index: number) => index % 2 === 1 && !pieces[index - 1]?.endsWith('(');
  return <span>{pieces.map((piece, index) => (isName(index) ? <strong key={index}>{piece}</strong> : piece))}</span>;
}

interface EvidenceProps {
  edge: GraphEdge;
  nodes: Nodes;
  /** In place of the edge's own: that of a whole way. */
  grade?: Grade;
}

export function Evidence({ edge, nodes, grade = edge.grade }: EvidenceProps) {
  return (
    <p className="evidence">
      <GradeBadge grade={grade} />
      <Sentence edge={edge} nodes={nodes} />
      <Citation edge={edge} />
    </p>
  );
}
