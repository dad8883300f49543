import { proseLines } from '../plans/signs.js';

const NAME = String.raw`(task|unit) ?#?(\d{1,4}(?:\.\d{1,3})*[a-z]?)(?![a-z\d])(.*)`;

/** Each gives the word, the number and the rest. They expect single spaces. */
export const TASK_HEADING = new RegExp(String.raw`^ {0,3}#{2,4} (?:\[[ xp]\]|[^\p{L}\p{N}]){0,12}${NAME}`, 'isu');
export const TASK_ITEM = new RegExp(String.raw`^ {0,3}[-*+] \[[ x]\] \*\*${NAME}`, 'is');

const FILES = 'files?|archivos?|arquivos?|fichiers?|dateien|файлы?|文件|파일|ファイル';
/** Gives the label's other words, as in `Files to create`, and what follows it. */
export const FILES_LABEL = new RegExp(
  String.raw`^\s*(?:[-*+] )?(?:#{3,6} |\*\*|__|(?=\p{L}+ ?[:：]))(?:${FILES})(?:\(s\))?((?: [\p{L}/()]+){0,4}) ?(?:[:：] ?(?:\*\*|__)?|(?:\*\*|__) ?[:：]?|$)(.*)`,
  'isu',
);

export function isMarkdownPlan(text: string, discovered: boolean): boolean {
  if (!/(task|unit)\s{0,20}#?\d/i.test(text)) return false;
  const lines = proseLines(text, discovered).map((line) => line.replace(/\s+/g, ' ').trimEnd());
  const tasks = lines.filter((line) => TASK_HEADING.test(line) || TASK_ITEM.test(line)).length;
  return discovered ? tasks > 1 && lines.some((line) => FILES_LABEL.test(line)) : tasks > 0;
}
