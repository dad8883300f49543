// Questions about code that need no other file.
import { Node, SyntaxKind, ts } from 'ts-morph';
import type {
  ArrowFunction,
  BinaryExpression,
  FunctionDeclaration,
  FunctionExpression,
  MethodDeclaration,
} from 'ts-morph';

export type Callable = ArrowFunction | FunctionDeclaration | FunctionExpression | MethodDeclaration;

export const isCallable = (node: Node | undefined): node is Callable =>
  Node.isArrowFunction(node) ||
  Node.isFunctionDeclaration(node) ||
  Node.isFunctionExpression(node) ||
  Node.isMethodDeclaration(node);

const isWrapper = (node: Node | undefined) =>
  Node.isParenthesizedExpression(node) ||
  Node.isAsExpression(node) ||
  Node.isSatisfiesExpression(node) ||
  Node.isNonNullExpression(node) ||
  Node.isTypeAssertion(node) ||
  Node.isAwaitExpression(node) ||
  Node.isExpressionWithTypeArguments(node);

/** Without parentheses, casts and `await`. */
export function bare(node: Node): Node {
  let inner = node;
  while (isWrapper(inner)) inner = inner.getExpression();
  return inner;
}

/** With them. */
export function wrapped(node: Node): Node {
  let outer = node;
  for (let parent = outer.getParent(); isWrapper(parent); parent = outer.getParent()) outer = parent;
  return outer;
}

export const isAccess = (node: Node | undefined) =>
  Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node);

export const contains = (outer: Node, inner: Node) =>
  outer.getSourceFile() === inner.getSourceFile() && outer.containsRange(inner.getPos(), inner.getEnd());

export const isAssignment = (node: Node | undefined): node is BinaryExpression =>
  Node.isBinaryExpression(node) &&
  node.compilerNode.operatorToken.kind >= SyntaxKind.FirstAssignment &&
  node.compilerNode.operatorToken.kind <= SyntaxKind.LastAssignment;

/** The name and receiver of a call such as `list.map()`. */
export function methodOf(call: Node | undefined): { name: string; receiver: Node } | undefined {
  const callee = Node.isCallExpression(call) ? bare(call.getExpression()) : undefined;
  return Node.isPropertyAccessExpression(callee)
    ? { name: callee.getName(), receiver: bare(callee.getExpression()) }
    : undefined;
}

const MUTATORS = /^(?:push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

/** Whether this mention of a value assigns to it, or changes something inside it. */
export function isChanged(mention: Node): boolean {
  let reach = wrapped(mention);
  let parent = reach.getParent();
  while (isAccess(parent) && parent.getExpression() === reach) {
    reach = wrapped(parent);
    parent = reach.getParent();
  }
  if (isAssignment(parent)) return parent.getLeft() === reach;
  if (Node.isPrefixUnaryExpression(parent))
    return [SyntaxKind.PlusPlusToken, SyntaxKind.MinusMinusToken].includes(parent.getOperatorToken());
  if (!Node.isCallExpression(parent)) return Node.isDeleteExpression(parent) || Node.isPostfixUnaryExpression(parent);
  const method = methodOf(parent)?.name ?? '';
  return parent.getExpression() === reach
    ? MUTATORS.test(method)
    : method === 'assign' && parent.getArguments()[0] === reach;
}

/** Whether an identifier stands for a value, and is not a type, a key or a name being declared. */
export function isMention(identifier: Node): boolean {
  const { parent } = identifier.compilerNode;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if ('name' in parent && parent.name === identifier.compilerNode) return false;
  if (ts.isBindingElement(parent) && parent.propertyName === identifier.compilerNode) return false;
  return !ts.findAncestor(parent, (node) => ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node));
}

/** The node and all inside it, in the order written. Unlike ts-morph's own lists, this makes no tokens. */
export function nodesIn(root: Node): Node[] {
  const found: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    found.push(node);
    for (const child of node.forEachChildAsArray().reverse()) pending.push(child);
  }
  return found;
}

/** What a function returns. Undefined stands for a `return` with no value, or for reaching the end. */
export function returnsOf(callable: Callable): (Node | undefined)[] {
  const body = callable.getBody();
  if (!Node.isBlock(body)) return [body];
  const returns = nodesIn(body)
    .filter((node) => Node.isReturnStatement(node))
    .filter((node) => node.getFirstAncestor(isCallable) === callable)
    .map((node) => node.getExpression());
  return leaves(body) ? returns : [...returns, undefined];
}

function leaves(statement: Node | undefined): boolean {
  if (Node.isBlock(statement)) return statement.getStatements().some(leaves);
  if (Node.isIfStatement(statement))
    return leaves(statement.getThenStatement()) && leaves(statement.getElseStatement());
  if (Node.isSwitchStatement(statement)) return leaves(statement.getClauses().at(-1)?.getStatements().at(-1));
  if (!Node.isTryStatement(statement)) return Node.isReturnStatement(statement) || Node.isThrowStatement(statement);
  const handler = statement.getCatchClause();
  return leaves(statement.getTryBlock()) && (!handler || leaves(handler.getBlock()));
}
