import type { PictureStep } from './picture';

const middleOf = ({ x, width }: PictureStep) => x + width / 2;

const MOVES: Partial<Record<string, { waves: number; side: number }>> = {
  ArrowUp: { waves: -1, side: 0 },
  ArrowDown: { waves: 1, side: 0 },
  ArrowLeft: { waves: 0, side: -1 },
  ArrowRight: { waves: 0, side: 1 },
};

/** The nearest step in the direction of an arrow key. */
export function neighbourOf(steps: PictureStep[], from: PictureStep, key: string): PictureStep | undefined {
  const move = MOVES[key];
  if (!move) return undefined;
  const offset = (step: PictureStep) => middleOf(step) - middleOf(from);
  return steps
    .filter((step) => step.rank === from.rank + move.waves && (move.side === 0 || offset(step) * move.side > 0))
    .sort((a, b) => Math.abs(offset(a)) - Math.abs(offset(b)))[0];
}
