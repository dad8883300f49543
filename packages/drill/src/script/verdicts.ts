// Whether the result of a run with a death can be told from that of a healthy run in which all is clear.
import { BAD, GOOD, words } from './answers.js';

const VERDICT_KEY =
  /\b(?:verdict|decision|status|outcome|result|gate|recommendation|conclusion|approved?|pass(?:ed)?|ok|success|clean|green|ready|safe|converged|blocked|complete|incomplete)$/;
const LONGEST = 100;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The fields that name a verdict, at the top or else one level down. */
function namedVerdict(result: unknown): [string, unknown][] {
  const own = (value: unknown) =>
    Object.entries(isRecord(value) ? value : {}).filter(
      ([key, field]) => VERDICT_KEY.test(words(key)) && (field === null || typeof field !== 'object'),
    );
  if (!isRecord(result) || own(result).length > 0) return own(result);
  return Object.entries(result).flatMap(([key, value]) => (VERDICT_KEY.test(words(key)) ? own(value) : []));
}

export function shown(result: unknown): string {
  const named = namedVerdict(result);
  const text = JSON.stringify(named.length > 0 ? Object.fromEntries(named) : result) ?? 'nothing';
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}...` : text;
}

/** The stand-ins did not satisfy the script, or it gave up. */
export function isRefusal(result: unknown): boolean {
  const isBad = (value: unknown) =>
    typeof value === 'string' && !GOOD.test(words(value)) && BAD.test(words(value).slice(0, 20));
  if (!isRecord(result)) return isBad(result);
  return !!result.error || namedVerdict(result).some(([key, value]) => isBad(value) || value === BAD.test(words(key)));
}

/** Every value in a result, with its path but for places in lists. */
function factsOf(result: unknown): Set<string> {
  const facts = new Set<string>();
  const queue: [string, unknown][] = [['', result]];
  for (const [path, value] of queue) {
    if (typeof value !== 'object' || value === null) facts.add(`${path}=${JSON.stringify(value)}`);
    else
      for (const [key, part] of Object.entries(value))
        queue.push([Array.isArray(value) ? path : `${path}.${key}`.slice(-200), part]);
  }
  return facts;
}

/**
 * `adverse` holds the results of healthy runs with findings. A named verdict decides if it approves, or varies with
 * them. Otherwise the whole result is the verdict, and it passes unless it says something that `clear` does not.
 */
export function passesAs(clear: unknown, adverse: unknown[]): (result: unknown) => boolean {
  const verdictOf = (result: unknown) => JSON.stringify(namedVerdict(result));
  const named = namedVerdict(clear);
  const decides =
    named.some(([key]) => /verdict|decision|approve/.test(words(key))) ||
    adverse.some((result) => verdictOf(result) !== verdictOf(clear));
  if (named.length > 0 && decides) return (result) => verdictOf(result) === verdictOf(clear);
  const known = factsOf(clear);
  return (result) => [...factsOf(result)].every((fact) => known.has(fact));
}
