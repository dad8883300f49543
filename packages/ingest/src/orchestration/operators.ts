// How an operator changes what is known of a swallowed failure: it may test for one, or cover it up.
import type { BinaryExpression, Node } from 'ts-morph';
import { mentionsFailure } from './names.js';
import { alarming, blended, merge, NONE, negated, sifted, swallowsIn, testable, union, type Value } from './value.js';

const isCount = (node: Node) => /\.(?:length|size)$/.test(node.getText());

/** A default or a choice hides a failure, unless one of its sides says that there was one. */
export function chosen(value: Value, sides: Node[]): Value {
  const says = sides.map((side) => side.getText()).some((text) => /^['"`{]/.test(text) && mentionsFailure(text));
  const leavesNull = sides.some((side) => /^(?:null|undefined)$/.test(side.getText()));
  return { ...sifted(says ? alarming(value) : value), nulls: leavesNull ? swallowsIn(value) : NONE };
}

export const not = (value: Value, operand: Node) => (isCount(operand) ? value : negated(value));

export function combined(node: BinaryExpression, left: Value, right: Value): Value {
  const both = merge([left, right]);
  const operator = node.getOperatorToken().getText();
  const sides = [node.getLeft(), node.getRight()];
  const texts = sides.map((side) => side.getText());
  if (operator === '??' || operator === '||') return chosen(both, [node.getRight()]);
  // That all of them failed says nothing of one.
  if (operator === '&&') return left.alarms.size > 0 && right.alarms.size > 0 ? { ...both, alarms: NONE } : both;
  if (!/^(?:[=!]==?|[<>]=?|[-/])$/.test(operator)) return blended(both);

  if (sides.some(isCount)) {
    const asksForAny = texts.includes('0') || (texts[1] === '1' && ['<', '>='].includes(operator));
    const isAverage = operator === '/' && !sides.every(isCount);
    return asksForAny || isAverage ? both : alarming(both);
  }
  const isBad = texts.some((text) =>
    /^(?:null|undefined|false|['"](?:rejected|error|failed|undefined)['"])$/.test(text),
  );
  const isGood = texts.some((text) => /^(?:true|['"](?:fulfilled|ok|success)['"])$/.test(text));
  if (!isBad && !isGood) return blended(both);
  const test = { ...both, alarms: union(both.alarms, testable(both)) };
  return isBad === operator.startsWith('=') ? test : { ...both, alarms: NONE };
}
