// oxlint-disable-next-line no-control-regex
const COLOURS = /\u001b\[[\d;]*m|\r(?=\n|$)/g;
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** Drops a terminal's colours, and spells out the characters that could hide or reorder what a person reads. */
export const printable = (text: string) =>
  text.replace(COLOURS, '').replace(UNSEEN, (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, '0')}`);
