// Follows values through a script's syntax, into each function at each of its calls. Nothing is executed.
import { InputError } from '@edgewise/core';
import { ts } from 'ts-morph';
import { expressionValue } from './expressions.js';
import { Flow, type Frame, type Walk } from './flow.js';
import { bind, statements } from './statements.js';
import { anyOf, type Closure, madeOf, type Scope, scopeIn, unknown, type Value } from './values.js';

const MOST_VISITS = 300_000;

function enter(walk: Walk, { node, scope }: Closure, args: Value[]): Value {
  const { flow } = walk;
  // A wrapper may be entered again through its own callback. Deeper than that is recursion.
  if (flow.frames.filter((frame) => frame.node === node).length > 1) return madeOf(...args);
  const frame: Frame = { node, returns: [] };
  const inner = scopeIn(scope);
  flow.frames.push(frame);
  flow.branch++;
  for (const [index, { name, initializer, dotDotDotToken }] of node.parameters.entries()) {
    const value = dotDotDotToken ? { ...unknown(), items: args.slice(index) } : args[index];
    bind(walk, name, value ?? walk.value(initializer, inner), inner);
  }
  if (node.body && ts.isBlock(node.body)) statements(walk, node.body.statements, inner);
  else frame.returns.push(walk.value(node.body, inner));
  flow.branch--;
  flow.frames.pop();
  return anyOf(frame.returns);
}

export function walkScript(file: ts.SourceFile): { flow: Flow; scope: Scope } {
  let visits = 0;
  const walk: Walk = {
    flow: new Flow(),
    value(node, scope) {
      if (++visits > MOST_VISITS)
        throw new InputError(
          `its functions and tables unfold to more than ${MOST_VISITS} expressions, which is the limit`,
        );
      return node ? expressionValue(walk, node, scope) : unknown();
    },
    call(callee, args) {
      if (!callee?.closures?.length) return madeOf(...args);
      return anyOf(callee.closures.map((closure) => walk.flow.beside(() => enter(walk, closure, args))));
    },
  };
  const scope = scopeIn();
  statements(walk, file.statements, scope);
  return { flow: walk.flow, scope };
}
