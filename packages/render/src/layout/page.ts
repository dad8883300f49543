import type { Graph } from '@edgewise/core';
import { type Panel, panelsOf } from '../content.js';
import { refuseIfTooLarge } from '../limits.js';
import type { DrawOptions } from '../options.js';
import { layOutContent } from './layout.js';
import type { Layout } from './types.js';

export interface PlacedPanel extends Pick<Panel, 'name' | 'summary'> {
  layout: Layout;
}

/** One layout, or two for a comparison. Neither is started if either is too large. */
export function layOutPanels(graph: Graph, options: DrawOptions): PlacedPanel[] {
  refuseIfTooLarge(graph);
  if (options.after) refuseIfTooLarge(options.after.graph);
  return panelsOf(graph, options).map((panel) => ({
    name: panel.name,
    summary: panel.summary,
    layout: layOutContent(panel),
  }));
}
