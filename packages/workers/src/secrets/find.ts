import { keyMatches } from './key-lines.js';
import { ruleMatches } from './rule-set.js';
import { SHORTEST_SECRET, variableMatches } from './variables.js';

/** Where a secret is, and never what it is. */
export interface SecretMatch {
  /** One of secretlint's, such as `github`; or `url-password`, or `env:NAME`. */
  rule: string;
  /** As for `slice`. */
  start: number;
  end: number;
  /** The address of the rule's documentation. */
  citation?: string;
}

const URL_PASSWORD = /(?<=\w):\/\/[^\s:/?#"]{0,256}:([^\s/?#"]{1,2048})@/dg;
const MASK = /^\[redacted:[^\s\]]+\]$/;
// oxlint-disable-next-line no-control-regex
const ESCAPE = /(?:\x1b|\\u001b)\[[\d;]{0,32}[mK]|\\[nrt"]/g;

/** A colour code or `\n` ends in a letter, which would hide the start of a word from the rules. Places stay the same. */
const unescaped = (text: string) => text.replace(ESCAPE, (code) => (code === '\\n' ? ' \n' : ' '.repeat(code.length)));

function urlMatches(text: string): SecretMatch[] {
  if (!text.includes('://')) return [];
  return Array.from(text.matchAll(URL_PASSWORD), ({ indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return { rule: 'url-password', start, end };
  });
}

/** The secrets in a text, in order. Those that overlap become one, under the rule of the first. */
export function findSecrets(text: string): SecretMatch[] {
  if (text.length < SHORTEST_SECRET) return [];
  const plain = unescaped(text);
  const all = [...ruleMatches(plain), ...keyMatches(plain), ...variableMatches(text), ...urlMatches(text)];
  const merged: SecretMatch[] = [];
  for (const match of all.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else if (!MASK.test(text.slice(match.start, match.end))) merged.push(match);
  }
  return merged;
}
