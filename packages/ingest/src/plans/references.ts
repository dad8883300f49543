/** The ids in a text, where a range stands for all those that the plan has from its first to its last. */
export function referencesIn(
  text: string,
  pattern: RegExp,
  idOf: (written: string) => string,
  ids: string[],
): string[] {
  const found = new Set<string>();
  let previous: { id: string; end: number } | undefined;
  for (const { 0: whole, 1: written = '', index } of text.matchAll(pattern)) {
    const id = idOf(written);
    if (previous && /^ ?([-–—~〜]|\.{2,3}|to|through) ?$/i.test(text.slice(previous.end, index))) {
      const [from, to] = [ids.indexOf(previous.id), ids.indexOf(id)];
      if (from >= 0 && to >= 0) for (const between of ids.slice(from, to)) found.add(between);
    }
    found.add(id);
    previous = { id, end: index + whole.length };
  }
  return [...found];
}
