// The values of this process's secret variables, which no rule could know by their shape.
import type { SecretMatch } from './find.js';

/** A shorter value would be found all over ordinary text. */
export const SHORTEST_SECRET = 8;
const SECRET_NAME = /(token|secret|password|passwd|passphrase|credentials?|apikey|_(key|pass|pwd|pat|auth))(_|$)/i;
/** These say where a secret is, or which one. */
const ABOUT_A_SECRET =
  /_(file|path|dir|sock|url|uri|endpoint|name|id|type)$|(public|idempotency)_key|^git_config_key|^google_application_credentials$/i;

const named = new Set<string>();
let held: Map<string, string> | undefined;

/** For a variable that is known to hold a key, whatever its name. */
export function treatAsSecret(variable: string): void {
  named.add(variable);
  held = undefined;
}

/** A log has a value's lines one at a time, and JSON and URLs escape it. */
function spellingsOf(value: string): string[] {
  const lines = value.split('\n').map((line) => line.trim());
  const spellings = [
    ...lines,
    ...lines.map((line) => JSON.stringify(line).slice(1, -1)),
    ...lines.map(encodeURIComponent),
  ];
  return spellings.filter((_, at) => (lines[at % lines.length] ?? '').length >= SHORTEST_SECRET);
}

/** Each spelling, with its variable. The environment is slow to read and may change, so it is read once in a turn. */
function heldSecrets(): Map<string, string> {
  if (held) return held;
  queueMicrotask(() => (held = undefined));
  const names = Object.keys(process.env).filter(
    (name) => named.has(name) || (SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)),
  );
  held = new Map(names.flatMap((name) => spellingsOf(process.env[name] ?? '').map((text) => [text, name] as const)));
  return held;
}

export function variableMatches(text: string): SecretMatch[] {
  const matches: SecretMatch[] = [];
  for (const [value, name] of heldSecrets())
    for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
      matches.push({ rule: `env:${name}`, start: at, end: at + value.length });
  return matches;
}
