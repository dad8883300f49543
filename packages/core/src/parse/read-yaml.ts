import { Composer, type CST, type Document, isScalar, Lexer, Parser } from 'yaml';
import { LIMITS } from '../limits.js';

/** Stops reading with a message about a place in the text. */
export type Refuse = (offset: number, message: string) => never;

export const TOO_MANY_STEPS = `a spec may have at most ${LIMITS.steps} steps`;

const SCALAR_MARK = '\x1f';
const OPENS_A_VALUE = new Set([SCALAR_MARK, '"', "'", '[', '{', '*', '-', '?']);

/** Parses one YAML or JSON document. Limits are checked while reading, so a huge input is never built in full. */
export function readYaml(text: string, onNewLine: (offset: number) => void, refuse: Refuse): Document.Parsed {
  const parser = new Parser(onNewLine);
  function* tokens(): Generator<CST.Token> {
    let values = 0;
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === 'error') return;
      }
      if (!OPENS_A_VALUE.has(lexeme.charAt(0))) continue;
      const { stack, offset } = parser;
      if (++values > LIMITS.yamlValues) refuse(offset, `a spec may hold at most ${LIMITS.yamlValues} values`);
      if (stack.length > LIMITS.yamlDepth) refuse(offset, `a spec may nest at most ${LIMITS.yamlDepth} levels deep`);
      if (isPastStepLimit(stack)) refuse(offset, TOO_MANY_STEPS);
    }
    yield* parser.end();
  }

  // The library compares every key with every other to find repeats; `toData` does that in one pass.
  const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false });
  let first: Document.Parsed | undefined;
  for (const document of composer.compose(tokens(), true, text.length)) {
    const [error] = [...document.errors, ...document.warnings];
    if (error) refuse(error.pos[0], `not valid YAML: ${error.message}`);
    const { contents } = document;
    if (contents === null || (isScalar(contents) && contents.value === null)) continue;
    if (first) refuse(document.range[0], 'the file holds more than one YAML document; a spec is one');
    first = document;
  }
  return first ?? refuse(0, 'the file is empty; a spec needs a name and a list of nodes');
}

function isPastStepLimit([, top, list]: CST.Token[]): boolean {
  // One item of slack: a trailing comment or comma opens an item that stays empty.
  if (!list || !('items' in list) || list.items.length <= LIMITS.steps + 1) return false;
  const key = top && 'items' in top ? top.items.at(-1)?.key : undefined;
  return !!key && 'source' in key && /^["']?nodes["']?$/.test(key.source);
}
