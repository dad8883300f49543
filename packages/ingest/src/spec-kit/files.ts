// Which of the paths in a task's sentence it writes.
import { isFile, wordsIn } from '../plans/paths.js';
import type { Task } from '../plans/plan.js';

const VERBS =
  'add|append to|create|delete|edit|extend|fix|generate|implement|modify|record|refactor|regenerate|remove|replace|rewrite|update|write';
const WRITES_NEXT = new RegExp(`\\b(${VERBS})( the| a| new)*( file)?$`, 'i');
const WRITES_AT_ALL = new RegExp(`(\\band|\\bthen|[,;]) (${VERBS})\\b`, 'i');
const ONLY_LOOKS =
  /^\W*(re-?run|run|verify|review|check|validate|confirm|read|inspect|audit|study|examine|analy[sz]e)\b/i;
const CITES_NEXT =
  /\b(per|see|from|like|using|uses?|against|via|for|of|with|by|cf\.?|ref|reference|according to|based on|similar to|same as|follow(s|ing)?|match(es|ing)?|mirror(s|ing)?|import(s|ing)?|call(s|ing)?|read(s|ing)?|cover(s|ing)|(as|defined|described|specified|documented|listed|shown|outlined|patterns?|examples?) (in|at))( the| existing)*$/i;
const REMOVES = /^\W*(remove|delete|drop|strip|move|extract)\b/i;
const DESIGN_DOCUMENT =
  /(^|\/)((spec|plan|research|data-model|quickstart|tasks|constitution|design)\.md$|contracts\/.*\.(md|ya?ml|json)$)/i;
const JOINS = /^(,|,? ?(and|&|\+))$/;

export function filesOf(sentence: string): Pick<Task, 'writes' | 'touches' | 'reads'> {
  const words = wordsIn(sentence);
  const namesDirectory = words.some(({ path }) => path.includes('/') && !isFile(path) && /^\w.*\/(.*\/|$)/.test(path));
  const onlyLooks = ONLY_LOOKS.test(sentence) && !WRITES_AT_ALL.test(sentence);
  const found = { writes: [] as string[], touches: [] as string[], reads: [] as string[] };
  let previous: { end: number; role: keyof typeof found } | undefined;
  for (const { path, start, end } of words.filter((word) => isFile(word.path))) {
    const lead = sentence
      .slice(Math.max(previous?.end ?? 0, start - 60), start)
      .replace(/[`*"':(]/g, '')
      .trim();
    const roleOf = (): keyof typeof found => {
      if (onlyLooks) return 'reads';
      if (WRITES_NEXT.test(lead)) return 'writes';
      if (previous && JOINS.test(lead)) return previous.role;
      if (DESIGN_DOCUMENT.test(path)) return 'reads';
      const isRemoval = /\bfrom$/i.test(lead) && REMOVES.test(sentence);
      if (CITES_NEXT.test(lead) && !isRemoval) return 'reads';
      return found.writes.length === 0 ? 'writes' : 'touches';
    };
    // A name may be given again in full.
    const short = found.writes.findIndex((written) => path.endsWith(`/${written}`));
    const role = short < 0 ? roleOf() : 'writes';
    if (short >= 0) found.writes.splice(short, 1);
    // A bare name beside a directory is a file in that directory, and no two such need be the same.
    found[role === 'writes' && namesDirectory && /^[^./][^/]*$/.test(path) ? 'touches' : role].push(path);
    previous = { end, role };
  }
  return { ...found, writes: found.writes.length > 0 ? [...new Set(found.writes)] : undefined };
}
