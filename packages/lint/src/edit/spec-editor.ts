import { type Edge, InputError, type Source, type SpecPath } from '@edgewise/core';
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { editItems, type Lines } from './collections.js';
import { Spelling, type Value } from './spelling.js';
import { endOf, type Item, startOf, TextEdits } from './text.js';

const pairOf = (map: YAMLMap.Parsed, name: string) => map.items.find(({ key }) => isScalar(key) && key.value === name);

export function refusal(source: Source, path: SpecPath, cause: string): InputError {
  const place = source.locate(path);
  const message = `cannot rewrite this file: ${cause}`;
  return new InputError([{ ...place, message, sourceLine: source.line(place.line) }]);
}

/** Changes the edges and steps of a spec in its text, and nothing around them. */
export class SpecEditor {
  readonly #source: Source;
  readonly #edits: TextEdits;
  readonly #root: YAMLMap.Parsed;
  readonly #spelling: Spelling;
  readonly #aliased = new Set<string>();

  constructor(source: Source) {
    if (!source.document) throw refusal(source, [], 'it is in another format');
    this.#source = source;
    this.#edits = new TextEdits(source.text);
    this.#root = source.document.contents as YAMLMap.Parsed;
    const firstKey = this.#root.items[0]?.key;
    this.#spelling = new Spelling(this.#root.flow === true && isScalar(firstKey) && firstKey.type === 'QUOTE_DOUBLE');
    if (source.text.includes('*'))
      visit(source.document, { Alias: (_, alias) => void this.#aliased.add(alias.source) });
  }

  result(): string {
    return (this.#source.bom ? '\uFEFF' : '') + this.#edits.result();
  }

  /** Sets keys of one step or edge. */
  set(list: 'nodes' | 'edges', index: number, values: Record<string, Value>): void {
    const path = [list, index];
    const map = this.#own(this.#list(list).items[index], path) as YAMLMap.Parsed;
    const added: Lines[] = [];
    for (const [key, value] of Object.entries(values)) {
      const pair = pairOf(map, key);
      if (!pair) added.push([this.#spelling.pair(key, value)]);
      else if (!pair.value) this.#edits.insert(endOf(pair), `: ${this.#spelling.value(value)}`);
      else this.#replace(pair.value, value, [...path, key]);
    }
    if (added.length > 0) editItems(this.#edits, map, new Set(), added);
  }

  /** Takes out some of the written edges, and adds others after them. */
  editEdges(removed: number[], added: Edge[]): void {
    const list = this.#list('edges');
    const gone = removed.flatMap((index) => {
      const item = list.items[index];
      if (item) this.#refuseSharedParts(item, ['edges', index]);
      return item ?? [];
    });
    const model = list.items.at(-1);
    const layout = isMap(model) ? this.#layoutOf(model, list) : {};
    editItems(
      this.#edits,
      list,
      new Set(gone),
      added.map((edge) => this.#spelling.edge(edge, layout)),
    );
  }

  /** For a spec whose `edges` is absent, blank or empty. */
  addFirstEdges(edges: Edge[]): void {
    const [edits, root] = [this.#edits, this.#root];
    const pair = pairOf(root, 'edges');
    const old = pair?.value && this.#own(pair.value, ['edges']);
    const texts = edges.flatMap((edge) => this.#spelling.edge(edge));
    if (isSeq(old) && (root.flow || edits.commentsIn(old.range[0], old.range[1]).length > 0)) {
      this.editEdges([], edges);
    } else if (root.flow) {
      const list = `[${texts.join(', ')}]`;
      if (old) this.#put(old, list);
      else if (pair) edits.insert(endOf(pair), `: ${list}`);
      else editItems(edits, root, new Set(), [[`${this.#spelling.value('edges')}: ${list}`]]);
    } else {
      const nodes = pairOf(root, 'nodes')?.value;
      const margin = edits.indentAt(root.range[0]);
      const indent = isSeq(nodes) && !nodes.flow ? edits.indentAt(nodes.range[0]) : `${margin}  `;
      const lines = texts.map((text) => `${indent}- ${text}`);
      if (old && endOf(old) > startOf(old))
        edits.replace(startOf(old) - (edits.text[startOf(old) - 1] === ' ' ? 1 : 0), endOf(old));
      edits.insertLinesAfter(endOf(pair ?? root), pair ? lines : [`${margin}edges:`, ...lines]);
    }
  }

  #layoutOf(model: YAMLMap.Parsed, list: YAMLSeq.Parsed) {
    const [first] = model.items;
    if (!model.flow) return { block: true };
    if (!list.flow || !first || !this.#edits.startsLine(startOf(first))) return {};
    const margin = this.#edits.indentAt(startOf(model));
    return { indent: this.#edits.indentAt(startOf(first)).slice(margin.length) };
  }

  #replace(old: ParsedNode, value: Value, path: SpecPath): void {
    this.#refuseSharedParts(old, path);
    if (!isSeq(old) || typeof value !== 'object') return this.#put(old, this.#spelling.value(value));
    const stays = (item: Item, index: number) => isScalar(item) && item.value === value[index];
    const firstChanged = old.items.findIndex((item, index) => !stays(item, index));
    const kept = firstChanged < 0 ? old.items.length : firstChanged;
    const added = value.slice(kept).map((item) => [this.#spelling.value(item)]);
    editItems(this.#edits, old, new Set(old.items.slice(kept)), added);
  }

  #put(old: ParsedNode, text: string): void {
    const [start, end] = old.range;
    const [before, after] = [this.#edits.text[start - 1], this.#edits.text[end]];
    // A blank value has no space of its own, and a block scalar ends with its line break.
    const lineBreak = end > start && this.#edits.text[end - 1] === '\n' ? this.#edits.eol : '';
    this.#edits.replace(
      start,
      end,
      (start === end && before === ':' ? ' ' : '') + text + (after === '#' ? ' ' : '') + lineBreak,
    );
  }

  #list(name: 'nodes' | 'edges'): YAMLSeq.Parsed {
    return this.#own(pairOf(this.#root, name)?.value, [name]) as YAMLSeq.Parsed;
  }

  /** A node that is written here and used nowhere else, so that changing it changes nothing more. */
  #own(node: ParsedNode | null | undefined, path: SpecPath): ParsedNode {
    if (!node || isAlias(node)) {
      const via = node ? `the alias *${node.source}` : 'a merge key (<<)';
      throw refusal(
        this.#source,
        path,
        `what the repair changes comes from ${via}. Write it out in full, and run this again`,
      );
    }
    this.#refuseAnchor(node.anchor, path);
    return node;
  }

  #refuseSharedParts(node: ParsedNode, path: SpecPath): void {
    if (this.#aliased.size > 0) visit(node, { Value: (_, { anchor }) => this.#refuseAnchor(anchor, path) });
  }

  #refuseAnchor(anchor: string | undefined, path: SpecPath): void {
    if (anchor === undefined || !this.#aliased.has(anchor)) return;
    const cause = `the repair changes the anchor &${anchor}, which is used elsewhere. Write its aliases out in full, and run this again`;
    throw refusal(this.#source, path, cause);
  }
}
