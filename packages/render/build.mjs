// Turns the Caveat font files into a module, so that drawing reads no file and needs no font parser.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import * as fontkit from 'fontkit';

const { resolve } = createRequire(import.meta.url);

const subsets = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext'].map((name) => {
  const bytes = fs.readFileSync(resolve(`@fontsource/caveat/files/caveat-${name}-600-normal.woff2`));
  const font = /** @type {fontkit.Font} */ (fontkit.create(bytes));
  const codes = font.characterSet.filter((code) => code >= 0x20 && font.hasGlyphForCodePoint(code));
  return {
    characters: String.fromCodePoint(...codes),
    advances: codes.map((code) => font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm),
    woff2: bytes.toString('base64'),
  };
});

fs.writeFileSync(
  new URL('dist/text/caveat.js', import.meta.url),
  `/*! Caveat: Copyright 2014 The Caveat Project Authors, SIL Open Font License 1.1 */
export const SUBSETS = ${JSON.stringify(subsets)};\n`,
);
