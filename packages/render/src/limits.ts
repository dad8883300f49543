import { type Graph, InputError } from '@edgewise/core';

/** A larger graph is refused before any layout is tried. */
export const DRAWING_LIMITS = {
  steps: 1_000,
  edges: 3_000,
  /** An edge needs a lane in each row it passes, so the cost of a layout follows this sum. */
  edgeSpan: 10_000,
} as const;

export function refuseIfTooLarge({ vertices, links }: Graph): void {
  const span = links.reduce((sum, { from, to }) => sum + Math.abs(to.rank - from.rank), 0);
  const sizes = [
    [vertices.length, DRAWING_LIMITS.steps, 'steps'],
    [links.length, DRAWING_LIMITS.edges, 'edges'],
    [span, DRAWING_LIMITS.edgeSpan, 'waves spanned by all its edges together'],
  ] as const;
  for (const [size, limit, unit] of sizes) {
    if (size <= limit) continue;
    throw new InputError(
      `a drawing may have at most ${limit} ${unit}, and this has ${size}. List the waves with edgewise plan instead`,
    );
  }
}
