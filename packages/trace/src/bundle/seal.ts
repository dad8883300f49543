import canonicalize from 'canonicalize';
import type { Sha256 } from '../chain.js';
import type { RunEvent } from '../events.js';
import { EVENT, type Shape } from './readable.js';
import type { BundleEvent, Commitment } from './types.js';

export interface Sealer {
  sha256: Sha256;
  /** A digest that only the signer can compute. Salts come from it, so none needs to be stored. */
  keyed: (text: string) => string;
  /** The value with each secret replaced by `[redacted:RULE]`. `name` is the field that holds it. */
  redact: (value: unknown, name: string) => unknown;
  /** Which sealed values to leave in place. */
  opens?: (pointer: string) => boolean;
}

const MASK = /\[redacted:([\w:.@/-]{1,100})\]/g;

/** RFC 8785. */
export const canonical = (value: unknown): string => canonicalize(value) ?? 'null';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const escaped = (field: string) => field.replaceAll('~', '~0').replaceAll('/', '~1');

function placeholderOf(value: unknown): unknown {
  if (typeof value === 'string') return '[sealed]';
  if (Array.isArray(value)) return [];
  return isObject(value) ? {} : null;
}

/** The event with everything but its readable fields replaced by commitments. */
export function sealEvent(event: RunEvent, { sha256, keyed, redact, opens }: Sealer): BundleEvent {
  const sealed: Record<string, Commitment> = {};
  const secrets = new Set<string>();

  const masked = (value: unknown, name: string) => {
    const safe = redact(value, name);
    const json = canonical(safe);
    const rules = [...new Set(Array.from(json.matchAll(MASK), ([, rule = '']) => rule))].sort();
    for (const rule of rules) secrets.add(rule);
    return { safe, rules };
  };

  const seal = (value: unknown, pointer: string, name: string) => {
    const salt = keyed(canonical(['salt', event.runId, event.seq, event.ts, pointer]));
    const { safe, rules } = masked(value, name);
    const opened = opens?.(pointer) === true;
    sealed[pointer] = {
      sha256: sha256(canonical([salt, value])),
      ...(rules.length > 0 && { secrets: rules }),
      // With the salt, a masked secret could be guessed at.
      ...(opened && { opened, ...(rules.length === 0 && { salt }) }),
    };
    return opened ? safe : placeholderOf(value);
  };

  const walk = (value: unknown, shape: Shape | undefined, pointer: string, name: string): unknown => {
    if (shape === 'shown') return isObject(value) || typeof value === 'string' ? masked(value, name).safe : value;
    if (shape === 'blinded') return keyed(canonical(['digest', value]));
    if (shape === undefined || !isObject(value)) return seal(value, pointer, name);
    if (Array.isArray(value)) return value.map((item, at) => walk(item, shape, `${pointer}/${at}`, name));
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return Object.fromEntries(
      fields.map(([field, inner]) => {
        const known = shape !== 'each sealed' && Object.hasOwn(shape, field) ? shape[field] : undefined;
        const label = known ? field : String(masked(field, '').safe);
        return [label, walk(inner, known, `${pointer}/${escaped(label)}`, field)];
      }),
    );
  };

  // A trace may not bring its own commitments, and an attempt's token is a credential.
  const own = { ...event, sealed: undefined, secrets: undefined, token: undefined };
  return {
    ...(walk(own, EVENT, '', '') as RunEvent),
    ...(Object.keys(sealed).length > 0 && { sealed }),
    ...(secrets.size > 0 && { secrets: [...secrets].sort() }),
  };
}
