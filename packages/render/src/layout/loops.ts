import type { Card, Grid, Slot, Strand } from './grid.js';
import { arrange } from './order.js';

/**
 * Moves both ends of each loop to a lane right beside its step, once the bands are in order. The loop then runs
 * straight, outside the steps that it repeats, and no longer pulls them out of line.
 */
export function moveLoopsAside({ strands }: Grid): void {
  const loops = strands.filter(({ style, upper, lower }) => style === 'loop' && upper !== lower);
  const pathOf = ({ upper, lanes, lower }: Strand) => [upper.slot, ...lanes, lower.slot];
  const ends = loops.flatMap((loop) => {
    const path = pathOf(loop);
    return [
      { loop, card: loop.upper, way: 'below', back: 'above', next: path[1] ?? loop.lower.slot },
      { loop, card: loop.lower, way: 'above', back: 'below', next: path.at(-2) ?? loop.upper.slot },
    ] as const;
  });
  for (const { card, way, next } of ends) card.slot[way].splice(card.slot[way].indexOf(next), 1);

  // The left side belongs to a step's own loops, if it has any.
  const goesLeft = (card: Card, others: Slot[], next: Slot) =>
    card.selfLoops.length === 0 && others.filter(({ order }) => order > next.order).length > others.length / 2;
  const sided = ends.map((end) => ({ ...end, left: goesLeft(end.card, end.card.slot[end.way], end.next) }));
  // Outermost first, since each new lane goes next to the step.
  sided.sort((a, b) => (a.left ? a.next.order : -a.next.order) - (b.left ? b.next.order : -b.next.order));

  for (const { loop, card, way, back, next, left } of sided) {
    const { band, order } = card.slot;
    const lane: Slot = { band, order, x: 0, width: 0, height: 0, above: [], below: [], isStep: false };
    lane[way].push(next);
    next[back] = [lane];
    arrange(band, band.slots.toSpliced(left ? order : order + 1, 0, lane));
    loop.turns.push(lane);
  }
}
