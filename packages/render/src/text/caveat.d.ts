// build.mjs writes the module itself, from the font's files.

export interface Subset {
  characters: string;
  /** The width of each character, in em. */
  advances: number[];
  /** In base64. */
  woff2: string;
}

export const SUBSETS: Subset[];
