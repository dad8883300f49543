// Steps and edges become slots in horizontal bands: a band for each wave, and one between two waves for labels.
// An edge has a slot of its own in every band it passes, which is why nothing can overlap.
import type { Vertex } from '@edgewise/core';
import type { Content, EdgeContent, StepContent } from '../content.js';
import { boxAround, type Paragraph, paragraphOf, STACK } from './sizes.js';
import type { Row, Size } from './types.js';

export const LOOP_REACH = 30;
export const LOOP_GAP = 12;
const LABEL_MARGIN = 3;
const TEXT_WIDTH = { step: 176, edge: 136 };

export interface Band extends Row {
  slots: Slot[];
}

export interface Slot extends Size {
  band: Band;
  /** Its place in the band, from the left. */
  order: number;
  /** Its centre. */
  x: number;
  above: Slot[];
  below: Slot[];
  isStep: boolean;
}

export interface Card extends StepContent {
  text: Paragraph;
  box: Size;
  slot: Slot;
  selfLoops: Strand[];
}

export interface Strand extends EdgeContent {
  text: Paragraph;
  /** A loop runs from `lower` to `upper`. */
  upper: Card;
  lower: Card;
  /** Top to bottom. */
  lanes: Slot[];
  labelSlot?: Slot;
  /** Where a loop turns, beside each of its steps. */
  turns: Slot[];
}

export interface Grid {
  bands: Band[];
  rows: Band[];
  cards: Card[];
  strands: Strand[];
}

function addSlot(band: Band, size: Size, isStep: boolean): Slot {
  const slot = { ...size, band, order: band.slots.length, x: 0, above: [], below: [], isStep };
  band.slots.push(slot);
  return slot;
}

/** A step's own loops go on its left. The same room is kept on the right, so that the box stays centred. */
function makeRoomForSelfLoops({ slot, selfLoops }: Card): void {
  if (selfLoops.length === 0) return;
  const labels = selfLoops.map(({ text }) => text);
  slot.width += 2 * (LOOP_REACH + labels.length * LOOP_GAP + Math.max(...labels.map(({ width }) => width)));
  slot.height = Math.max(
    slot.height,
    labels.reduce((sum, { height }) => sum + height, 0),
  );
}

export function gridOf({ graph, steps, edges }: Content): Grid {
  // Wave r is band 2r.
  const bands = Array.from({ length: 2 * graph.waves.length - 1 }, (): Band => ({ y: 0, height: 0, slots: [] }));
  const cards = new Map<Vertex, Card>();
  for (const step of steps) {
    const { vertex } = step;
    const band = bands[2 * vertex.rank];
    if (!band) throw new RangeError(`the rank of '${vertex.id}' has no wave`);
    const text = paragraphOf(step.phrases, TEXT_WIDTH.step);
    const box = boxAround(text, Math.max(vertex.inbound.length, vertex.outbound.length));
    const extra = vertex.step.fanOut ? 2 * STACK : 0;
    const slot = addSlot(band, { width: box.width + extra, height: box.height + extra }, true);
    cards.set(vertex, { ...step, text, box, slot, selfLoops: [] });
  }

  const strands = edges.map((edge): Strand => {
    const { from, to, kind } = edge.link;
    const [upper, lower] = (kind === 'loop' ? [to, from] : [from, to]).map((vertex) => cards.get(vertex));
    if (!upper || !lower) throw new RangeError(`the edge from '${from.id}' to '${to.id}' leaves the graph`);
    const text = paragraphOf(edge.phrases, TEXT_WIDTH.edge);
    return { ...edge, text: { ...text, height: text.height + 2 * LABEL_MARGIN }, upper, lower, lanes: [], turns: [] };
  });
  const between = strands.filter(({ upper, lower }) => upper !== lower);
  const labelBandOf = ({ upper, lower, text, style }: Strand) => {
    const [top, bottom] = [upper.vertex.rank, lower.vertex.rank];
    // A condition is read where the branch is taken.
    return text.lines.length > 0 && bands[2 * (style === 'when' ? top : Math.floor((top + bottom - 1) / 2)) + 1];
  };
  const labelBands = new Set(between.map(labelBandOf));

  // Ties in the ordering keep this order: the spec's, with loops on the right and longer loops outside shorter ones.
  const loopSpan = ({ style, upper, lower }: Strand) => (style === 'loop' ? lower.vertex.rank - upper.vertex.rank : 0);
  for (const strand of between.sort(
    (a, b) => loopSpan(a) - loopSpan(b) || a.lower.vertex.index - b.lower.vertex.index,
  )) {
    const { upper, lower, text, lanes } = strand;
    for (const band of bands.slice(2 * upper.vertex.rank + 1, 2 * lower.vertex.rank)) {
      if (band.slots[0]?.isStep || labelBands.has(band)) lanes.push(addSlot(band, { width: 0, height: 0 }, false));
    }
    const labelBand = labelBandOf(strand);
    strand.labelSlot = lanes.find(({ band }) => band === labelBand);
    if (strand.labelSlot) Object.assign(strand.labelSlot, { width: text.width, height: text.height });
    let previous = upper.slot;
    for (const slot of [...lanes, lower.slot]) {
      previous.below.push(slot);
      slot.above.push(previous);
      previous = slot;
    }
  }

  for (const strand of strands) if (strand.upper === strand.lower) strand.upper.selfLoops.push(strand);
  for (const card of cards.values()) makeRoomForSelfLoops(card);

  return {
    bands: bands.filter(({ slots }) => slots.length > 0),
    rows: bands.filter((_, index) => index % 2 === 0),
    cards: [...cards.values()],
    strands,
  };
}
