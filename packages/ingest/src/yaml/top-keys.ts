const KEY = /^["']?([\w$.-]+)["']?[ \t]*:(?:\s|$)/;

/** The keys of a text that is one YAML block map, with no parser. None for any other text, such as a page that quotes one. */
export function topKeys(text: string): Set<string> {
  const keys = new Set<string>();
  let margin: number | undefined;
  let ended = false;
  for (const [line] of text.matchAll(/.+/g)) {
    const indent = line.search(/\S/);
    if (indent < 0 || line[indent] === '#') continue;
    if (/^(?:---|\.\.\.|%YAML)(?:\s|$)/.test(line)) {
      ended = keys.size > 0;
      continue;
    }
    if (ended) return new Set();
    if (indent > (margin ??= indent)) continue;
    const key = KEY.exec(line.slice(indent))?.[1];
    if (key) keys.add(key);
    else if (keys.size === 0 || !/^(?:-(?:\s|$)|[\]}])/.test(line.slice(indent))) return new Set();
  }
  return keys;
}
