import * as z from 'zod/mini';
import { checked, readSettings, refuse } from './parse/settings.js';
import { didYouMean } from './slip.js';

const schema = z.object({
  severity: z.nullish(z.record(z.string(), z.enum(['error', 'warn', 'off']))),
  ignore: z.nullish(z.array(z.string().check(z.minLength(1)))),
});

export interface LintConfig {
  /** By rule. */
  severity: Readonly<Record<string, 'error' | 'warn' | 'off'>>;
  /** Patterns as in `.gitignore`. */
  ignore: string[];
}

/** Parses a project's choices for lint. Throws an `InputError` that gives the place and cause of each problem. */
export function parseLintConfig(input: string, file: string, ruleIds: readonly string[]): LintConfig {
  const read = readSettings(input, file, 'config');
  if (!read) return { severity: {}, ignore: [] };
  const { severity, ignore } = checked(schema, read);
  const unknown = Object.keys(severity ?? {}).filter((rule) => !ruleIds.includes(rule));
  refuse(
    read,
    unknown.map((rule) => ({
      path: ['severity', rule],
      message: `there is no rule '${rule}'${didYouMean(rule, ruleIds)}`,
    })),
  );
  return { severity: severity ?? {}, ignore: ignore ?? [] };
}
