const squash = (word: string) => word.toLowerCase().replace(/[-_\s]/g, '');

function withinOneEdit(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsAgree = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsAgree(2, 2);
  return swapped || restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1);
}

/** The name that `word` misses by case, by separators, or by one letter added, dropped, changed or swapped. */
export function oneSlipFrom(word: string, names: Iterable<string>): string | undefined {
  const typed = squash(word);
  let near: string | undefined;
  for (const name of names) {
    const real = squash(name);
    if (real === typed) return name;
    if (withinOneEdit(typed, real)) near ??= name;
  }
  return near;
}

/** The end of a message about a name that does not exist. */
export function didYouMean(word: string, names: Iterable<string>): string {
  const name = oneSlipFrom(word, names);
  return name === undefined ? '' : `; did you mean '${name}'?`;
}
