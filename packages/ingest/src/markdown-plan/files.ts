// A task's Files list.
import type { Span } from '../plans/markdown.js';
import { cleanPath, filesIn, isFile } from '../plans/paths.js';
import { FILES_LABEL } from './recognise.js';

type Verb = 'create' | 'read' | 'change';

export interface Entry {
  verb: Verb;
  paths: string[];
  line: number;
}

const BULLET = /^(\s*)(?:[-*+]|\d+[.)]) (.*)/s;
const READS =
  /^(read|inspect|keep|reference|ref|see|review|check|verify|run|reuse|use|unchanged|do not|no changes?|none)\b/i;
const CHANGES =
  /\b(modify|update|edit|change|delete|remove|rename|move|tests?|add|replace|rewrite|extend|(re)?generate)\b/i;

/** From the words before the first path. One that is not known counts as a change. */
function verbOf(text: string): Verb | undefined {
  const [lead = ''] = text.replace(/^[\s*_]*(to )?/i, '').split(/[`:：]/);
  const changes = CHANGES.test(lead) && !/^(do not|no )/i.test(lead);
  if (/^(create|new)\b/i.test(lead)) return changes ? 'change' : 'create';
  return changes ? 'change' : READS.test(lead) ? 'read' : undefined;
}

function pathsOf(text: string): string[] {
  // What is in brackets, or after a dash, is a remark.
  const pieces = text.match(/`[^`]*`|\s\((?:`[^`]*`|[^()`])*\)|\s[-–—]{1,2}\s|[^`\s]+/g) ?? [];
  const paths: string[] = [];
  const isQuoted = pieces.some((piece) => piece.startsWith('`'));
  for (const piece of pieces) {
    if (/^\s[-–—]/.test(piece) && paths.length > 0) break;
    if (!isQuoted && !/^\s/.test(piece)) paths.push(...filesIn(piece).map(({ path }) => path));
    if (!piece.startsWith('`')) continue;
    const path = cleanPath(piece.slice(1, -1));
    const isPath = isFile(path) ? !/^[\w.-]+ /.test(path) : /^[^\s(]*\/\S*$/.test(path);
    const isPlainName = paths.length === 0 && /^\.?[\w-]+\.\w+$|^\.\w+$|^[A-Z]\w*file$/.test(path);
    if ((isPath || isPlainName) && path.length <= 300) paths.push(path);
  }
  return paths;
}

/** An entry that says it changes something, and names no path, has none. Undefined if there is no list. */
export function entriesIn(prose: string[], { start, end }: Span): Entry[] | undefined {
  let entries: Entry[] | undefined;
  /** The label and the bullets that the next line may be under. */
  let above: { indent: number; verb?: Verb; hasPath: boolean }[] = [];
  for (let line = start; line < end; line++) {
    const text = prose[line] ?? '';
    const add = (words: string, inherited: Verb | undefined) => {
      let verb = inherited;
      let hasPath = false;
      for (const clause of words.split(/; (?=[\p{L}*]+:?\** `)|, (?=\p{L}+:? `)/u)) {
        const [own, paths] = [verbOf(clause), pathsOf(clause)];
        verb = own ?? verb;
        const isUnread =
          own && own !== 'read' && !hasPath && /^[^:]*:\W*\w/.test(clause) && !/: ?\W*(none|n\/a)|`\w+ /i.test(clause);
        if (paths.length > 0 || isUnread) entries?.push({ verb: verb ?? 'change', paths, line });
        hasPath ||= paths.length > 0;
      }
      return { verb, hasPath };
    };
    const [label, [, indent, item]] = [FILES_LABEL.exec(text), BULLET.exec(text) ?? []];
    if (label) {
      entries ??= [];
      const { verb } = add(label[2] ?? '', verbOf(label[1] ?? ''));
      above = [{ indent: indent?.length ?? -1, verb, hasPath: false }];
    } else if (indent !== undefined && item !== undefined && !/^\[[ x]\] (?!\W*\w+:\W* `|`)|^\W*step \d/i.test(item)) {
      above = above.filter((outer) => outer.indent < indent.length);
      const parent = above.at(-1);
      if (parent && !parent.hasPath)
        above.push({ indent: indent.length, ...add(item.replace(/^\[.\] /, ''), parent.verb) });
    } else if (above.length > 0 && item === undefined && /^\s*`|^\s*\w+: `/.test(text)) add(text, above.at(-1)?.verb);
    else if (text.trim() !== '' && !(item === undefined && above.length > 1 && /^\s+[^\s*]/.test(text))) above = [];
  }
  return entries;
}
