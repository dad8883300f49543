// The rule set knows a private key only when it is whole. A log has it line by line, and an excerpt has its start.
import type { SecretMatch } from './find.js';

export const PRIVATE_KEY = 'privatekey';

const BEGIN = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?=\W{0,8}$)/;
const END = /-----END [A-Z ]{0,20}-----/;
const BODY = /[A-Za-z0-9+/]{40}/;
/** Headers and a blank line may come before the body; a short line and a checksum after it. */
const OTHER_LINES = 4;

/** Follows a text line by line. A marker with no key after it hides only a few lines. */
export class KeyLines {
  #patience = 0;

  /** The part of the next line that belongs to a private key. */
  next(line: string): [start: number, end: number] | undefined {
    if (this.#patience === 0) {
      const start = line.search(BEGIN);
      if (start < 0) return undefined;
      this.#patience = OTHER_LINES + 1;
      return [start, line.length];
    }
    const end = END.exec(line);
    if (end) this.#patience = 0;
    else this.#patience = BODY.test(line) ? OTHER_LINES : this.#patience - 1;
    return [0, end ? end.index + end[0].length : line.length];
  }
}

export function keyMatches(text: string): SecretMatch[] {
  if (!text.includes('PRIVATE KEY')) return [];
  const keys = new KeyLines();
  const matches: SecretMatch[] = [];
  let at = 0;
  for (const line of text.split('\n')) {
    const part = keys.next(line);
    const last = matches.at(-1);
    if (part && last?.end === at - 1 && part[0] === 0) last.end = at + part[1];
    else if (part) matches.push({ rule: PRIVATE_KEY, start: at + part[0], end: at + part[1] });
    at += line.length + 1;
  }
  return matches;
}
