import type { Predicate, Test } from './spec.js';
import { isList, sameValue, valueAt } from './values.js';

const TEST_WORDS: Record<keyof Test, string> = {
  equals: '=',
  notEquals: '!=',
  in: 'in',
  exists: 'exists',
  gt: '>',
  gte: '>=',
  lt: '<',
  lte: '<=',
  typeIs: 'is',
};

export const TEST_NAMES = Object.keys(TEST_WORDS) as (keyof Test)[];

export function testsOf(predicate: Test): (keyof Test)[] {
  return TEST_NAMES.filter((name) => predicate[name] !== undefined);
}

/**
 * Whether a predicate holds on an output; with no `field`, on the value itself. A missing field passes only
 * `exists: false`: what was never said is not "different".
 */
export function holds(predicate: Predicate, output: unknown): boolean {
  const value = predicate.field === undefined ? output : valueAt(output, predicate.field);
  const { equals, notEquals, exists, typeIs, gt, gte, lt, lte } = predicate;
  if (exists !== undefined) return exists === (value !== undefined && value !== null);
  if (value === undefined) return false;
  if (equals !== undefined) return sameValue(value, equals);
  if (notEquals !== undefined) return !sameValue(value, notEquals);
  if (predicate.in) return predicate.in.some((choice) => sameValue(value, choice));
  if (typeIs) return typeIs === 'integer' ? Number.isInteger(value) : typeIs === jsonType(value);
  if (typeof value !== 'number') return false;
  if (gt !== undefined) return value > gt;
  if (gte !== undefined) return value >= gte;
  if (lt !== undefined) return value < lt;
  return lte !== undefined && value <= lte;
}

function jsonType(value: unknown): string {
  if (value === null) return 'null';
  return isList(value) ? 'array' : typeof value;
}

/** A few words for an edge label or a message, such as `verdict = fail`. */
export function describePredicate(predicate: Predicate): string {
  if (predicate.check !== undefined) return `check ${predicate.check} failed`;
  const field = predicate.field ?? 'value';
  const [test = 'exists'] = testsOf(predicate);
  if (test === 'exists') return `${field} ${predicate.exists === false ? 'is missing' : 'exists'}`;
  const operand = predicate[test];
  return `${field} ${TEST_WORDS[test]} ${typeof operand === 'string' ? operand : JSON.stringify(operand)}`;
}
