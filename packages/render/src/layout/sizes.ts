import type { Phrase, Role } from '../content.js';
import { widthOf } from '../text/measure.js';
import { wrap } from '../text/wrap.js';
import type { Line, Size, TextBlock } from './types.js';

export const ICON = 22;
export const ICON_GAP = 9;
/** How far the copies behind a fan-out reach, down and to the right. */
export const STACK = 10;
/** How far any shape cuts into its box at the sides. */
export const SHAPE_INSET = 14;
export const PORT_GAP = 18;
/** Beyond this many, the edges on one side of a step join into one. */
export const MOST_PORTS = 12;

const PADDING = { x: SHAPE_INSET + 8, y: 12 };
const SMALLEST = { width: 124, height: 52 };

export type Paragraph = Omit<TextBlock, 'x' | 'y'>;

export function lineOf(text: string, role: Role, size: number): Line {
  return { text, role, size, width: widthOf(text, size), height: Math.round(size * 1.08) };
}

export function paragraphOf(phrases: Phrase[], width: number): Paragraph {
  const lines = phrases.flatMap(({ text, role }) => {
    const [size, maxLines] = role === 'label' ? [23, 4] : [17, 3];
    return wrap(text, size, width, maxLines).map((line) => lineOf(line, role, size));
  });
  return {
    lines,
    width: Math.ceil(Math.max(0, ...lines.map((line) => line.width))),
    height: lines.reduce((sum, line) => sum + line.height, 0),
  };
}

/** A box with room for an icon, the text, and an end for each of `ports` edges on one side. */
export function boxAround(text: Size, ports: number): Size {
  const forPorts = ports > MOST_PORTS ? 0 : ports * PORT_GAP + 2 * PADDING.x;
  return {
    width: Math.max(SMALLEST.width, forPorts, ICON + ICON_GAP + text.width + 2 * PADDING.x),
    height: Math.max(SMALLEST.height, text.height + 2 * PADDING.y),
  };
}
