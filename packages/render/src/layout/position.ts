import { type DagreGraph, dagre } from './dagre.js';
import type { Band } from './grid.js';
import type { Size } from './types.js';

const SEPARATION = { nodesep: 30, edgesep: 22 };
const GAP = { besideLabels: 22, betweenRows: 48, mostAdded: 150 };

/** Has dagre place the slots across the page, pinned to their bands and their order. Returns the width. */
function placeAcross(bands: Band[]): number {
  // Bottom first, so dagre's depth-first search for cycles finds each successor visited and never goes deep.
  const pins = bands
    .flatMap(({ slots }, rank) => slots.map((slot) => ({ slot, rank })))
    .reverse()
    .map((pin, index) => ({ ...pin, name: `s${index}` }));
  const names = new Map(pins.map(({ slot, name }) => [slot, name]));

  const ranker = (pinned: DagreGraph) => {
    // dagre adds a root of its own, above everything.
    for (const name of pinned.nodes()) pinned.node(name).rank = -1;
    for (const { name, rank } of pins) pinned.node(name).rank = rank;
  };
  const customOrder = (pinned: DagreGraph) => {
    // dagre needs a bend on every edge, and gives none to one that spans a single rank. Ours are routed later.
    for (const edge of pinned.edges()) pinned.edge(edge).points = [{ x: -1, y: -1 }];
    // It keeps a run of dummy nodes straight.
    for (const { name, slot } of pins) {
      Object.assign(pinned.node(name), { order: slot.order }, !slot.isStep && { dummy: 'edge' });
    }
  };

  const graph = new dagre.Graph();
  graph.setGraph({ ...SEPARATION, ranker });
  for (const { name, slot } of pins) graph.setNode(name, { width: slot.width, height: 1 });
  for (const { name, slot } of pins) for (const next of slot.below) graph.setEdge(name, names.get(next) ?? name, {});
  dagre.layout(graph, { customOrder });

  for (const { name, slot } of pins) slot.x = graph.node(name).x;
  return graph.graph().width;
}

/** Edges bend only between bands, so a gap grows with the farthest that one must travel sideways. */
function placeDown(bands: Band[]): number {
  let y = 0;
  for (const [index, band] of bands.entries()) {
    band.y = y;
    band.height = Math.max(...band.slots.map(({ height }) => height));
    y += band.height;
    const next = bands[index + 1];
    if (!next) break;
    const travel = Math.max(...band.slots.flatMap(({ x, below }) => below.map((slot) => Math.abs(slot.x - x))));
    const least =
      band.slots.some(({ isStep }) => isStep) && next.slots.some(({ isStep }) => isStep)
        ? GAP.betweenRows
        : GAP.besideLabels;
    y += least + Math.round(Math.min(travel / 7, GAP.mostAdded));
  }
  return y;
}

export function placeBands(bands: Band[]): Size {
  return { width: placeAcross(bands), height: placeDown(bands) };
}
