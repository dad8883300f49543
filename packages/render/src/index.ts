export { toExcalidraw } from './excalidraw.js';
export { layOut } from './layout/layout.js';
export type { Layout, PlacedEdge, PlacedStep } from './layout/types.js';
export { DRAWING_LIMITS } from './limits.js';
export { toMermaid } from './mermaid.js';
export type { DrawOptions, LayoutOptions, SvgOptions } from './options.js';
export { pathThrough } from './svg/edge.js';
export { toSvg } from './svg/svg.js';
