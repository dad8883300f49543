import { Node, type ParameterDeclaration, SyntaxKind } from 'ts-morph';

export type Callable = Node & {
  getParameters(): ParameterDeclaration[];
  getBody(): Node | undefined;
  isAsync(): boolean;
};

export const isCallable = (node: Node | undefined): node is Callable =>
  Node.isArrowFunction(node) ||
  Node.isFunctionExpression(node) ||
  Node.isFunctionDeclaration(node) ||
  Node.isMethodDeclaration(node);

export const isAccess = (node: Node | undefined) =>
  Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node);

/** Without its brackets and type assertions. */
export function bare(node: Node): Node {
  let inner = node;
  while (
    Node.isParenthesizedExpression(inner) ||
    Node.isAsExpression(inner) ||
    Node.isSatisfiesExpression(inner) ||
    Node.isNonNullExpression(inner) ||
    Node.isTypeAssertion(inner)
  )
    inner = inner.getExpression();
  return inner;
}

/** `a.b().c` starts at `a` and has the path `a.b.c`. */
export function chainOf(node: Node): { root: Node; keys: string[]; path: string } {
  const keys: string[] = [];
  let root = bare(node);
  while (isAccess(root) || Node.isCallExpression(root) || Node.isNewExpression(root)) {
    if (isAccess(root)) keys.unshift(Node.isPropertyAccessExpression(root) ? root.getName() : '');
    root = bare(root.getExpression());
  }
  const start = Node.isIdentifier(root) || Node.isThisExpression(root) || root.getKind() === SyntaxKind.ImportKeyword;
  return { root, keys, path: [start ? root.getText() : '', ...keys].filter(Boolean).join('.') };
}

/** The node and all that it holds, but for the functions in it. */
export function ownNodes(node: Node): Node[] {
  const nodes = [node];
  node.forEachDescendant((inner, traversal) => {
    if (isCallable(inner)) traversal.skip();
    else nodes.push(inner);
  });
  return nodes;
}

export function allNodes(node: Node): Node[] {
  return [node, ...node.forEachDescendantAsArray()];
}

/** An identifier that stands for a variable, unlike the name of a property. */
export function isReference(node: Node): boolean {
  const parent = node.getParent();
  if (!Node.isIdentifier(node) || Node.isTypeReference(parent)) return false;
  return !(
    (Node.isPropertyAccessExpression(parent) || Node.isPropertyAssignment(parent)) &&
    parent.getNameNode() === node
  );
}

export const isAssignment = (node: Node) =>
  Node.isBinaryExpression(node) &&
  node.getOperatorToken().getKind() >= SyntaxKind.FirstAssignment &&
  node.getOperatorToken().getKind() <= SyntaxKind.LastAssignment;

export const MUTATORS = new Set(['push', 'unshift', 'add', 'set', 'splice', 'pop', 'shift', 'delete', 'clear', 'sort']);

/** What an assignment, an increment or a call such as `push` changes. */
export function changedBy(node: Node): Node | undefined {
  if (Node.isBinaryExpression(node)) return isAssignment(node) ? node.getLeft() : undefined;
  if (Node.isPostfixUnaryExpression(node) || Node.isDeleteExpression(node))
    return Node.isDeleteExpression(node) ? node.getExpression() : node.getOperand();
  if (Node.isPrefixUnaryExpression(node))
    return [SyntaxKind.PlusPlusToken, SyntaxKind.MinusMinusToken].includes(node.getOperatorToken())
      ? node.getOperand()
      : undefined;
  if (!Node.isCallExpression(node)) return undefined;
  const callee = node.getExpression();
  if (!Node.isPropertyAccessExpression(callee)) return undefined;
  if (chainOf(callee).path === 'Object.assign') return node.getArguments()[0];
  return MUTATORS.has(callee.getName()) ? callee.getExpression() : undefined;
}

export const isFatal = (node: Node) =>
  Node.isThrowStatement(node) ||
  (Node.isCallExpression(node) && /^(?:process\.exit|Deno\.exit|(?:Promise\.)?reject)$/.test(chainOf(node).path));

export const isWithin = (node: Node, outer: Node) =>
  node.getSourceFile() === outer.getSourceFile() && outer.containsRange(node.getPos(), node.getEnd());

export function nameOf(fn: Node): string | undefined {
  const holder = Node.isFunctionDeclaration(fn) || Node.isMethodDeclaration(fn) ? fn : fn.getParent();
  return holder && Node.hasName(holder) ? holder.getName() : undefined;
}
