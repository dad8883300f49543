// Task Master's JSON, with the place of each value.
import { InputError, type Place } from '@edgewise/core';
import type { PlainText } from '@edgewise/core/reading';
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { checkTaskCount, type Dependency, type Task } from '../plans/plan.js';

export interface Entry {
  /** As written, but always a string. */
  id: string;
  at: Place;
  title: string;
  /** Its description, details and test strategy. */
  body: string[];
  state: Task['state'];
  dependsOn: Dependency[];
  subtasks: Entry[];
}

const DEPTH = 64;

function treeOf({ text, placeAt }: PlainText): Node | undefined {
  const refusal = (offset: number, message: string) => new InputError([{ ...placeAt(offset), message }]);
  const scanner = createScanner(text, true);
  // The parser recurses, and on bad JSON a wrong bracket closes nothing.
  const open: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const mark = text.charAt(scanner.getTokenOffset());
    if (mark === open.at(-1)) open.pop();
    else if ((mark === '{' || mark === '[') && open.push(mark === '{' ? '}' : ']') > DEPTH)
      throw refusal(scanner.getTokenOffset(), `JSON may be nested at most ${DEPTH} deep`);
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors);
  if (!errors[0]) return tree;
  const cause = printParseErrorCode(errors[0].error).replace(/(?<=.)[A-Z]/g, ' $&');
  throw refusal(errors[0].offset, `this is not valid JSON: ${cause.toLowerCase()}`);
}

const membersOf = (node: Node | undefined) =>
  new Map((node?.type === 'object' ? node.children : [])?.map(({ children = [] }) => [String(children[0]?.value), children[1]]));
const textOf = (node: Node | undefined) =>
  node?.type === 'string' || node?.type === 'number' ? String(node.value).trim() : '';

function stateOf(status: string): Task['state'] {
  if (/^(done|completed?|review)$/i.test(status)) return 'done';
  return /^(deferred|cancell?ed|blocked)$/i.test(status) ? 'held' : 'open';
}

function entriesOf(list: Node | undefined, source: PlainText, withSubtasks: boolean): Entry[] {
  const refusal = ({ offset }: Node, message: string) => new InputError([{ ...source.placeAt(offset), message }]);
  const itemsOf = (node: Node | undefined, what: string) => {
    if (node && node.type !== 'array' && node.type !== 'null') throw refusal(node, `${what} must be a list`);
    return node?.children ?? [];
  };
  const idOf = (node: Node | undefined, near: Node) => {
    // The number 3.10 would lose its last digit.
    const id = node?.type === 'number' ? source.text.slice(node.offset, node.offset + node.length) : textOf(node);
    if (!id) throw refusal(node ?? near, 'a task needs an id, which is a number or a string');
    return id.replace(/^0+(?=\d)/, '');
  };
  return itemsOf(list, 'subtasks').map((node, index) => {
    const at = source.placeAt(node.offset);
    checkTaskCount(index + 1, at);
    const members = membersOf(node);
    const field = (key: string, label = '') => {
      const text = textOf(members.get(key));
      return text ? label + text : [];
    };
    return {
      id: idOf(members.get('id'), node),
      at,
      title: textOf(members.get('title')),
      body: [field('description'), field('details'), field('testStrategy', 'How to test it: ')].flat(),
      state: stateOf(textOf(members.get('status'))),
      dependsOn: itemsOf(members.get('dependencies'), 'dependencies').map((item) => ({
        id: idOf(item, item),
        at: source.placeAt(item.offset),
      })),
      subtasks: withSubtasks ? entriesOf(members.get('subtasks'), source, false) : [],
    };
  });
}

/** The tags, `master` first. A file from before there were tags has only that one. */
export function tagsOf(source: PlainText): { name: string; description: string; entries: Entry[] }[] {
  const root = treeOf(source);
  const members = membersOf(root);
  const wrapped = membersOf(members.get('tags'));
  const tagged = wrapped.size > 0 && !wrapped.has('tasks') ? wrapped : members;
  const tags = members.get('tasks')?.type === 'array' ? new Map([['master', root]]) : tagged;
  return [...tags]
    .sort(([a], [b]) => Number(b === 'master') - Number(a === 'master'))
    .flatMap(([name, node]) => {
      const tag = membersOf(node);
      if (tag.get('tasks')?.type !== 'array') return [];
      const description = textOf(membersOf(tag.get('metadata')).get('description'));
      return { name, description, entries: entriesOf(tag.get('tasks'), source, true) };
    });
}
