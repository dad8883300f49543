// Glob libraries match a pattern against a path. This asks whether two patterns can match the same path.

/** Inclusive ranges of code points; `negated` with no ranges is `?`. */
interface CharSet {
  negated: boolean;
  ranges: [number, number][];
}

const STAR = '*';
const GLOBSTAR = '**';
type Token = CharSet | typeof STAR;

/** One path segment: a plain name, a wildcard pattern, or any number of segments. */
export type Segment = { name: string } | Wildcard | typeof GLOBSTAR;

interface Wildcard {
  tokens: Token[];
  /** Plain text that every match starts and ends with. */
  head: string;
  tail: string;
}

// `app/[id]/page.tsx` and `pages/[...slug].ts` are file names in several web frameworks, not character classes.
const ROUTE_PARAMETER = /^\[\[?(\.\.\.)?[A-Za-z_]\w*\]\]?(\.|$)/;

const codeOf = (char: string) => char.codePointAt(0) ?? 0;
const literal = (char: string): CharSet => ({ negated: false, ranges: [[codeOf(char), codeOf(char)]] });

export function parseSegment(text: string): Segment {
  if (text === GLOBSTAR) return GLOBSTAR;
  const classes = !ROUTE_PARAMETER.test(text);
  if (!/[*?]/.test(text) && !(classes && /\[[^\]]+\]/.test(text))) return { name: text };
  const pieces = text.match(classes ? /\[[!^]?[^\]]+\]|\*+|./gsu : /\*+|./gsu) ?? [];
  const plain = text.split(/[*?[\]]/);
  return { tokens: pieces.map(parseToken), head: plain[0] ?? '', tail: plain.at(-1) ?? '' };
}

function parseToken(piece: string): Token {
  if (piece.startsWith('*')) return STAR;
  if (piece === '?') return { negated: true, ranges: [] };
  if (!piece.startsWith('[') || piece.length === 1) return literal(piece);
  const negated = /^\[[!^]/.test(piece);
  const members = piece.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu);
  return { negated, ranges: Array.from(members, ([, from = '', to = from]) => rangeOf(codeOf(from), codeOf(to))) };
}

// A range written backwards would match nothing, and then two steps with the very same entry would not conflict.
const rangeOf = (a: number, b: number): [number, number] => [Math.min(a, b), Math.max(a, b)];

function charSetsMeet(a: CharSet, b: CharSet): boolean {
  const has = (set: CharSet, code: number) => set.negated !== set.ranges.some(([lo, hi]) => lo <= code && code <= hi);
  // If the sets share a character, one of the shared characters lies on or beside a boundary.
  const candidates = [0, ...[...a.ranges, ...b.ranges].flatMap(([low, high]) => [low, high + 1])];
  return candidates.some((code) => has(a, code) && has(b, code));
}

/** Whether two sequences can spell the same thing, where `star` stands for any run of items. */
function sequencesMeet<T, Star>(a: (T | Star)[], b: (T | Star)[], star: Star, meet: (x: T, y: T) => boolean): boolean {
  // `row[j]`: the first i items of a and the first j items of b can spell one prefix.
  let row = [true];
  for (let i = 0; i <= a.length; i++) {
    const next: boolean[] = [];
    for (let j = 0; j <= b.length; j++) {
      if (!row[j]) continue;
      const [x, y] = [a[i], b[j]];
      if (x === star || y === star) {
        next[j] = true;
        row[j + 1] = true;
      } else if (x !== undefined && y !== undefined && meet(x as T, y as T)) next[j + 1] = true;
    }
    if (i < a.length) row = next;
  }
  return row[b.length] === true;
}

type Named = Exclude<Segment, typeof GLOBSTAR>;

/** Tells most patterns apart without comparing them character by character. */
function endsMeet(a: Named, b: Named): boolean {
  const [headA, tailA] = 'name' in a ? [a.name, a.name] : [a.head, a.tail];
  const [headB, tailB] = 'name' in b ? [b.name, b.name] : [b.head, b.tail];
  return (headA.startsWith(headB) || headB.startsWith(headA)) && (tailA.endsWith(tailB) || tailB.endsWith(tailA));
}

function segmentsMeet(a: Named, b: Named): boolean {
  if ('name' in a && 'name' in b) return a.name === b.name;
  if (!endsMeet(a, b)) return false;
  const tokensOf = (segment: Named): Token[] =>
    'name' in segment ? Array.from(segment.name, literal) : segment.tokens;
  return sequencesMeet<CharSet, typeof STAR>(tokensOf(a), tokensOf(b), STAR, charSetsMeet);
}

export function patternsMeet(a: Segment[], b: Segment[]): boolean {
  return sequencesMeet<Named, typeof GLOBSTAR>(a, b, GLOBSTAR, segmentsMeet);
}
