import * as z from 'zod/mini';
import { checked, readSettings, refuse } from '../parse/settings.js';
import { InputError } from '../finding.js';
import { LIMITS } from '../limits.js';
import { type Ceiling, EFFECTS, RISKS, type Risk } from '../spec.js';
import { isRecord } from '../values.js';

/** The most that a step in this role may have, and the least care that it must get. */
export interface Role {
  profiles: string[];
  tools: string[] | 'any';
  mcp: string[];
  /** From the root of the project. */
  writes: string[];
  effect: (typeof EFFECTS)[number];
  sandbox: boolean;
  approval: boolean;
  risk: Risk;
  ceiling: Ceiling;
}

export interface Policy {
  /** Of its meaning, so layout, comments, order and spelt-out defaults do not change it. */
  digest: string;
  approvers: string[];
  roles: ReadonlyMap<string, Role>;
}

const name = z.string().check(z.minLength(1));
const names = z.nullish(z.array(name));
const role = z.object({
  profiles: names,
  tools: z.nullish(z.union([z.array(name), z.literal('any')], 'a list of tools, or any')),
  mcp: names,
  writes: z.nullish(z.array(name.check(z.maxLength(LIMITS.globLength)))),
  effect: z.optional(z.enum(EFFECTS)),
  sandbox: z.optional(z.boolean()),
  approval: z.optional(z.boolean()),
  risk: z.optional(z.enum(RISKS)),
  ceiling: z.optional(
    z.object({ tokens: z.optional(z.int().check(z.gte(1))), usd: z.optional(z.number().check(z.gt(0))) }),
  ),
});
const policySchema = z.object({ approvers: names, roles: z.record(z.string(), role) });

const asSet = (list: string[] | null | undefined) => [...new Set(list)].sort();

// Digests are taken of this form, so a new key must be absent from it unless it is written.
const withDefaults = (written: z.output<typeof role>): Role => ({
  profiles: asSet(written.profiles),
  tools: written.tools === 'any' ? 'any' : asSet(written.tools),
  mcp: asSet(written.mcp),
  writes: asSet(written.writes),
  effect: written.effect ?? 'none',
  sandbox: written.sandbox ?? false,
  approval: written.approval ?? false,
  risk: written.risk ?? 'low',
  ceiling: { tokens: written.ceiling?.tokens, usd: written.ceiling?.usd },
});

/** Parses YAML or JSON. Throws an `InputError` that gives the place and cause of each problem. */
export function parsePolicy(text: string, file: string, sha256: (text: string) => string): Policy {
  const read = readSettings(text, file, 'policy');
  if (!read) throw new InputError([{ file, message: 'the file is empty; a policy needs roles' }]);
  if (!isRecord(read.data)) refuse(read, [{ path: [], message: 'a policy is a map with the key roles' }]);
  const written = checked(policySchema, read);
  const approvers = asSet(written.approvers);
  const roles = Object.entries(written.roles)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, grants]): [string, Role] => [id, withDefaults(grants)]);
  return { digest: `sha256:${sha256(JSON.stringify({ approvers, roles }))}`, approvers, roles: new Map(roles) };
}
