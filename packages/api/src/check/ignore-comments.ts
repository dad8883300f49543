// `edgewise-ignore RULE: reason`, in a comment of any language, or as a key of JSON.
import { didYouMean, type Finding, type Source } from '@edgewise/core';
import { RULE_IDS } from './rules.js';

const MARK = 'edgewise-ignore';
const COMMENT = /(?:(?:#|\/\/|\*|<!--)\s{0,40}|"(?:x-)?)edgewise-ignore(-file)?(?![\w-])"?/i;
const ENDING = /-->|\*\//;
/** Two hashes begin a Markdown heading. */
const NO_CODE = /^\s*(?:$|#(?!#)|\/\/|\/\*|\*(?!\S| \[)|\*\/|<!--|"(?:x-)?edgewise-ignore)/i;
const OPENS_JSON_LIST = /^\s*"[^"]*"\s*:\s*\[\s*$/;
/** A number or a string, alone on its line. */
const JSON_ITEM = /^\s*(?:[\d.]+|"[^"]*"),?\s*$/;

interface Ignore {
  rules: string[];
  reason: string;
  /** Absent for the whole file. */
  line?: number;
}

export interface Ignores {
  /** Why a finding is ignored, if it is. */
  reasonFor(finding: Finding): string | undefined;
  /** The comments that ignore nothing, because of how they are written. */
  faults: Finding[];
}

/** What follows the mark, or what is wrong with it. */
function parse(rest: string): Omit<Ignore, 'line'> | string {
  const [said = ''] = rest.replace(/^\s*:?\s*"?/, '').split(ENDING);
  const [named = ''] = /^\w+(?:\s*,\s*\w+)*/.exec(said) ?? [];
  if (!named) return 'names no rule';
  const rules = named.toUpperCase().split(/\s*,\s*/);
  const unknown = rules.find((rule) => !RULE_IDS.includes(rule));
  if (unknown) return `names '${unknown}', which is no rule${didYouMean(unknown, RULE_IDS)}`;
  const reason = said
    .slice(named.length)
    .replace(/^[\s:-]+/, '')
    .trimEnd()
    .replace(/",?$/, '');
  return /[\p{L}\p{N}]/u.test(reason) ? { rules, reason } : 'gives no reason';
}

/** A comment after code is about its own line. One that stands alone is about the next line of code. */
export function ignoresIn({ file, text }: Source): Ignores {
  const faults: Finding[] = [];
  const reasons = new Map<string, string>();
  const keep = ({ rules, reason, line }: Ignore) => {
    for (const rule of rules) reasons.set(`${rule} ${line ?? ''}`, reason);
  };
  let waiting: Ignore[] = [];
  const lines = text.toLowerCase().includes(MARK) ? text.split('\n') : [];
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    const match = COMMENT.exec(content);
    const ignore = match && parse(content.slice(match.index + match[0].length));
    if (typeof ignore === 'string') {
      const message = `this comment ignores nothing: it ${ignore}`;
      const fix = `write ${MARK} RULE: the reason`;
      const place = { file, line, column: (match?.index ?? 0) + 1 };
      faults.push({ rule: 'BAD_IGNORE', severity: 'warn', phase: 'raw', message, fix, nodes: [], ...place });
    } else if (ignore && match[1]) keep(ignore);
    else if (ignore) waiting.push(ignore);
    if (NO_CODE.test(content)) continue;
    for (const each of waiting) keep({ ...each, line });
    // No key can stand above an item of a JSON list, so the one above the list covers its items.
    if (!OPENS_JSON_LIST.test(content) && !JSON_ITEM.test(content)) waiting = [];
  }
  const reasonFor = (finding: Finding) =>
    reasons.get(`${finding.rule} `) ??
    (finding.file === file ? reasons.get(`${finding.rule} ${finding.line}`) : undefined);
  return { reasonFor, faults };
}
