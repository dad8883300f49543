import { SUBSETS, type Subset } from './caveat.js';

/** Caveat is small for its size, so other fonts are set smaller to sit well beside it. */
export const FALLBACK_SCALE = 0.72;

const FULL_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

const glyphs = new Map<string, { advance: number; subset: Subset }>();
for (const subset of SUBSETS.toReversed()) {
  for (const [index, char] of Array.from(subset.characters).entries()) {
    glyphs.set(char, { advance: subset.advances[index] ?? 0, subset });
  }
}

/** Latin, kana and Han characters that never join a neighbour. The segmenter is slow, and these do not need it. */
const STANDALONE = /^[ -\u024f…\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff]*$/;
const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function graphemes(text: string): string[] {
  return STANDALONE.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export const isFullWidth = (grapheme: string) => FULL_WIDTH.test(grapheme);

/** The part of the font that has this grapheme, unless the viewer has to find another font for it. */
export const subsetOf = (grapheme: string) => glyphs.get(grapheme)?.subset;

function advanceOf(grapheme: string): number {
  const own = glyphs.get(grapheme)?.advance;
  if (own !== undefined) return own;
  if (EMOJI.test(grapheme)) return 1.25 * FALLBACK_SCALE;
  if (isFullWidth(grapheme)) return FALLBACK_SCALE;
  return Math.max(1, grapheme.match(/[\p{L}\p{Mc}]/gu)?.length ?? 0) * 0.62 * FALLBACK_SCALE;
}

/** Exact for what Caveat covers, and an estimate for the rest. */
export function widthOf(text: string, size: number): number {
  return graphemes(text).reduce((sum, grapheme) => sum + advanceOf(grapheme), 0) * size;
}
