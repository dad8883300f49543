import { extname } from 'node:path';
import { didYouMean, InputError } from '@edgewise/core';

export const FORMATS = ['svg', 'mermaid', 'excalidraw'] as const;
export type Format = (typeof FORMATS)[number];

const BY_EXTENSION = new Map<string, Format>([
  ['.svg', 'svg'],
  ['.mmd', 'mermaid'],
  ['.md', 'mermaid'],
  ['.excalidraw', 'excalidraw'],
  ['.json', 'excalidraw'],
]);

const extensionOf = (file = '') => extname(file).toLowerCase();

/** Mermaid in a Markdown file needs a fence. */
export const fencedFor = (file: string | undefined, mermaid: string) =>
  extensionOf(file) === '.md' ? `\`\`\`mermaid\n${mermaid}\`\`\`\n` : mermaid;

/** The format that was named, else the one that the file's extension means, else SVG. */
export function chooseFormat(named: string | undefined, file: string | undefined): Format {
  if (named !== undefined) {
    const format = FORMATS.find((name) => name === named);
    if (format) return format;
    throw new InputError(
      `'${named}' is not a format${didYouMean(named, FORMATS) || '.'} There are: ${FORMATS.join(', ')}`,
    );
  }
  const format = file === undefined ? 'svg' : BY_EXTENSION.get(extensionOf(file));
  if (format) return format;
  const extensions = [...BY_EXTENSION.keys()].join(', ');
  throw new InputError([
    { file, message: `cannot tell the format from this name. End it in one of ${extensions}, or add --format` },
  ]);
}
