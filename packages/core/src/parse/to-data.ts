import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { LIMITS } from '../limits.js';
import { isList, isRecord } from '../values.js';
import { type Refuse, TOO_DEEP } from './read-yaml.js';

/** A scalar as it was typed, so `1.10` stays `1.10`. */
export const spelling = (scalar: Scalar): string => scalar.source ?? String(scalar.value);

export const isMergeKey = (key: unknown): boolean => isScalar(key) && key.type === 'PLAIN' && key.source === '<<';

interface Converted {
  data: unknown;
  aliases: Map<Alias, ParsedNode>;
  /** How many maps, lists and scalars the data holds. */
  values: number;
}

interface Anchored {
  node: ParsedNode;
  data: unknown;
  chars: number;
  values: number;
  height: number;
}

/**
 * Turns YAML nodes into JSON data. An alias shares its anchor's data but is charged its full size, so the limits hold
 * for whatever walks the result.
 */
export function toData(root: ParsedNode | null, refuse: Refuse): Converted {
  const anchors = new Map<string, Anchored>();
  const aliases = new Map<Alias, ParsedNode>();
  let chars = 0;
  let values = 0;
  let deepest = 0;

  function convert(node: ParsedNode | null, depth: number): unknown {
    if (node === null) return null;
    if (isAlias(node)) return expand(node, depth);
    if (!node.anchor) return convertValue(node, depth);
    const before = { chars, values, deepest };
    deepest = depth;
    anchors.delete(node.anchor);
    const data = convertValue(node, depth);
    const size = { chars: chars - before.chars, values: values - before.values, height: deepest - depth };
    anchors.set(node.anchor, { node, data, ...size });
    deepest = Math.max(deepest, before.deepest);
    return data;
  }

  function expand(alias: Alias.Parsed, depth: number): unknown {
    const [offset] = alias.range;
    const anchored =
      anchors.get(alias.source) ??
      refuse(offset, `the alias *${alias.source} names no earlier anchor. If this is a glob, put it in quotes`);
    chars += anchored.chars;
    values += anchored.values;
    deepest = Math.max(deepest, depth + anchored.height);
    if (chars > LIMITS.specBytes || values > LIMITS.yamlValues) {
      refuse(offset, `aliases expand the spec past its limit of 16 MiB or ${LIMITS.yamlValues} values`);
    }
    if (deepest > LIMITS.yamlDepth) refuse(offset, `aliases nest the spec more than ${LIMITS.yamlDepth} levels deep`);
    aliases.set(alias, anchored.node);
    return anchored.data;
  }

  function convertValue(node: Exclude<ParsedNode, Alias.Parsed>, depth: number): unknown {
    if (depth > LIMITS.yamlDepth) refuse(node.range[0], TOO_DEEP);
    values++;
    deepest = Math.max(deepest, depth);
    if (isMap(node)) return convertMap(node, depth);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    chars += node.range[1] - node.range[0];
    // JSON has no `.inf` or `.nan`, and a short commit hash such as 1e999 is no number.
    return typeof node.value === 'number' && !Number.isFinite(node.value) ? spelling(node) : node.value;
  }

  function convertMap(map: YAMLMap.Parsed, depth: number): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    const merged: unknown[] = [];
    for (const { key, value } of map.items) {
      const [offset] = key.range;
      if (!isScalar(key)) refuse(offset, 'a key must be plain text. Put text that starts with { or [ in quotes');
      const name = spelling(key);
      chars += name.length;
      const data = convert(value, depth + 1);
      if (isMergeKey(key)) {
        const sources = isList(data) ? data : [data];
        if (!sources.every(isRecord)) refuse(offset, 'the merge key << takes a map or a list of maps');
        for (const source of sources) merged.push(source);
      } else if (entries.has(name)) refuse(offset, `the key '${name}' is given twice`);
      else entries.set(name, data);
    }
    for (const source of merged) {
      for (const [name, data] of Object.entries(source as object)) if (!entries.has(name)) entries.set(name, data);
    }
    // Unlike assignment, this makes `__proto__` an ordinary key.
    return Object.fromEntries(entries);
  }

  const data = convert(root, 0);
  return { data, aliases, values };
}
