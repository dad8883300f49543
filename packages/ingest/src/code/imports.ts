// Follows a name to its declaration, across files. TypeScript's own resolver finds them, through `readFile` alone.
import path from 'node:path';
import { InputError, type Place } from '@edgewise/core';
import { type PlainText, plainText } from '@edgewise/core/reading';
import { Node, type SourceFile, SyntaxKind, ts } from 'ts-morph';
import type { ReadOptions } from '../draft.js';
import { parseCode, placeOf } from './parse.js';

/** A name from a package, or from a file that could not be read. A whole module is named `*`. */
export interface Foreign {
  module: string;
  name: string;
}

/** A declaration; the expression of an `export default`; or a file, for `import * as`. Undefined for a global. */
export type Origin = Node | Foreign | undefined;

/** Beyond this, an import counts as unreadable. */
const MOST_FILES = 300;

export class Modules {
  private readonly texts = new Map<string, string | undefined>();
  private readonly files = new Map<string, SourceFile | undefined>();
  private readonly sources = new Map<SourceFile, PlainText>();
  private readonly settings = new Map<string, ts.CompilerOptions>();
  private readonly resolved = new Map<string, string | undefined>();
  private readonly host: ts.ParseConfigHost;

  /** `main` is `source`, parsed. */
  constructor(
    main: SourceFile,
    private readonly source: PlainText,
    { readFile }: ReadOptions,
  ) {
    this.files.set(path.resolve(source.file), main);
    this.sources.set(main, source);
    const read = (file: string) => {
      if (!this.texts.has(file)) this.texts.set(file, file.includes('/node_modules/') ? undefined : readFile?.(file));
      return this.texts.get(file);
    };
    this.host = {
      readFile: read,
      fileExists: (file) => read(file) !== undefined,
      readDirectory: () => [],
      useCaseSensitiveFileNames: true,
    };
  }

  placeOf(node: Node): Place {
    return placeOf(node, this.sourceOf(node));
  }

  /** Where an identifier's value is declared, past any imports and barrel files. */
  originOf(identifier: Node, seen = new Set<string>()): Origin {
    const parent = identifier.getParent();
    const symbol = Node.isShorthandPropertyAssignment(parent) ? parent.getValueSymbol() : identifier.getSymbol();
    return this.pastImport(valueAmong(symbol?.getDeclarations()), seen);
  }

  /** What a file exports under a name. */
  exportOf(file: SourceFile, name: string, seen = new Set<string>()): Origin {
    const key = `${this.sourceOf(file).file}\0${name}`;
    if (seen.has(key) || seen.size > MOST_FILES) return undefined;
    seen.add(key);
    const own = valueAmong(file.getSymbol()?.getExport(name)?.getDeclarations());
    if (own) return this.pastImport(own, seen);
    for (const barrel of file.getExportDeclarations()) {
      if (barrel.compilerNode.exportClause) continue;
      const inner = this.load(file, barrel.getModuleSpecifierValue() ?? '');
      const found = inner && this.exportOf(inner, name, seen);
      if (found) return found;
    }
    return undefined;
  }

  private pastImport(declaration: Node | undefined, seen: Set<string>): Origin {
    if (Node.isExportAssignment(declaration)) {
      const value = declaration.getExpression();
      return Node.isIdentifier(value) ? this.originOf(value, seen) : value;
    }
    const name = declaration && importedName(declaration);
    if (!declaration || name === undefined) return declaration;
    const statement =
      declaration.getFirstAncestorByKind(SyntaxKind.ImportDeclaration) ??
      declaration.getFirstAncestorByKind(SyntaxKind.ExportDeclaration);
    const specifier = statement?.compilerNode.moduleSpecifier;
    if (!specifier || !ts.isStringLiteral(specifier)) {
      const local = valueAmong(declaration.getSourceFile().getLocal(name)?.getDeclarations());
      return local === declaration ? undefined : this.pastImport(local, seen);
    }
    const file = this.load(declaration.getSourceFile(), specifier.text);
    return (file && (name === '*' ? file : this.exportOf(file, name, seen))) ?? { module: specifier.text, name };
  }

  private sourceOf(node: Node): PlainText {
    return this.sources.get(node.getSourceFile()) ?? this.source;
  }

  private load(importer: SourceFile, specifier: string): SourceFile | undefined {
    const from = path.resolve(this.sourceOf(importer).file);
    const key = `${path.dirname(from)}\0${specifier}`;
    if (!this.resolved.has(key)) {
      const found = ts.resolveModuleName(specifier, from, this.settingsIn(path.dirname(from)), this.host);
      this.resolved.set(key, found.resolvedModule?.resolvedFileName);
    }
    const file = this.resolved.get(key);
    if (file === undefined) return undefined;
    if (!this.files.has(file) && this.files.size < MOST_FILES) this.files.set(file, this.parse(file));
    return this.files.get(file);
  }

  private parse(file: string): SourceFile | undefined {
    const shown = path.isAbsolute(this.source.file) ? file : path.relative('', file);
    try {
      const source = plainText(this.host.readFile(file) ?? '', shown);
      const parsed = parseCode(source);
      this.sources.set(parsed, source);
      return parsed;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Only the path aliases of the nearest tsconfig count: the most lenient resolution finds what any other would. */
  private settingsIn(dir: string): ts.CompilerOptions {
    const known = this.settings.get(dir);
    if (known) return known;
    const exists = (file: string) => this.host.fileExists(file);
    const file = ts.findConfigFile(dir, exists) ?? ts.findConfigFile(dir, exists, 'jsconfig.json');
    const config = file && ts.readJsonConfigFile(file, (name) => this.host.readFile(name));
    const written = config && ts.parseJsonSourceFileConfigFileContent(config, this.host, path.dirname(file), {}, file);
    const settings = {
      ...(written ? written.options : {}),
      allowJs: true,
      traceResolution: false,
      module: ts.ModuleKind.Preserve,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    };
    this.settings.set(dir, settings);
    return settings;
  }
}

/** A name can also have a type, or a function's overloads, among its declarations. */
function valueAmong(declarations: Node[] = []): Node | undefined {
  return declarations.findLast((node) => !Node.isTypeAliasDeclaration(node) && !Node.isInterfaceDeclaration(node));
}

function importedName(declaration: Node): string | undefined {
  if (Node.isImportSpecifier(declaration) || Node.isExportSpecifier(declaration))
    return (declaration.compilerNode.propertyName ?? declaration.compilerNode.name).text;
  if (Node.isImportClause(declaration)) return 'default';
  return Node.isNamespaceImport(declaration) || Node.isNamespaceExport(declaration) ? '*' : undefined;
}
