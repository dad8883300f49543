// Tells formats apart by their text. This runs on every file of a repository, so it loads no parser.

/** `discovered` is true for a file that nobody named, which needs stronger signs. */
type Recognises = (text: string, discovered: boolean) => boolean;

/** The first that recognises a text reads it. Each has a reader in `readers.ts`. */
const FORMATS = [
  // Scripts
  // Data
  // Prose
] as const satisfies readonly (readonly [string, Recognises])[];

export type Format = (typeof FORMATS)[number][0];

/** Undefined for a spec of our own, and for anything else. */
export function formatOf(text: string, { discovered = false } = {}): Format | undefined {
  const formats: readonly (readonly [Format, Recognises])[] = FORMATS;
  return formats.find(([, recognises]) => recognises(text, discovered))?.[0];
}
