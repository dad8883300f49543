// The values that code and its comments spell out.
import { Node, SyntaxKind } from 'ts-morph';
import { bare } from '../syntax.js';

/** Code that is not in the form that this reader knows. */
export class Unreadable extends Error {
  constructor(readonly node: Node) {
    super('unreadable');
  }
}

const TESTS: Record<string, string> = {
  '===': 'equals',
  '!==': 'notEquals',
  '>': 'gt',
  '>=': 'gte',
  '<': 'lt',
  '<=': 'lte',
};

/** Empty for a call of another function. */
export function argumentsOf(node: Node | undefined, callee: string): Node[] {
  return Node.isCallExpression(node) && node.getExpression().getText() === callee ? node.getArguments() : [];
}

export function elementsOf(node: Node): Node[] {
  if (!Node.isArrayLiteralExpression(node)) throw new Unreadable(node);
  return node.getElements();
}

export function propertiesOf(node: Node | undefined): Map<string, Node> {
  if (node && !Node.isObjectLiteralExpression(node)) throw new Unreadable(node);
  const entries = node?.getProperties().map((property): [string, Node] => {
    if (Node.isShorthandPropertyAssignment(property)) return [property.getName(), property.getNameNode()];
    if (!Node.isPropertyAssignment(property)) throw new Unreadable(property);
    const name = property.getNameNode();
    const key = Node.isIdentifier(name)
      ? name.getText()
      : literalOf(Node.isComputedPropertyName(name) ? name.getExpression() : name);
    return [String(key), property.getInitializerOrThrow()];
  });
  return new Map(entries);
}

export function literalOf(node: Node): unknown {
  if (
    Node.isStringLiteral(node) ||
    Node.isNumericLiteral(node) ||
    Node.isTrueLiteral(node) ||
    Node.isFalseLiteral(node)
  )
    return node.getLiteralValue();
  if (Node.isNullLiteral(node)) return null;
  if (node.getText() === 'undefined') return undefined;
  if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.MinusToken)
    return -Number(literalOf(node.getOperand()));
  if (Node.isArrayLiteralExpression(node)) return node.getElements().map(literalOf);
  return Object.fromEntries(Array.from(propertiesOf(node), ([name, value]) => [name, literalOf(value)]));
}

/** From `(out) => out.field === value`, or `(out) => matches(out, predicate)`. */
function predicateOf(node: Node): unknown {
  const body = Node.isArrowFunction(node) ? bare(node.getBody()) : node;
  const [, written] = argumentsOf(body, 'matches');
  if (written) return literalOf(written);
  if (!Node.isBinaryExpression(body)) throw new Unreadable(body);
  const [test, left] = [TESTS[body.getOperatorToken().getText()], body.getLeft()];
  const isField = Node.isPropertyAccessExpression(left) || Node.isElementAccessExpression(left);
  if (!test || !isField || !Node.isIdentifier(left.getExpression())) throw new Unreadable(body);
  const field = Node.isPropertyAccessExpression(left) ? left.getName() : literalOf(left.getArgumentExpressionOrThrow());
  return { field, [test]: literalOf(body.getRight()) };
}

/** The named properties of an object literal. */
export function settingsOf(node: Node | undefined, names: string[]): Record<string, unknown> {
  const chosen = [...propertiesOf(node)].filter(([name]) => names.includes(name));
  return Object.fromEntries(
    chosen.map(([name, value]) => [name, name === 'when' || name === 'accept' ? predicateOf(value) : literalOf(value)]),
  );
}

/** A value in a comment is JSON, or else plain words. */
export function commentValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** What precedes the first tag, and each `@name value`. A tag with no value is true. */
export function commentOf(comment = ''): { lead?: unknown; tags: Record<string, unknown> } {
  const text = comment.replace(/^\/\*+|\*\/$/g, '').replace(/[ \t]*\r?\n[ \t]*\*?/g, '');
  const [lead = '', ...tags] = text.split(/(?<=^|\s)@(?=\w)/).map((part) => part.trim());
  const entries = tags.map((tag): [string, unknown] => {
    const [name = ''] = tag.split(' ', 1);
    return [name, name === tag ? true : commentValue(tag.slice(name.length + 1))];
  });
  return { lead: lead ? commentValue(lead) : undefined, tags: Object.fromEntries(entries) };
}

/** The tags of the comment just before a node. */
export function tagsBefore(node: Node): Record<string, unknown> {
  const trivia = node.getSourceFile().getFullText().slice(node.getPos(), node.getStart());
  return commentOf(/\/\*[^]*?\*\//.exec(trivia)?.[0]).tags;
}
