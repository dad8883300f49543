import type * as z from 'zod/mini';
import { didYouMean, oneSlipFrom } from '../slip.js';
import type { Fault, SpecPath } from '../spec.js';
import { childOf, describeValue, isRecord } from '../values.js';

type Issue = z.core.$ZodIssue;

const NOUNS: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
};

export function dotted(path: SpecPath): string {
  return path.length === 0 ? 'the spec' : path.join('.');
}

/** Puts a schema issue in the words of someone who is writing YAML. */
export function explain(issue: Issue, data: unknown, outer: SpecPath = []): Fault[] {
  const path = [...outer, ...(issue.path as SpecPath)];
  if (issue.code === 'invalid_union') {
    // If the value has the shape of one alternative, the useful complaints are those from inside it.
    const inside = issue.errors.find((issues) => issues.every((inner) => inner.path.length > 0));
    if (inside) return inside.flatMap((inner) => explain(inner, data, path));
  }
  const value = path.reduce(childOf, data);
  if (value !== undefined) return [{ path, message: `${dotted(path)} ${complaint(issue, value, path.at(-1))}` }];

  const around = path.slice(0, -1);
  const key = String(path.at(-1));
  const parent = around.reduce(childOf, data);
  // `in` is one slip from `id`, but a key in its own right.
  const slip = isRecord(parent)
    ? oneSlipFrom(
        key,
        Object.keys(parent).filter((other) => other !== 'in'),
      )
    : undefined;
  return [
    { path, message: `${dotted(around)} needs '${key}'${slip === undefined ? '' : `; is '${slip}' meant to be it?`}` },
  ];
}

function complaint(issue: Issue, value: unknown, key: string | number | undefined): string {
  const not = `not ${value === null ? 'blank or null' : describeValue(value)}`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${NOUNS[issue.expected] ?? issue.expected}, ${not}${typeHint(issue.expected, value, key)}`;
    case 'invalid_value':
      return oneOf(issue.values.map(String), value);
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? oneOf(issue.options.map(String), value)
        : `must be ${issue.message}, ${not}`;
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return 'must not be empty';
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, ${not}`;
    case 'too_big':
      return `must be at most ${issue.maximum}, ${not}`;
    default:
      return issue.message;
  }
}

function oneOf(choices: string[], value: unknown): string {
  const wanted = choices.length === 1 ? choices.join('') : `one of ${choices.join(', ')}`;
  const near = typeof value === 'string' && choices.length > 1 ? didYouMean(value, choices) : '';
  const quoted = typeof value === 'string' && choices.includes(value);
  return `must be ${wanted}, not ${describeValue(value)}${quoted ? '. Leave out the quotes' : near}`;
}

function typeHint(expected: string, value: unknown, key: string | number | undefined): string {
  if (expected === 'array' && typeof value === 'string') {
    const isArgv = key === 'command' || key === 'setup';
    return isArgv ? '. There is no shell: write [npm, test], or [sh, -c, "..."]' : '. Put it in [brackets]';
  }
  if (key === 'order') return '. Give the reason for the wait';
  if (expected === 'object' && (key === 'in' || key === 'out')) return '. Write it like { report: string }';
  return expected === 'string' && (typeof value === 'number' || typeof value === 'boolean') ? '. Put it in quotes' : '';
}
