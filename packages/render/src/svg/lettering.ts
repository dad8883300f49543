import type { Line, TextBlock } from '../layout/types.js';
import type { Subset } from '../text/caveat.js';
import { FALLBACK_SCALE, graphemes, subsetOf } from '../text/measure.js';
import { INK } from '../theme.js';
import { escapeXml, tag } from './xml.js';

const LICENCE =
  'Caveat: Copyright 2014 The Caveat Project Authors (https://github.com/googlefonts/caveat). Licensed under the SIL Open Font License, Version 1.1 (https://openfontlicense.org).';

/** Writes the text of one drawing, and remembers which parts of the font it needed. */
export class Lettering {
  readonly #used = new Set<Subset>();

  /** `textLength` holds a line to its measured width in whatever font the viewer ends up with. */
  line({ text, role, size, width, height }: Line, x: number, top: number): string {
    const runs: { own: boolean; text: string }[] = [];
    for (const grapheme of graphemes(text)) {
      const subset = subsetOf(grapheme);
      if (subset) this.#used.add(subset);
      const last = runs.at(-1);
      if (last?.own === Boolean(subset)) last.text += grapheme;
      else runs.push({ own: Boolean(subset), text: grapheme });
    }
    const y = top + height / 2 + size * 0.25;
    return tag(
      'text',
      { x, y, 'font-size': size, fill: INK[role], textLength: width, lengthAdjust: 'spacingAndGlyphs' },
      ...runs.map((run) =>
        run.own ? escapeXml(run.text) : tag('tspan', { 'font-size': size * FALLBACK_SCALE }, escapeXml(run.text)),
      ),
    );
  }

  block({ x, y, width, height, lines }: TextBlock): string {
    let bottom = y + (height - lines.reduce((sum, line) => sum + line.height, 0)) / 2;
    return lines
      .map((line) => {
        bottom += line.height;
        return this.line(line, x + (width - line.width) / 2, bottom - line.height);
      })
      .join('');
  }

  /** To be called after all the text is written. */
  styles(embedFont: boolean): string {
    const faces = embedFont ? [...this.#used] : [];
    const families = faces.map((_, index) => `"Edgewise Caveat ${index}"`);
    const rules = faces.map(
      ({ woff2 }, index) =>
        `@font-face{font-family:${families[index]};font-weight:600;src:url(data:font/woff2;base64,${woff2}) format("woff2")}`,
    );
    // Widths are measured without kerning or alternates. The adjustment brings a stand-in down to Caveat's x-height.
    const text = `font-family:${[...families, 'Caveat', 'sans-serif'].join(',')};font-weight:600;font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision${embedFont ? '' : ';font-size-adjust:0.4'}`;
    return [
      ...(faces.length > 0 ? [tag('metadata', {}, LICENCE)] : []),
      tag('style', {}, ...rules, `.edgewise text{${text}}.edgewise tspan{font-weight:500;font-size-adjust:none}`),
    ].join('\n');
  }
}
