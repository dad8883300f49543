// Takes items out of a YAML list or map and adds others at its end, in the layout that it already has.
import { isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { endOf, type Item, startOf, type TextEdits } from './text.js';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** The lines of a new item. Only a block, or a flow collection with an item on each line, can take several. */
export type Lines = string[];

export function editItems(edits: TextEdits, collection: Collection, removed: ReadonlySet<Item>, added: Lines[]): void {
  if (collection.flow) editFlow(edits, collection, removed, added);
  else editBlock(edits, collection, removed, added);
}

function editBlock(edits: TextEdits, collection: Collection, removed: ReadonlySet<Item>, added: Lines[]): void {
  const indent = edits.indentAt(collection.range[0]);
  for (const item of removed) {
    // The dash may stand on an earlier line than the item.
    let line = edits.lineStart(startOf(item));
    while (line > 0 && !edits.text.startsWith(`${indent}-`, line)) line = edits.lineStart(line - 1);
    edits.removeLines(line + indent.length, endOf(item));
  }
  const [first, rest] = isSeq(collection) ? ['- ', '  '] : ['', ''];
  const lines = added.flatMap((item) => item.map((line, index) => indent + (index === 0 ? first : rest) + line));
  if (lines.length > 0) edits.insertLinesAfter(endOf(collection), lines);
}

function editFlow(edits: TextEdits, collection: Collection, removed: ReadonlySet<Item>, added: Lines[]): void {
  const items: Item[] = collection.items;
  const [final, lastKept] = [items.at(-1), items.findLast((item) => !removed.has(item))];
  const trailingComma = final !== undefined && edits.pastComma(endOf(final)) !== undefined;
  for (const item of removed) removeFlowItem(edits, item);

  const end = lastKept ? endOf(lastKept) : collection.range[0] + 1;
  const pastComma = lastKept && edits.pastComma(end);
  if (added.length === 0) {
    if (pastComma && !trailingComma) edits.replace(pastComma - 1, pastComma);
    return;
  }
  if (lastKept && !pastComma) edits.insert(end, ',');
  const at = pastComma ?? end;
  const commaAfter = (index: number) => (index < added.length - 1 || trailingComma ? ',' : '');
  const model = lastKept ?? final;
  if (!model || !edits.startsLine(startOf(model))) {
    const texts = added.map((lines, index) => lines.map((line) => line.trim()).join(' ') + commaAfter(index));
    edits.insert(at, (lastKept ? ' ' : '') + texts.join(' '));
    return;
  }
  const indent = edits.indentAt(startOf(model));
  const lines = added.flatMap((item, index) =>
    item.map((line, row) => indent + line + (row === item.length - 1 ? commaAfter(index) : '')),
  );
  if (edits.endsLine(at)) edits.insertLinesAfter(at, lines);
  else edits.insert(at, lines.map((line) => edits.eol + line).join(''));
}

function removeFlowItem(edits: TextEdits, item: Item): void {
  const start = startOf(item);
  const end = edits.pastComma(endOf(item)) ?? endOf(item);
  if (edits.startsLine(start) && edits.endsLine(end)) return edits.removeLines(start, end);
  const comments = edits.commentsIn(start, end).map((comment) => ` ${comment}${edits.eol}${edits.indentAt(start)}`);
  const from = edits.text[start - 1] === ' ' && !edits.startsLine(start) ? start - 1 : start;
  edits.replace(from, end, comments.join(''));
}
