import { proseLines } from '../plans/signs.js';

/** A box, an id and the rest. */
export const TASK_LINE =
  /^\s*(?:[-*+]|\d+[.)])\s+\[(.?)\]\s*(?:\*\*|~~|\[|`){0,2}(T\d{2,4}[a-z]?(?:\.\d+)?)(?!\w)(.*)/is;

export function isSpecKit(text: string, discovered: boolean): boolean {
  if (!/\]\s{0,20}[*~[`]{0,4}T\d\d/i.test(text)) return false;
  const lines = proseLines(text, discovered);
  const tasks = lines.filter((line) => TASK_LINE.test(line)).length;
  if (!discovered) return tasks > 0;
  // spec-kit copies its blank template into every project.
  return tasks > 1 && !lines.some((line) => /^#.*\[FEATURE NAME\]/i.test(line));
}
