/** In characters of JSON. Clients drop or cut results not much longer than this. */
export const LONGEST_RESULT = 60_000;

/** Lists give way first: a few whole items are of more use than many halves. */
const CUTS = [
  { text: 50_000, items: 100, depth: 32 },
  { text: 50_000, items: 20, depth: 32 },
  { text: 40_000, items: 4, depth: 16 },
  { text: 8_000, items: 4, depth: 16 },
  { text: 1_000, items: 4, depth: 8 },
  { text: 200, items: 4, depth: 4 },
];
/** More than any record of ours has, so that only maps lose keys. */
const FEWEST_KEYS = 24;

function cut(value: unknown, most: (typeof CUTS)[number], depth: number): unknown {
  if (typeof value === 'string')
    return value.length > most.text
      ? `${value.slice(0, most.text)}[${value.length - most.text} more characters]`
      : value;
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= most.depth) return '[more]';
  const entries = Object.entries(value);
  const kept = entries
    .slice(0, Array.isArray(value) ? most.items : Math.max(most.items, FEWEST_KEYS))
    .map(([key, part]): [string, unknown] => [key, cut(part, most, depth + 1)]);
  if (kept.length < entries.length) kept.push(['…', `[${entries.length - kept.length} more]`]);
  return Array.isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}

/** JSON of at most `LONGEST_RESULT` characters. If anything is left out, it says so, and marks each place. */
export function boundedJson(result: object): string {
  const whole = JSON.stringify(result);
  if (whole.length <= LONGEST_RESULT) return whole;
  const truncated = `the whole has ${whole.length} characters. Ask for less, or use the edgewise command with --json`;
  for (const most of CUTS) {
    const text = JSON.stringify({ truncated, ...(cut(result, most, 0) as object) });
    if (text.length <= LONGEST_RESULT) return text;
  }
  return JSON.stringify({ truncated });
}
