// dagre's own ordering recurses on the depth of the graph, and mirrors the spec's order on a tie.
import type { Band, Slot } from './grid.js';

const SWEEPS = 12;

export function arrange(band: Band, slots: Slot[]): void {
  band.slots = slots;
  for (const [order, slot] of slots.entries()) slot.order = order;
}

/** Sorts a band by the mean place of each slot's neighbours. A slot with none stays where it is. */
function follow(band: Band, side: 'above' | 'below'): void {
  const sorted = band.slots
    .filter((slot) => slot[side].length > 0)
    .map((slot) => ({ slot, centre: slot[side].reduce((sum, { order }) => sum + order, 0) / slot[side].length }))
    .sort((a, b) => a.centre - b.centre)
    .reverse();
  arrange(
    band,
    band.slots.map((slot) => (slot[side].length > 0 && sorted.pop()?.slot) || slot),
  );
}

/** Each edge crosses the earlier ones that end to its right; `ends` is kept sorted to count them. */
function crossingsBelow({ slots }: Band): number {
  const ends: number[] = [];
  let crossings = 0;
  for (const slot of slots) {
    for (const end of slot.below.map(({ order }) => order).sort((a, b) => a - b)) {
      const place = ends.findLastIndex((other) => other <= end) + 1;
      crossings += ends.length - place;
      ends.splice(place, 0, end);
    }
  }
  return crossings;
}

/** Orders each band so that few edges cross. The spec's order stands unless another is better. */
export function orderBands(bands: Band[]): void {
  const snapshot = () => ({
    crossings: bands.reduce((sum, band) => sum + crossingsBelow(band), 0),
    orders: new Map(bands.map((band) => [band, band.slots])),
  });
  let best = snapshot();
  for (let sweep = 0; sweep < SWEEPS && best.crossings > 0; sweep++) {
    if (sweep % 2 === 0) for (const band of bands) follow(band, 'above');
    else for (const band of bands.toReversed()) follow(band, 'below');
    const next = snapshot();
    if (next.crossings < best.crossings) best = next;
  }
  for (const [band, slots] of best.orders) arrange(band, slots);
}
