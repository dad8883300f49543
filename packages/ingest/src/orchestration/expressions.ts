// Follows values through expressions, and finds the calls that are steps.
import {
  type CallExpression,
  Node,
  type PropertyAccessExpression,
  SyntaxKind,
  type VariableDeclaration,
} from 'ts-morph';
import { type Callees, isBuiltIn, type State } from './callees.js';
import { handlerIn, handlingOf } from './handlers.js';
import { isStatelessRequest, lastPart, namesPause, namesReport } from './names.js';
import { chosen, combined, not } from './operators.js';
import {
  allNodes,
  bare,
  type Callable,
  chainOf,
  changedBy,
  isAccess,
  isAssignment,
  isCallable,
  isReference,
  isWithin,
} from './syntax.js';
import type { Timeline } from './timeline.js';
import { alarming, blended, callsIn, failing, merge, NONE, NOTHING, property, sifted, type Value } from './value.js';
import type { Variables } from './variables.js';

/** What expressions need of the walk through the statements around them. */
export interface Surroundings {
  readonly body: Node;
  readonly callees: Callees;
  readonly timeline: Timeline;
  readonly variables: Variables;
  loop?: Node;
  over?: string;
  handled: boolean;
  stamp(value: Value): Value;
  call(fn: Callable, args: Value[], awaited: boolean): Value;
  branch(condition: Value, sides: (() => void)[]): void;
}

/** A call that is `returned` may be a step or plain code. */
type Awaited = boolean | 'returned';

const GATHERS = /^Promise\.(all|allSettled|any|race)$/;
const VISITS = /^(?:map|flatMap|filter|forEach|reduce|some|every|find|findIndex|sort|toSorted)$/;
const VAGUE_METHOD = /^(?:run|execute|invoke|call|generate|process|create)$/;

export class Expressions {
  /** The variables that hold promises: somewhere they are awaited. */
  private readonly promises = new Set<State | undefined>();

  constructor(private readonly walk: Surroundings) {
    for (const node of allNodes(walk.body)) {
      const gathers = Node.isCallExpression(node) && GATHERS.test(chainOf(node).path);
      const awaited = gathers
        ? node.getArguments()[0]
        : Node.isAwaitExpression(node)
          ? node.getExpression()
          : undefined;
      for (const element of Node.isArrayLiteralExpression(awaited) ? awaited.getElements() : awaited ? [awaited] : [])
        this.promises.add(walk.callees.stateOf(Node.isSpreadElement(element) ? element.getExpression() : element));
    }
    this.promises.delete(undefined);
  }

  declare(node: VariableDeclaration): void {
    const written = node.getInitializer();
    if (!written || isCallable(written)) return;
    const first = this.walk.timeline.calls.length;
    const value = this.value(written, this.promises.has(node));
    const source = bare(written);
    const original = (Node.isIdentifier(source) || isAccess(source)) && this.walk.callees.stateOf(chainOf(source).root);
    if (original) this.walk.variables.alias(node, original);
    this.bind(node, value, first);
  }

  /** Gives a value to a variable, a parameter or a pattern. The calls from `firstNew` on are named after it. */
  bind(declaration: Node & { getNameNode(): Node }, value: Value, firstNew = Infinity): void {
    const name = declaration.getNameNode();
    if (Node.isObjectBindingPattern(name) || Node.isArrayBindingPattern(name)) {
      for (const [index, element] of name.getElements().entries()) {
        if (!Node.isBindingElement(element)) continue;
        const key = (element.getPropertyNameNode() ?? element.getNameNode()).getText();
        const part = Node.isArrayBindingPattern(name) ? (value.items?.[index] ?? value) : property(value, key);
        const fallback = element.getInitializer();
        const own = element.getDotDotDotToken() ? { ...value, items: undefined } : part;
        this.bind(element, fallback ? merge([own, this.value(fallback)]) : own, firstNew);
      }
      return;
    }
    const [only, ...more] = callsIn(value);
    if (only && more.length === 0 && this.walk.timeline.calls.indexOf(only) >= firstNew)
      only.resultName ??= name.getText();
    this.walk.variables.set(declaration, value);
  }

  /** A statement. A result that it hands to other code may come back in any later step. */
  perform(expression: Node): void {
    const node = bare(expression);
    const value = this.value(node);
    if (!Node.isCallExpression(node) || changedBy(node)) return;
    const { path } = chainOf(node);
    if (namesReport(path) || isBuiltIn(path)) return;
    this.walk.timeline.require(callsIn(value), `its result is handed to ${path}`);
    // Such code may well be the guard.
    this.walk.timeline.notice([...value.failures, ...value.alarms], 'seen');
  }

  value(expression: Node, awaited: Awaited = false): Value {
    const node = bare(expression);
    const { timeline, variables, callees } = this.walk;
    if (Node.isIdentifier(node) || Node.isThisExpression(node)) return this.variable(node);
    if (isCallable(node)) return this.captured(node);
    if (Node.isCallExpression(node)) return this.call(node, awaited);
    if (Node.isAwaitExpression(node)) {
      const value = this.value(node.getExpression(), true);
      timeline.waitFor(value);
      if (Node.isNewExpression(node.getExpression()) || Node.isTaggedTemplateExpression(node.getExpression()))
        timeline.require(timeline.ended, 'something else is awaited between them');
      return value;
    }
    if (Node.isYieldExpression(node)) timeline.require(timeline.ended, 'something is yielded between them');
    if (Node.isPropertyAccessExpression(node)) {
      const state = callees.stateOf(bare(node.getExpression()));
      return state ? variables.get(state, node.getName()) : property(this.value(node.getExpression()), node.getName());
    }
    if (Node.isElementAccessExpression(node) && Node.isNumericLiteral(node.getArgumentExpression())) {
      const list = this.value(node.getExpression());
      return list.items?.[Number(node.getArgumentExpression()?.getText())] ?? list;
    }
    if (Node.isArrayLiteralExpression(node)) {
      const items = node.getElements().map((element) => this.value(element, awaited));
      return node.getElements().some(Node.isSpreadElement) ? blended(merge(items)) : { ...merge(items), items };
    }
    if (Node.isSpreadElement(node)) return this.value(node.getExpression(), awaited);
    if (Node.isPropertyAssignment(node)) return this.value(node.getInitializerOrThrow());
    if (Node.isConditionalExpression(node)) {
      const condition = this.value(node.getCondition());
      const sides = [node.getWhenTrue(), node.getWhenFalse()];
      const values: Value[] = [];
      this.walk.branch(
        condition,
        sides.map((side) => () => void values.push(this.value(side, awaited))),
      );
      const value = merge([{ ...condition, alarms: NONE }, ...values]);
      const tellsOfFailure =
        condition.alarms.size > 0 && sides.every((side) => /^['"\d]|^(?:true|false)$/.test(side.getText()));
      return condition.sources.size > 0 ? chosen(tellsOfFailure ? alarming(value) : value, sides) : value;
    }
    if (Node.isBinaryExpression(node)) {
      if (isAssignment(node)) {
        const value = this.value(node.getRight(), this.promises.has(callees.stateOf(node.getLeft())));
        const replaces = node.getOperatorToken().getKind() === SyntaxKind.EqualsToken;
        this.store(node.getLeft(), replaces ? value : blended(value), replaces);
        return value;
      }
      const left = this.value(node.getLeft());
      let right = NOTHING;
      const second = () => void (right = this.value(node.getRight(), awaited));
      if (/^(?:&&|\|\||\?\?)$/.test(node.getOperatorToken().getText())) this.walk.branch(left, [second, () => {}]);
      else second();
      return combined(node, left, right);
    }
    if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.ExclamationToken)
      return not(this.value(node.getOperand()), node.getOperand());
    const changed = changedBy(node);
    if (changed) this.store(changed, NOTHING, false);
    const value = merge(
      node.forEachChildAsArray().map((child) => (Node.isTypeNode(child) ? NOTHING : this.value(child))),
    );
    return Node.isTemplateExpression(node) ? blended(value) : { ...value, items: undefined };
  }

  private variable(node: Node): Value {
    const state = this.walk.callees.stateOf(node);
    const fn = state && this.walk.callees.functionOf(node);
    if (fn) return isWithin(fn, this.walk.body) ? this.captured(fn) : NOTHING;
    return state ? this.walk.variables.get(state) : NOTHING;
  }

  /** All that a function can see of the variables around it, also through the functions that it calls. */
  private captured(fn: Node): Value {
    const { callees, variables, body } = this.walk;
    const functions = new Set([fn]);
    const values: Value[] = [];
    for (const next of functions)
      for (const node of allNodes(next).filter(isReference)) {
        const [state, inner] = [callees.stateOf(node), callees.functionOf(node)];
        if (inner && isWithin(inner, body)) functions.add(inner);
        else if (state) values.push(variables.get(state));
      }
    return merge(values);
  }

  private store(target: Node, stored: Value, replaces: boolean): void {
    const { variables, callees, timeline, body } = this.walk;
    if (Node.isArrayLiteralExpression(target) || Node.isObjectLiteralExpression(target)) {
      for (const [index, part] of target.forEachChildAsArray().entries())
        for (const name of allNodes(part).filter(isReference))
          this.store(name, stored.items?.[index] ?? stored, replaces);
      return;
    }
    const { root, keys, path } = chainOf(target);
    const state = callees.stateOf(root);
    const value = this.walk.stamp(stored);
    const isLocal =
      state &&
      state !== 'this' &&
      (isWithin(state, body) || (keys.length === 0 && replaces && state.getParent() === body.getParent()));
    if (!isLocal) timeline.require(callsIn(stored), `its result is kept in ${path}, which other code can read`);
    if (!state) return;
    if (keys.length === 0 && replaces) variables.set(state, value);
    else variables.put(state, keys[0] ?? '', value);
  }

  private call(node: CallExpression, awaited: Awaited): Value {
    const { timeline, callees } = this.walk;
    const callee = bare(node.getExpression());
    const { path } = chainOf(callee);
    const args = node.getArguments();
    if (isCallable(callee))
      return this.walk.call(
        callee,
        args.map((arg) => this.value(arg)),
        awaited === true,
      );
    if (Node.isPropertyAccessExpression(callee)) {
      const method = this.method(node, callee, awaited);
      if (method) return method;
    }
    const fn = callees.functionOf(callee);
    const isPlain = isBuiltIn(path) || namesReport(path) || /^(?:import|require)$/.test(path);
    const isPause =
      !isPlain && namesPause(lastPart(path)) && !args.some((arg) => isCallable(arg) || Node.isCallExpression(arg));
    const isStep =
      !isPlain &&
      !isPause &&
      (awaited === true || (awaited === 'returned' && (fn ? fn.isAsync() : callees.conductOf(node).model)));
    const input = merge([callee, ...args].map((part) => this.value(part)));
    if (isStep) return this.step(node, input, fn);
    if (isPause && awaited) timeline.require(timeline.ended, 'a pause lies between them');
    if (isPlain) return path === 'Promise.resolve' ? input : { ...input, items: undefined, holds: NONE };
    // A function that is given several results combines them. One that could throw may be their guard.
    if (fn && allNodes(fn).some(Node.isThrowStatement)) {
      timeline.notice(input.failures, 'seen');
      timeline.require(callsIn(input), `${path} may refuse its result`);
    }
    return { ...blended(input), holds: NONE };
  }

  /** The methods of promises and lists. */
  private method(node: CallExpression, callee: PropertyAccessExpression, awaited: Awaited): Value | undefined {
    const { walk } = this;
    const [name, owner, args] = [callee.getName(), callee.getExpression(), node.getArguments()];
    const [first] = args;
    if (owner.getText() === 'Promise' && GATHERS.test(`Promise.${name}`) && first) {
      const value = this.handling(name !== 'all', () => this.value(first, true));
      if (name !== 'allSettled') return value;
      const swallow = walk.timeline.swallow(node, value.pending, true);
      const own = (item: Value) => failing(item, walk.timeline.swallow(node, item.pending, true));
      const items = value.items?.map(own);
      return items ? { ...merge(items), items } : failing(value, swallow);
    }
    if (name === 'then' || name === 'catch' || name === 'finally') return this.chained(node, callee);
    if (VISITS.test(name) && first && (isCallable(first) || Node.isIdentifier(first)))
      return this.visit(node, name, owner, first, awaited);
    if (callee.getText() === 'Array.from' && first && args[1]) return this.visit(node, 'map', first, args[1], awaited);
    if (/^(?:flat|concat|join)$/.test(name)) return blended(merge([owner, ...args].map((part) => this.value(part))));
    if (name === 'includes' && /^(?:null|undefined)$/.test(first?.getText() ?? '')) return alarming(this.value(owner));
    const changed = changedBy(node);
    if (!changed || awaited === true) return undefined;
    const holdsPromises = this.promises.has(walk.callees.stateOf(changed));
    const value = merge(args.map((arg) => this.value(arg, holdsPromises)));
    this.store(changed, holdsPromises ? value : blended(walk.stamp(value)), false);
    return this.value(changed);
  }

  private handling(handled: boolean, evaluate: () => Value): Value {
    const was = this.walk.handled;
    this.walk.handled ||= handled;
    const value = evaluate();
    this.walk.handled = was;
    if (handled) for (const call of value.pending) call.handled = true;
    return value;
  }

  private chained(node: CallExpression, callee: PropertyAccessExpression): Value {
    const { walk } = this;
    const handler = handlerIn(node);
    const handling = handler ? handlingOf(handler) : 'rethrown';
    let value = this.handling(handling !== 'rethrown', () => this.value(callee.getExpression(), true));
    const [next] = node.getArguments();
    if (callee.getName() === 'then' && isCallable(next)) {
      const { ended } = walk.timeline;
      walk.timeline.ended = new Set([...ended, ...value.pending]);
      const result = walk.call(next, [value], false);
      walk.timeline.ended = ended;
      value = merge([result, { ...NOTHING, sources: value.sources, pending: value.pending }]);
    }
    if (!handler || (handling !== 'blank' && handling !== 'marked')) return value;
    return failing(value, walk.timeline.swallow(callee.getNameNode(), value.pending, handling === 'marked'));
  }

  private visit(node: CallExpression, name: string, owner: Node, visitor: Node, awaited: Awaited): Value {
    const { walk } = this;
    const list = { ...this.value(owner), items: undefined };
    const start = merge(
      node
        .getArguments()
        .slice(1)
        .filter((arg) => arg !== visitor)
        .map((arg) => this.value(arg)),
    );
    const { loop, over } = walk;
    const maps = name === 'map' || name === 'flatMap';
    [walk.loop, walk.over] = [node, maps ? lastPart(chainOf(owner).path) || 'items' : over];
    const first = walk.timeline.calls.length;
    let result = list;
    if (isCallable(visitor))
      result = {
        ...walk.call(visitor, name === 'reduce' ? [start, list] : [list], maps && awaited === true),
        items: undefined,
      };
    else if (maps && awaited === true)
      result = { ...this.step(node, list, walk.callees.functionOf(visitor), visitor), items: undefined };
    [walk.loop, walk.over] = [loop, over];
    const mapped = walk.timeline.calls.slice(first);
    for (const call of mapped) call.input = merge([call.input, { ...NOTHING, sources: list.sources }]);
    if (mapped.length > 0) return result;
    const value = merge([list, result, start]);
    const unused = new Set([...list.sources].filter(({ call }) => !callsIn(result).has(call)));
    if (name === 'map')
      return merge([
        { ...NOTHING, sources: unused, hidden: list.hidden, pending: list.pending, alarms: list.alarms },
        result,
      ]);
    if (name === 'every') {
      const asksForSuccess = /^Boolean$|^\(?(\w+)\)?\s*=>\s*\1(?:\.ok|\.success)?$|null|undefined|fulfilled/.test(
        visitor.getText(),
      );
      return asksForSuccess && result.alarms.size === 0 ? value : { ...sifted(value), alarms: NONE };
    }
    return name === 'reduce' || name.endsWith('ort') ? blended(value) : sifted(value);
  }

  /** `passed` is the function that a `map` is given by name. */
  private step(node: CallExpression, input: Value, fn: Callable | undefined, passed?: Node): Value {
    const { timeline, callees, loop, over, handled } = this.walk;
    const callee = passed ?? bare(node.getExpression());
    const { path } = chainOf(callee);
    const conduct = callees.conductOf(node, 0, callee);
    const given = new Map<State, string>();
    for (const name of node.getArguments().flatMap(allNodes)) {
      const state =
        (isReference(name) || Node.isThisExpression(name)) && !isAccess(name.getParent()) && callees.stateOf(name);
      if (state && (state === 'this' || !isWithin(state, node))) given.set(state, name.getText());
    }
    const remembers = isAccess(callee) && !fn && !isStatelessRequest(path);
    const receiver = remembers ? chainOf(callee.getExpression()).path : undefined;
    const call = timeline.start({
      id: idOf(node, path),
      node,
      path,
      fn,
      conduct,
      input,
      given,
      receiver,
      loop,
      over,
      handled,
    });
    const value = { ...NOTHING, sources: new Set([{ call }]), pending: new Set([call]) };
    const inner = fn && callees.swallowerIn(fn);
    if (inner?.handling !== 'blank' && inner?.handling !== 'marked') return value;
    const at = inner.handler.getSourceFile() === node.getSourceFile() ? inner.handler : node;
    return failing(value, timeline.swallow(at, [call], inner.handling === 'marked'));
  }
}

/** A wrapper such as `retry(() => ask())` is named after what it wraps, and `writer.run()` after its object. */
function idOf(node: CallExpression, path: string): string {
  const wrapped = node.getArguments().find(isCallable)?.getBody();
  const parts = (Node.isCallExpression(wrapped) ? chainOf(wrapped).path : path)
    .split('.')
    .filter((part) => part !== 'this');
  return parts.slice(VAGUE_METHOD.test(parts.at(-1) ?? '') ? -2 : -1).join('_') || 'step';
}
