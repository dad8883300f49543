// The methods of lists, where answers are gathered and deaths get lost.
import type { ts } from 'ts-morph';
import type { Walk } from './flow.js';
import { asksForClearance } from './handling.js';
import {
  type Agent,
  anyOf,
  constant,
  itemOf,
  listOf,
  literalOf,
  madeOf,
  marked,
  markOf,
  nullWith,
  orNull,
  unknown,
  type Value,
} from './values.js';

/** A longer table becomes one step that fans out. */
export const WIDEST = 32;

/** Visits each item of a short table, or else one that stands for all. */
export function mapItems({ flow }: Walk, list: Value, visit: (item: Value, index: Value) => Value): Value {
  flow.gathering++;
  flow.branch++;
  let mapped: Value;
  if (list.items && list.items.length <= WIDEST) {
    mapped = { ...unknown(), items: list.items.map((item, index) => visit(item, constant(index))) };
  } else {
    flow.over.push(list);
    mapped = { ...listOf(visit(itemOf(list), unknown()), list.marks), survivors: list.survivors };
    flow.over.pop();
  }
  flow.branch--;
  flow.gathering--;
  // A function is called later, when the list that it was made for is out of sight.
  if (mapped.each?.closures) mapped.marks = madeOf(list).marks;
  return mapped;
}

const signs = (agents: Agent[]) => agents.map((agent) => markOf(agent, 'sign'));

function search(walk: Walk, node: ts.CallExpression, method: string, list: Value, callback?: Value): Value {
  const item = itemOf(list);
  const test = callback?.global === 'Boolean' ? item : walk.call(callback, [item, unknown(), list]);
  const dropped = nullWith(test);
  const picked = [...(test.ifDead?.keys() ?? [])].filter((agent) => !dropped.includes(agent));
  for (const agent of [...dropped, ...picked]) walk.flow.tested.add(agent);
  if (method === 'every') {
    for (const agent of picked) walk.flow.lose(agent, node.expression);
    return { ...marked(madeOf(list, test), signs(dropped)), literals: [true, false] };
  }

  const marks = [...madeOf(test).marks];
  const countsApprovals = !!node.arguments[0] && asksForClearance(node.arguments[0]);
  marks.push(...signs(countsApprovals ? [...picked, ...dropped, ...(item.answerOf ?? [])] : picked));
  for (const agent of dropped) walk.flow.lose(agent, node.expression);
  const alive = (value: Value): Value => ({
    ...value,
    ifDead: new Map([...(value.ifDead ?? [])].filter(([agent]) => !dropped.includes(agent))),
  });
  const kept = {
    ...alive(item),
    fields: item.fields && new Map([...item.fields].map(([name, field]) => [name, alive(field)])),
  };
  if (method === 'find') return marked(kept, marks);
  if (method !== 'filter') return { ...marked(madeOf(list), marks), literals: [true, false] };
  if (test === item) return { ...listOf(kept, list.marks), survivors: [...(list.survivors ?? []), ...dropped] };
  return { ...listOf(kept, [...list.marks, ...marks]), survivors: marks.some(({ field }) => field) ? [] : dropped };
}

function flattened(list: Value): Value {
  const item = itemOf(list);
  return listOf(
    item.items || item.each ? { ...itemOf(item), ifDead: anyOf([item, itemOf(item)]).ifDead } : item,
    list.marks,
  );
}

/** Undefined for a method that is not a list's. */
export function listMethod(
  walk: Walk,
  node: ts.CallExpression,
  method: string,
  list: Value,
  args: Value[],
): Value | undefined {
  const [first, second] = args;
  const mapped = () => mapItems(walk, list, (item, index) => walk.call(first, [item, index, list]));
  switch (method) {
    case 'map':
    case 'forEach':
      return mapped();
    case 'flatMap': {
      const lists = mapped();
      const items = lists.items?.every((part) => part.items && part.items.length <= WIDEST)
        ? lists.items.flatMap((part) => part.items ?? [])
        : undefined;
      return items ? { ...unknown(), items } : flattened(lists);
    }
    case 'flat':
      return flattened(list);
    case 'filter':
    case 'find':
    case 'findIndex':
    case 'some':
    case 'every':
      return search(walk, node, method, list, first);
    case 'includes':
    case 'indexOf':
      return literalOf(first) === null ? unknown(signs(nullWith(itemOf(list)))) : undefined;
    case 'reduce':
      return anyOf([
        second ?? unknown(),
        walk.call(first, [second ?? itemOf(list), itemOf(list), unknown()]),
        madeOf(list),
      ]);
    case 'sort':
    case 'toSorted':
    case 'reverse':
      return list;
    case 'slice':
    case 'values':
      return listOf(itemOf(list));
    case 'entries':
      return listOf({ ...unknown(), items: [unknown(), itemOf(list)] });
    case 'concat':
      return listOf(anyOf([list, ...args].map(itemOf)));
    case 'get':
      return orNull(itemOf(list), list.survivors ?? []);
    case 'at':
    case 'pop':
    case 'shift':
      return itemOf(list);
    case 'push':
    case 'unshift':
    case 'add':
    case 'set': {
      const added = args.map((arg) => marked(arg, walk.flow.control));
      const gathered = args.flatMap(({ answerOf = [] }) => answerOf.filter((agent) => walk.flow.losses.has(agent)));
      list.survivors = [...new Set([...(list.survivors ?? []), ...gathered])];
      Object.assign(list, {
        each: anyOf([...(list.items ?? (list.each ? [list.each] : [])), ...added]),
        items: undefined,
      });
      return unknown();
    }
    default:
      return undefined;
  }
}
