import type { StepKind } from '@edgewise/core';
import { SHAPE_INSET } from './sizes.js';
import type { Box, Point } from './types.js';

export interface Shape {
  /** Clockwise. The top and the bottom are always flat, so edges can end anywhere along them. */
  corners: Point[];
  radius: number;
}

export function shapeOf(kind: StepKind, { x, y, width, height }: Box): Shape {
  const cut = Math.min(SHAPE_INSET, height / 3.4);
  const shape = (radius: number, ...corners: [number, number][]) => ({
    radius,
    corners: corners.map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
  });
  const [w, h] = [width, height];
  switch (kind) {
    case 'goal':
      return shape(Math.min(h / 2, 28), [0, 0], [w, 0], [w, h], [0, h]);
    case 'worker':
      return shape(cut * 0.6, [0, 0], [w, 0], [w, h], [0, h]);
    case 'split':
      return shape(0, [cut, 0], [w - cut, 0], [w, h], [0, h]);
    case 'reduce':
      return shape(0, [0, 0], [w, 0], [w - cut, h], [cut, h]);
    case 'verifier':
      return shape(0, [cut, 0], [w - cut, 0], [w, h / 2], [w - cut, h], [cut, h], [0, h / 2]);
    case 'synthesize':
      return shape(0, [0, 0], [w - cut, 0], [w, cut], [w, h], [0, h]);
    case 'gate':
      return shape(0, [cut, 0], [w - cut, 0], [w, cut], [w, h - cut], [w - cut, h], [cut, h], [0, h - cut], [0, cut]);
  }
}

/** Where the left (-1) or right (1) side of a shape is at a given height. */
export function sideAt({ corners }: Shape, y: number, side: -1 | 1): number {
  const crossings = corners.flatMap((a, index) => {
    const b = corners.at(index - 1) ?? a;
    return a.y !== b.y && (a.y - y) * (b.y - y) <= 0 ? [a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)] : [];
  });
  return side === 1 ? Math.max(...crossings) : Math.min(...crossings);
}
