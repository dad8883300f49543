import { LineCounter } from 'yaml';
import { InputError, type Place } from '../finding.js';
import { LIMITS } from '../limits.js';

/** A file's text, and the way from an offset in it to a place. */
export interface PlainText {
  readonly file: string;
  /** Without its BOM. */
  readonly text: string;
  readonly bom: boolean;
  readonly placeAt: (offset: number) => Place;
  /** The text of a line, without its ending. */
  readonly line: (number: number) => string;
}

export const TOO_LARGE = 'a spec may be at most 16 MiB';
export const NOT_UTF8 = 'the file is not UTF-8 text; save it with the UTF-8 encoding';

function linesOf(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines.addNewLine(at + 1);
  return lines;
}

export function plainText(input: string, file: string): PlainText {
  if (input.length > LIMITS.specBytes) throw new InputError([{ file, message: TOO_LARGE }]);
  // UTF-16 with no BOM is valid UTF-8 with a NUL beside each letter.
  if (input.includes('\0')) throw new InputError([{ file, message: NOT_UTF8 }]);
  if (input.includes('\r') && !input.includes('\n')) {
    throw new InputError([{ file, message: 'the lines end in CR alone; save the file with LF or CRLF line endings' }]);
  }
  const bom = input.startsWith('\uFEFF');
  // A converter to CRLF leaves a bare CR after a last line that had no ending.
  const text = (bom ? input.slice(1) : input).replace(/\r$/, '');
  let lines: LineCounter | undefined;
  return {
    file,
    text,
    bom,
    placeAt(offset) {
      const { line, col } = (lines ??= linesOf(text)).linePos(offset);
      return { file, line, column: col };
    },
    line(number) {
      const start = (lines ??= linesOf(text)).lineStarts[number - 1] ?? text.length;
      const end = text.indexOf('\n', start);
      return text.slice(start, end < 0 ? undefined : end).replace(/\r$/, '');
    },
  };
}
