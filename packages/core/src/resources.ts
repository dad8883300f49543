import { expand } from 'brace-expansion';
import { parseSegment, patternsMeet, type Segment } from './glob.js';
import { LIMITS } from './limits.js';
import { memoised } from './memo.js';

/** `scheme:name`, such as `api:stripe`. One letter before the colon is a Windows drive. */
export function isOutsideResource(resource: string): boolean {
  return /^[A-Za-z][\w+.-]+:/.test(resource.trim());
}

interface Pattern {
  outside: boolean;
  segments: Segment[];
  /** The plain names that it starts with. */
  prefix: string[];
}

function normalisedNames(path: string): string[] {
  const names = path.startsWith('/') ? [''] : [];
  for (const name of path.split('/')) {
    if (name === '' || name === '.') continue;
    const parent = names.at(-1);
    if (name === '..' && parent && parent !== '..' && parent !== '**') names.pop();
    else names.push(name);
  }
  return names;
}

function toPattern(path: string, outside: boolean): Pattern {
  const names = normalisedNames(path);
  const segments = names.map(parseSegment);
  const firstWild = segments.findIndex((segment) => segment === '**' || !('name' in segment));
  // With no file system to ask, a plain name without an extension may be a directory.
  const mayBeDirectory = path.endsWith('/') || (firstWild < 0 && !/.\.\w+$/.test(names.at(-1) ?? ''));
  return {
    outside,
    segments: mayBeDirectory ? [...segments, '**'] : segments,
    prefix: firstWild < 0 ? names : names.slice(0, firstWild),
  };
}

export function alternativesOf(resource: string): string[] {
  const path = resource.trim().normalize('NFC').replaceAll('\\', '/');
  return path.includes('{') ? expand(path, { max: LIMITS.globAlternatives + 1 }) : [path];
}

function patternsOf(resource: string): Pattern[] {
  const outside = isOutsideResource(resource);
  return alternativesOf(resource).map((path) => toPattern(path, outside));
}

function meet(a: Pattern, b: Pattern): boolean {
  if (a.outside !== b.outside) return false;
  if (a.prefix.some((name, depth) => name !== (b.prefix[depth] ?? name))) return false;
  return goesThrough(a, b) || goesThrough(b, a) || patternsMeet(a.segments, b.segments);
}

/** Whatever its extension, `lib.v2` is a directory if another path with the same start goes on below it. */
function goesThrough(path: Pattern, { segments, prefix }: Pattern): boolean {
  return segments.length === prefix.length && path.prefix.length >= prefix.length;
}

/** Whether two `reads` or `writes` entries can name the same file or outside resource. */
export function resourcesOverlap(a: string, b: string): boolean {
  const others = patternsOf(b);
  return patternsOf(a).some((pattern) => others.some((other) => meet(pattern, other)));
}

const indexOf = memoised<string[], (resource: string) => string[]>(indexResources);

/** Whether any entry of one list overlaps any of the other. */
export function anyOverlap(some: string[] = [], others: string[] = []): boolean {
  if (some.length === 0 || others.length === 0) return false;
  const [fewer, more] = some.length <= others.length ? [some, others] : [others, some];
  const overlapping = indexOf(more);
  return fewer.some((resource) => overlapping(resource).length > 0);
}

interface Branch {
  children: Map<string, Branch>;
  entries: { resource: string; pattern: Pattern }[];
}

/** Indexes resources by their leading names, and returns a search for those that overlap a given one. */
export function indexResources(resources: Iterable<string>): (resource: string) => string[] {
  const root: Branch = { children: new Map(), entries: [] };
  for (const resource of new Set(resources)) {
    for (const pattern of patternsOf(resource)) {
      let branch = root;
      for (const name of pattern.prefix) {
        const child = branch.children.get(name) ?? { children: new Map(), entries: [] };
        branch.children.set(name, child);
        branch = child;
      }
      branch.entries.push({ resource, pattern });
    }
  }
  return (resource) => {
    const found = new Set<string>();
    for (const pattern of patternsOf(resource)) {
      for (const branch of branchesAround(root, pattern.prefix)) {
        for (const entry of branch.entries) if (meet(pattern, entry.pattern)) found.add(entry.resource);
      }
    }
    return [...found];
  };
}

/** The branches on the way to a prefix, and all those below it. */
function branchesAround(root: Branch, prefix: string[]): Branch[] {
  const above: Branch[] = [];
  let branch = root;
  for (const name of prefix) {
    above.push(branch);
    const child = branch.children.get(name);
    if (!child) return above;
    branch = child;
  }
  const below = [branch];
  for (const { children } of below) for (const child of children.values()) below.push(child);
  return above.concat(below);
}

/** A test of whether `writes` allows a file. The entries are relative to the directory `prefix`, and the file is not. */
export function scopeOf(writes: readonly string[], prefix = ''): (file: string) => boolean {
  const patterns = writes
    .filter((resource) => !isOutsideResource(resource))
    .flatMap(alternativesOf)
    .map((path) => toPattern(prefix + path, false));
  return (file) => {
    const names = file.normalize('NFC').split('/');
    const segments = names.map((name) => ({ name }));
    const isBelow = ({ segments, prefix }: Pattern) =>
      segments.length === prefix.length && prefix.every((name, depth) => name === names[depth]);
    return patterns.some((pattern) => isBelow(pattern) || patternsMeet(pattern.segments, segments));
  };
}

function covers(outer: Pattern, inner: Pattern): boolean {
  if (outer.outside !== inner.outside) return false;
  if (JSON.stringify(outer.segments) === JSON.stringify(inner.segments)) return true;
  if (goesThrough(inner, outer) && meet(inner, outer)) return true;
  const start = inner.prefix.map((name) => ({ name }));
  const isOneThing = inner.segments.length === start.length;
  return (isOneThing || outer.segments.at(-1) === '**') && patternsMeet(outer.segments, start);
}

/** Whether all that a resource can name is surely among `allowed`. A file's path is relative to `prefix`. */
export function isWithin(resource: string, allowed: readonly string[], prefix = ''): boolean {
  const outside = isOutsideResource(resource);
  const scopes = allowed.flatMap(patternsOf);
  return alternativesOf(resource).every((path) => {
    const pattern = toPattern(outside ? path : prefix + path, outside);
    // An outside resource with a plain name is one thing, never a directory.
    if (outside && pattern.prefix.length === normalisedNames(path).length)
      pattern.segments.length = pattern.prefix.length;
    return !normalisedNames(prefix + path).includes('..') && scopes.some((scope) => covers(scope, pattern));
  });
}
