import { type Document, isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode, type YAMLMap } from 'yaml';
import { InputError, type Place, type Problem } from '../finding.js';
import type { SpecPath } from '../spec.js';
import { plainText } from './plain-text.js';
import { type Refuse, readYaml } from './read-yaml.js';
import { isMergeKey, spelling, toData } from './to-data.js';

/** A spec's text, and the way from a path in its data to a place in it. */
export interface Source {
  readonly file: string;
  /** Without its BOM. The document's ranges are offsets into this. */
  readonly text: string;
  readonly bom: boolean;
  /** Absent if the spec was read from another format. */
  readonly document?: Document.Parsed;
  /** The place of a value or its key. For a path that is not written, the nearest thing around it that is. */
  locate(path: SpecPath, part?: 'key' | 'value'): Place;
  /** The text of a line, without its ending. */
  line(number: number): string;
}

export interface ReadSource {
  source: Source;
  data: unknown;
  /** How many maps, lists and scalars the data holds. */
  values: number;
  /** The scalar at a path, as it was typed. */
  spellingAt: (path: SpecPath) => string | undefined;
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

export function readSource(input: string, file: string): ReadSource {
  const { text, bom, placeAt, line } = plainText(input, file);
  const refuse: Refuse = (offset, message) => {
    const place = placeAt(offset);
    const problem: Problem = { ...place, message, sourceLine: line(place.line) };
    throw new InputError([problem]);
  };

  const document = readYaml(text, refuse);
  const { data, aliases, values } = toData(document.contents, refuse);
  const resolve = (node: ParsedNode | null | undefined) => (isAlias(node) ? aliases.get(node) : node);

  const pairIndexes = new Map<YAMLMap.Parsed, Map<string, ParsedPair>>();
  function pairsOf(map: YAMLMap.Parsed): Map<string, ParsedPair> {
    let pairs = pairIndexes.get(map);
    if (pairs) return pairs;
    pairs = new Map();
    for (const pair of map.items) {
      if (!isMergeKey(pair.key)) {
        if (isScalar(pair.key)) pairs.set(spelling(pair.key), pair);
        continue;
      }
      const merged = resolve(pair.value);
      for (const other of isSeq(merged) ? merged.items.map(resolve) : [merged]) {
        if (isMap(other)) for (const [name, found] of pairsOf(other)) if (!pairs.has(name)) pairs.set(name, found);
      }
    }
    pairIndexes.set(map, pairs);
    return pairs;
  }

  function nearest(path: SpecPath): { key?: ParsedNode; value?: ParsedNode | null } {
    let found: ReturnType<typeof nearest> = { value: document.contents };
    for (const part of path) {
      const parent = resolve(found.value);
      const item = isSeq(parent) ? parent.items[Number(part)] : undefined;
      const child = isMap(parent) ? pairsOf(parent).get(String(part)) : item && { value: item };
      if (!child) break;
      found = child;
    }
    return found;
  }

  function locate(path: SpecPath, part: 'key' | 'value' = 'value'): Place {
    const { key, value } = nearest(path);
    const node = part === 'key' ? (key ?? value) : (value ?? key);
    return placeAt(node?.range?.[0] ?? 0);
  }

  function spellingAt(path: SpecPath): string | undefined {
    const node = resolve(nearest(path).value);
    return isScalar(node) ? spelling(node) : undefined;
  }

  return { source: { file, text, bom, document, locate, line }, data, values, spellingAt };
}
