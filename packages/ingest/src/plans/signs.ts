// What the recognisers of Markdown share. No parser is loaded here.

/** The lines outside code fences, or none if the text is not a Markdown document. */
export function proseLines(text: string, discovered: boolean): string[] {
  if (/^\s*\{/.test(text)) return [];
  const lines: string[] = [];
  let fence: string | undefined;
  for (const line of text.split('\n')) {
    const mark = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line.slice(0, 200))?.[1];
    if (fence === undefined && mark === undefined) lines.push(line.slice(0, 200));
    else if (fence === undefined) fence = mark;
    else if (mark?.startsWith(fence) && line.trim() === mark) fence = undefined;
  }
  // A spec may quote a plan in a prompt or a comment.
  if (lines.some((line) => /^["']?nodes["']?\s*:/.test(line))) return [];
  const opening = lines.find((line) => line.trim() !== '') ?? '';
  return !discovered || /^(#{1,3}\s|---|<!--|>)/.test(opening) ? lines : [];
}
