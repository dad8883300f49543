import type { Graph } from '@edgewise/core';
import { type Content, contentOf } from '../content.js';
import { refuseIfTooLarge } from '../limits.js';
import type { LayoutOptions } from '../options.js';
import { gridOf } from './grid.js';
import { moveLoopsAside } from './loops.js';
import { orderBands } from './order.js';
import { placeBands } from './position.js';
import { centredIn, routeEdges } from './routes.js';
import { ICON, ICON_GAP } from './sizes.js';
import type { Layout } from './types.js';

export function layOutContent(content: Content): Layout {
  const grid = gridOf(content);
  orderBands(grid.bands);
  moveLoopsAside(grid);
  const size = placeBands(grid.bands);
  const steps = grid.cards.map(({ vertex, findings, slot, box, text }) => {
    const centred = centredIn(slot, text);
    const besideIcon = { ...text, ...centred, x: centred.x + (ICON + ICON_GAP) / 2 };
    return { ...centredIn(slot, box), vertex, findings, text: besideIcon };
  });
  return { ...size, rows: grid.rows.map(({ y, height }) => ({ y, height })), steps, edges: routeEdges(grid) };
}

/** Where every step, edge and label goes. Throws an `InputError` for a graph past `DRAWING_LIMITS`. */
export function layOut(graph: Graph, options: LayoutOptions = {}): Layout {
  refuseIfTooLarge(graph);
  return layOutContent(contentOf(graph, options));
}
