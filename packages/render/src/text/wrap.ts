import { cut } from './clean.js';
import { graphemes, isFullWidth, widthOf } from './measure.js';

/** No ordinary text is denser, so more than this need not be measured. */
const MOST_CHARACTERS_PER_EM = 5;

/** The pieces between which a line may break. A word wider than the line falls apart into graphemes. */
function pieces(text: string, size: number, width: number): string[] {
  const words: string[] = [];
  let previous = ' ';
  for (const grapheme of graphemes(text)) {
    const mayBreak = previous === ' ' || isFullWidth(previous) || isFullWidth(grapheme);
    const clings = /^[ ·、。，）」！？ー]/.test(grapheme);
    words.push(mayBreak && !clings ? grapheme : `${words.pop() ?? ''}${grapheme}`);
    previous = grapheme;
  }
  const fits = (piece: string) => widthOf(piece.trimEnd(), size) <= width;
  return words
    .flatMap((word) => (fits(word) ? [word] : word.split(/(?<=[-_/.])/)))
    .flatMap((part) => (fits(part) ? [part] : graphemes(part)));
}

function fill(parts: string[], size: number, width: number): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const part of parts) {
    const fits = used + widthOf(part.trimEnd(), size) <= width;
    lines.push(fits ? `${lines.pop()}${part}` : part);
    used = (fits ? used : 0) + widthOf(part, size);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** Breaks clean text into lines of about equal length, ending in an ellipsis if it needs more than `maxLines`. */
export function wrap(full: string, size: number, width: number, maxLines: number): string[] {
  const text = cut(full, Math.ceil((MOST_CHARACTERS_PER_EM * maxLines * width) / size));
  const whole = widthOf(text, size);
  if (whole <= width) return text ? [text] : [];
  const parts = pieces(text, size, width);
  const lines = fill(parts, size, width);
  if (lines.length > maxLines) return [...lines.slice(0, maxLines - 1), `${lines[maxLines - 1]}…`];
  for (let narrower = whole / lines.length; narrower < width; narrower += size / 2) {
    const even = fill(parts, size, narrower);
    if (even.length === lines.length) return even;
  }
  return lines;
}
