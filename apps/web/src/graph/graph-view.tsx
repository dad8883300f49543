import { Background, Controls, type NodeHandle, Position, ReactFlow, ReactFlowProvider } from '@xyflow/react';
import { type KeyboardEvent, useId, useMemo, useRef } from 'react';
import '@xyflow/react/dist/base.css';
import './graph.css';
import { neighbourOf } from './neighbour';
import { ArrowHeads, type Decoration, type LinkEdge, LinkLine, StepCard, type StepNode } from './parts';
import type { Picture, PictureStep } from './picture';
import { useCamera } from './use-camera';

export type { Decoration };

export interface GraphViewProps {
  /** From `pictureOf`. The camera follows it until someone pans or zooms; a new `key` resets that. */
  picture: Picture;
  /** Names the graph for a screen reader. */
  label: string;
  selected?: string;
  onSelect?: (id: string | undefined) => void;
  decorate?: (id: string) => Decoration | undefined;
}

const NODE_TYPES = { step: StepCard };
const EDGE_TYPES = { link: LinkLine };
/** In a larger graph, only what is in view is in the document. */
const STEPS_ALWAYS_DRAWN = 40;

/** Edges follow the layout's own paths. React Flow only needs these to know where an edge is without measuring. */
const handlesOf = ({ width, height }: PictureStep): NodeHandle[] => [
  { type: 'target', position: Position.Top, x: width / 2, y: 0 },
  { type: 'source', position: Position.Bottom, x: width / 2, y: height },
];

/** Keeps the identity of each item that did not change, so React Flow leaves it alone. */
function useUnchanged<Item extends { id: string }>(items: Item[]): Item[] {
  const known = useRef(new Map<string, Item>());
  return useMemo(() => {
    const before = known.current;
    known.current = new Map(items.map((item) => [JSON.stringify(item), item]));
    for (const [text, item] of before) if (known.current.has(text)) known.current.set(text, item);
    return [...known.current.values()];
  }, [items]);
}

function Flow({ picture, label, selected, onSelect, decorate }: GraphViewProps) {
  const markers = useId();
  const frame = useRef<HTMLDivElement>(null);
  const current = picture.steps.find(({ id }) => id === selected);
  const camera = useCamera(picture, current);

  const nodes = useUnchanged(
    useMemo(() => {
      const tabStop = current ?? picture.steps.find(({ rank }) => rank === 0);
      return picture.steps.map((step): StepNode => {
        const { id, x, y, width, height } = step;
        const data = {
          step,
          decoration: decorate?.(id) ?? {},
          isSelected: step === current,
          isTabStop: step === tabStop,
        };
        return {
          id,
          type: 'step',
          position: { x, y },
          width,
          height,
          measured: { width, height },
          handles: handlesOf(step),
          data,
        };
      });
    }, [picture, current, decorate]),
  );
  const edges = useUnchanged(
    useMemo(
      () =>
        picture.edges.map((edge): LinkEdge => {
          const { id, from, to } = edge;
          const data = { edge, markers, isNearSelection: from === selected || to === selected };
          return { id, type: 'link', source: from, target: to, data };
        }),
      [picture, selected, markers],
    ),
  );

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') onSelect?.(undefined);
    if (!event.key.startsWith('Arrow') || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const { step: focused = selected } = event.target.dataset;
    const from = picture.steps.find(({ id }) => id === focused);
    const next = from ? neighbourOf(picture.steps, from, event.key) : picture.steps[0];
    if (!next) return;
    onSelect?.(next.id);
    const card = frame.current?.querySelector<HTMLElement>(`[data-step="${CSS.escape(next.id)}"]`);
    // A step that is out of view may not be in the document yet.
    (card ?? frame.current)?.focus({ preventScroll: true });
  }

  return (
    <div ref={frame} className="graph" role="group" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
      <ArrowHeads prefix={markers} />
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onNodeClick={(_, { id }) => onSelect?.(id)}
        onPaneClick={() => onSelect?.(undefined)}
        onMove={(event) => event && camera.release()}
        onlyRenderVisibleElements={picture.steps.length > STEPS_ALWAYS_DRAWN}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        panActivationKeyCode={null}
        deleteKeyCode={null}
        zoomOnDoubleClick={false}
        panOnScroll
        minZoom={0.05}
      >
        <Background gap={20} color="var(--line-strong)" />
        <Controls
          showInteractive={false}
          onZoomIn={camera.release}
          onZoomOut={camera.release}
          onFitView={camera.release}
        />
      </ReactFlow>
    </div>
  );
}

/** Fills its parent. Arrow keys move between steps, and Escape selects none. */
export function GraphView(props: GraphViewProps) {
  return (
    <ReactFlowProvider>
      <Flow {...props} />
    </ReactFlowProvider>
  );
}
