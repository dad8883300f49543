/** Far more than a box shows. It bounds the work that one label can cause. */
const LONGEST = 1000;

export const spelledOut = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const cut = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…` : text;

/** Users' text on one line, with nothing that is invisible, reorders its neighbours or towers over its row. */
export function clean(text: string): string {
  return cut(text, LONGEST)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, spelledOut)
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
