import { Node, type PropertySignature } from 'ts-morph';

/** A comment after a field gives a descriptor that TypeScript has no type for, such as `url`. */
function descriptorOf(field: PropertySignature): string {
  const comment = field.getTrailingCommentRanges()[0]?.getText();
  const written = comment?.replace(/^\/\/|^\/\*+|\*\/$/g, '').trim();
  if (written) return written;
  const type = (field.getTypeNode()?.getText() ?? 'unknown').replace(/\s+/g, ' ');
  if (/^(?:Record<|\{).*[>}]$/.test(type)) return 'object';
  return type
    .replace(/^Array<(\w+)>$/, '$1[]')
    .replace(/^\| |['"]/g, '')
    .replaceAll(' | ', '|');
}

/** The fields of an object type that is written in place or declared in the same file; otherwise undefined. */
export function fieldsOf(type: Node | undefined, seen = new Set<Node>()): Record<string, string> | undefined {
  if (!type || seen.has(type)) return undefined;
  seen.add(type);
  if (Node.isTypeReference(type) || Node.isExpressionWithTypeArguments(type)) {
    const [file, name] = [type.getSourceFile(), type.getText()];
    return fieldsOf(file.getInterface(name) ?? file.getTypeAlias(name)?.getTypeNode(), seen);
  }
  if (!Node.isInterfaceDeclaration(type) && !Node.isTypeLiteral(type)) return undefined;
  const bases = Node.isInterfaceDeclaration(type) ? type.getExtends() : [];
  return Object.fromEntries([
    ...bases.flatMap((base) => Object.entries(fieldsOf(base, seen) ?? {})),
    ...type.getProperties().map((field): [string, string] => {
      const name = field.getNameNode();
      return [Node.isStringLiteral(name) ? name.getLiteralText() : name.getText(), descriptorOf(field)];
    }),
  ]);
}
