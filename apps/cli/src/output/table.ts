import stringWidth from 'string-width';

/** One long cell must not push every row off the screen. */
const WIDEST_COLUMN = 48;

/** Aligns rows of cells that are already printable. The columns in `right` are numbers. */
export function tableText(rows: readonly (readonly string[])[], { indent = '', right = [] as number[] } = {}): string {
  const widths: number[] = [];
  const measured = rows.map((row) => row.map((cell) => ({ cell, width: stringWidth(cell) })));
  for (const row of measured) {
    for (const [column, { width }] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, Math.min(width, WIDEST_COLUMN));
  }
  const lines = measured.map((row) => {
    const cells = row.map(({ cell, width }, column) => {
      const padding = ' '.repeat(Math.max(0, (widths[column] ?? 0) - width));
      return right.includes(column) ? padding + cell : cell + padding;
    });
    return `${indent}${cells.join('  ').trimEnd()}\n`;
  });
  return lines.join('');
}
