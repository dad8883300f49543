import { ts } from 'ts-morph';
import type { Walk } from './flow.js';
import { isLog } from './handling.js';
import { injectedCall } from './injected.js';
import { listMethod, mapItems, WIDEST } from './lists.js';
import {
  anyOf,
  constant,
  itemOf,
  listOf,
  literalOf,
  madeOf,
  nullWith,
  orNull,
  type Scope,
  unknown,
  type Value,
} from './values.js';

function builtIn(walk: Walk, name: string, [first = unknown(), second]: Value[]): Value | undefined {
  const entries = first.marks.size === 0 && !first.each && first.fields?.size ? [...first.fields] : undefined;
  const list = (items: Value[]): Value => ({ ...unknown(), items });
  switch (name) {
    case 'Promise.all':
      for (const { agent } of madeOf(first).marks) agent.grouped = true;
      return first;
    case 'Promise.resolve':
    case 'Object.freeze':
      return first;
    case 'Array.isArray':
      return { ...madeOf(first), ifDead: first.ifDead };
    case 'Object.keys':
      return entries && list(entries.map(([key]) => constant(key)));
    case 'Object.values':
      return entries ? list(entries.map(([, value]) => value)) : listOf(itemOf(first));
    case 'Object.entries':
      return entries && list(entries.map(([key, value]) => list([constant(key), value])));
    case 'Array.from': {
      const length = literalOf(first.fields?.get('length'));
      const source =
        typeof length === 'number' && length <= WIDEST ? list(Array.from({ length }, () => unknown())) : first;
      return second ? mapItems(walk, source, (item, index) => walk.call(second, [item, index])) : source;
    }
    default:
      return undefined;
  }
}

function argumentsOf(walk: Walk, node: ts.CallExpression, scope: Scope): Value[] {
  return node.arguments.flatMap((arg) => {
    if (!ts.isSpreadElement(arg)) return walk.value(arg, scope);
    const list = walk.value(arg.expression, scope);
    return list.items ?? itemOf(list);
  });
}

function chained(walk: Walk, node: ts.CallExpression, callee: ts.PropertyAccessExpression, scope: Scope): Value {
  return walk.flow.beside(() => {
    const value = walk.value(callee.expression, scope);
    walk.flow.settle();
    const [callback] = argumentsOf(walk, node, scope);
    if (callee.name.text === 'then') return walk.call(callback, [value]);
    return anyOf([value, walk.call(callback, [unknown()])]);
  });
}

function methodCall(walk: Walk, node: ts.CallExpression, callee: ts.PropertyAccessExpression, scope: Scope): Value {
  const method = callee.name.text;
  if (['then', 'catch', 'finally'].includes(method)) return chained(walk, node, callee, scope);
  const owner = walk.value(callee.expression, scope);
  const args = argumentsOf(walk, node, scope);
  const own = owner.fields?.get(method);
  if (own?.closures?.length) return walk.call(own, args);
  const value =
    builtIn(walk, `${owner.global}.${method}`, args) ??
    listMethod(walk, node, method, owner, args) ??
    madeOf(owner, ...args);
  return ts.isOptionalChain(node) ? orNull(value, nullWith(owner)) : value;
}

export function callValue(walk: Walk, node: ts.CallExpression, scope: Scope): Value {
  // What is only logged guards nothing and loses nothing.
  if (isLog(node) && !/\bawait\b/.test(node.getText())) return unknown();
  if (ts.isPropertyAccessExpression(node.expression)) return methodCall(walk, node, node.expression, scope);
  const callee = walk.value(node.expression, scope);
  const args = argumentsOf(walk, node, scope);
  if (callee.global === 'Boolean') return { ...madeOf(...args), ifDead: args[0]?.ifDead };
  return injectedCall(walk, node, callee.global, args) ?? walk.call(callee, args);
}
