import roughModule from 'roughjs';
import type { Shape } from '../layout/shapes.js';
import type { Point } from '../layout/types.js';
import { round } from './xml.js';

// roughjs is CommonJS with the types of an ES module.
const generator = (roughModule as unknown as typeof roughModule.default).generator();

export const at = ({ x, y }: Point) => `${round(x)} ${round(y)}`;

function strokes(path: string, options: Parameters<typeof generator.path>[1]) {
  return generator.path(path, { preserveVertices: true, ...options }).sets.flatMap(({ ops }) => ops);
}

const written = (ops: ReturnType<typeof strokes>) =>
  ops.map(({ op, data }) => `${{ move: 'M', lineTo: 'L', bcurveTo: 'C' }[op]}${data.map(round).join(' ')}`).join('');

/** Goes over a path twice, as a hand outlines a box. */
export function sketch(path: string, seed: number, roughness: number): string {
  return written(strokes(path, { seed, roughness, bowing: 0.9 }));
}

/** Goes over a path once without lifting the pen, so that dashes stay even. */
export function trace(path: string, seed: number): string {
  const ops = strokes(path, { seed, roughness: 0.7, bowing: 0.8, disableMultiStroke: true });
  return written(ops.filter(({ op }, index) => index === 0 || op !== 'move'));
}

export function outlineOf({ corners, radius }: Shape): string {
  if (radius === 0) return `M${corners.map(at).join('L')}Z`;
  const towards = (from: Point, to: Point, distance: number) => {
    const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
    return at({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  };
  const turns = corners.map((corner, index) => {
    const [before = corner, after = corner] = [corners.at(index - 1), corners[(index + 1) % corners.length]];
    const controls = `${towards(corner, before, radius * 0.45)} ${towards(corner, after, radius * 0.45)}`;
    return `${towards(corner, before, radius)}C${controls} ${towards(corner, after, radius)}`;
  });
  return `M${turns.join('L')}Z`;
}
