import { findSecrets, redact } from '@edgewise/workers/secrets';

const words = (text: string) => new Set(text.trim().split(/\s+/));

/** Fields that hold a user's own data, in which no name means anything to us. */
const DATA = words('output args input payload value');

/** Our own names, hashes and addresses, which a reader hands back to us or to git. Any other text is redacted. */
const INTACT = words(`
  type runId ts node id name status code source policy body from to reopen forget startedAt updatedAt
  key digest hash head sha256 outputSha256 signature next_cursor artifacts
  commit parent tree base on of leftOut merge patch trace dir next
`);

/** An argument may nest without limit. Below this, it is searched as one text, which spares the stack. */
const DEEPEST = 200;

function redactedValue(value: unknown, field: string | undefined, isData: boolean, depth: number): unknown {
  if (typeof value === 'string') {
    if (isData) return redact(value, field);
    return field !== undefined && INTACT.has(field) ? value : redact(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (depth > DEEPEST) return findSecrets(JSON.stringify(value)).length > 0 ? '[redacted:nested]' : value;
  if (Array.isArray(value)) {
    const items = value.map((item) => redactedValue(item, field, isData, depth + 1));
    return items.some((item, at) => item !== value[at]) ? items : value;
  }
  const record = value as Record<string, unknown>;
  let changes: Map<string, [string, unknown]> | undefined;
  for (const key of Object.keys(record)) {
    const name = isData ? redact(key) : key;
    const item = redactedValue(record[key], key, isData || DATA.has(key), depth + 1);
    if (name === key && item === record[key]) continue;
    changes ??= new Map();
    // Numbered, so that two masked keys stay two.
    changes.set(key, [name === key ? key : `${name} ${changes.size + 1}`, item]);
  }
  return changes ? Object.fromEntries(Object.entries(record).map((entry) => changes.get(entry[0]) ?? entry)) : value;
}

/** Plain data with its secrets masked. Only the parts that change are copied. */
export function redacted<View extends object>(view: View): View {
  return redactedValue(view, undefined, false, 0) as View;
}

/**
 * Every view of a run leaves through here, redacted and as plain JSON data, so a caller of the library gets just what
 * `--json` prints. A rule about what may be shown belongs in this one place.
 */
export function shown<View extends object>(view: View): View {
  return redacted(JSON.parse(JSON.stringify(view)) as View);
}
