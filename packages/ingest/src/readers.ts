import type { Reader } from './draft.js';
import type { Format } from './formats.js';

/** A reader's parser is loaded only when a file needs it. */
const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  // Scripts
  // Data
  // Prose
};

export async function readerOf(format: Format): Promise<Reader> {
  const load: () => Promise<{ read: Reader }> = READERS[format];
  return (await load()).read;
}
