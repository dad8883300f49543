import type { Plan, Task } from './plan.js';

export function promptOf({ preamble }: Plan, { id, text }: Task): string {
  const parts = [
    `Carry out one task of a plan: ${id}. Other agents do the other tasks, and what this one waits for is already in your directory. Leave the plan's own file as it is.`,
    preamble && `The plan begins:\n\n${preamble}`,
    `Your task:\n\n${text}`,
  ];
  return parts.filter(Boolean).join('\n\n');
}

const BOOKKEEPING = /^(x|done|completed?|status|files?|create|modify|test|delete|remove)$/i;
const wordsOf = (text: string) => text.match(/[^\s`*~,;:()[\]✅✓✔]+/gu)?.filter((word) => word !== '-') ?? [];

/** Whether an edit only ticked boxes or listed more files, which is no reason to have the work done again. */
export function isSameRequest(before: string, now: string, paths: ReadonlySet<string>): boolean {
  const old = wordsOf(before);
  let matched = 0;
  for (const word of wordsOf(now)) {
    if (word === old[matched]) matched++;
    else if (!BOOKKEEPING.test(word) && !paths.has(word.replace(/^\.\//, ''))) return false;
  }
  return matched === old.length;
}
