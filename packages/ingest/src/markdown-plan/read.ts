import type { Note, Reader } from '../draft.js';
import { draftsOf } from '../plans/draft.js';
import { type Outline, outlineOf, type Span, shortened, surroundingsOf, textOf } from '../plans/markdown.js';
import { filesIn } from '../plans/paths.js';
import { checkTaskCount, type Dependency, type Task } from '../plans/plan.js';
import { referencesIn } from '../plans/references.js';
import { entriesIn } from './files.js';
import { namesOf } from './names.js';
import { TASK_HEADING, TASK_ITEM } from './recognise.js';

const NUMBER = /(?:\b(?:tasks?|units?) ?#?|\b[TU]|(?<![\w.]))(\d{1,4}(?:\.\d{1,3})*[a-z]?)\b/gi;
const LIST = String.raw`(?:(?:(?:tasks?|units?) ?|[TU])?#?\d{1,4}(?:\.\d{1,3})*[a-z]?\b(?:[ ,;&+/~–—-]|and|to|through)*)+`;
const MENTION = new RegExp(String.raw`\b(?:task|unit)s? ?${LIST}`, 'gi');
/** Only a list at its start counts: the rest of the line is prose. */
const DEPENDS = new RegExp(String.raw`^[\s>+-]*(?:depends(?: on)?|dependencies|blocked by) ?: ?(${LIST})(.?)`, 'i');
const DONE_TITLE =
  /^[\s#*+-]*(\[x\]|✅|~~)|\d[:.]? (\[x\]|✅|~~)|(\[x\]|✅( done| completed?)?|[([](done|completed?)[)\]]| [-–—] (done|completed?))[ *]*$/i;
const DONE_STATUS = /^\W*status\W+(done|completed?)\W*(\(.*)?$/i;
const OUTSIDE = /^([/~$]|\.\.\/|[A-Za-z]:)|<|(^|\/)(\.\.\.|…)\/|YYYY|XXX/;

interface Section extends Span {
  id: string;
  word: string;
  title: string;
}

/** A task within a task is part of it. */
function sectionsOf({ headings, items, prose, lines, placeOf }: Outline): Section[] {
  const sections: Section[] = [];
  const add = ({ start, end }: Span, [, word = '', number = '', rest = '']: string[]) => {
    const title = `${word} ${number}${rest}`;
    sections.push({ start, end, title, word: word.toLowerCase(), id: `${word}-${number}`.toLowerCase() });
    checkTaskCount(sections.length, placeOf(start));
  };
  let open: number | undefined;
  for (const { start, level } of headings) {
    if (open !== undefined && level > open) continue;
    const last = sections.at(-1);
    if (last && open !== undefined) last.end = start;
    const match = TASK_HEADING.exec(prose[start] ?? '');
    open = match ? level : undefined;
    if (match) add({ start, end: lines.length }, match);
  }
  if (sections.length > 0) return sections;

  for (const { start } of items) {
    const match = TASK_ITEM.exec(prose[start] ?? '');
    if (!match) continue;
    const last = sections.at(-1);
    if (last) last.end = Math.min(last.end, start);
    add({ start, end: headings.find((heading) => heading.start > start)?.start ?? lines.length }, match);
  }
  return sections;
}

function isDone([first = '', ...rest]: string[]): boolean {
  const boxes = rest.flatMap((line) => /^\s*(?:[-*+]|\d+[.)]) \[([ x])\]/i.exec(line)?.[1] ?? []);
  return (
    DONE_TITLE.test(first) || rest.some((line) => DONE_STATUS.test(line)) || (boxes.length > 0 && !boxes.includes(' '))
  );
}

function filesOf(outline: Outline, section: Section, notes: Note[]): Pick<Task, 'writes' | 'creates' | 'reads'> {
  const entries = entriesIn(outline.prose, section)?.filter(({ verb }) => verb !== 'read') ?? [];
  const unread = entries.find(({ paths }) => paths.length === 0 || paths.some((path) => OUTSIDE.test(path)));
  if (unread) {
    const message = `this names no path in the repository, so ${section.id} runs alone and may change any file`;
    notes.push({ ...outline.placeOf(unread.line), message });
  }
  if (unread || entries.length === 0) return {};
  const pathsIn = (text: string) => filesIn(text).map(({ path }) => path);
  const staged = outline.lines
    .slice(section.start, section.end)
    .flatMap((line) => pathsIn(/\bgit add ([^&;`]*)/.exec(line)?.[1] ?? ''))
    .filter((path) => !OUTSIDE.test(path));
  return {
    writes: [...new Set([...entries.flatMap(({ paths }) => paths), ...staged])],
    creates: entries.flatMap(({ verb, paths }) => (verb === 'create' ? paths : [])),
    reads: [...new Set(pathsIn(textOf(outline.prose, section)))],
  };
}

/** A fence inside a fence closes it early, and the next one then swallows what follows. */
function swallowed({ lines, prose, placeOf }: Outline, sections: Section[]): Note[] {
  const ids = new Set(sections.map(({ id }) => id));
  return lines.flatMap((line, index) => {
    const [, word, number] = (prose[index] === '' && TASK_HEADING.exec(line.slice(0, 200))) || [];
    const idOf = (offset: number) => `${word}-${Number(number) + offset}`.toLowerCase();
    if (ids.has(idOf(0)) || !ids.has(idOf(-1))) return [];
    const message = `${word} ${number} is inside a code fence or a comment, so it is no task. If it is meant as one, close that above it`;
    return { ...placeOf(index), message };
  });
}

export const read: Reader = (source, options) => {
  const outline = outlineOf(source);
  const sections = sectionsOf(outline);
  const { around, preamble } = surroundingsOf(outline, sections);
  const ids = sections.map(({ id }) => id);
  const notes = swallowed(outline, sections);

  let group = 0;
  const tasks = sections.map((section, index): Task => {
    const { id, word, title, start, end } = section;
    const prose = outline.prose.slice(start, end);
    const text = textOf(outline.lines, section);
    const idsIn = (list: string) => referencesIn(list, NUMBER, (number) => `${word}-${number.toLowerCase()}`, ids);
    const dependsOn = prose.flatMap((line, offset): Dependency[] => {
      const [, list = '', next = ''] = DEPENDS.exec(line.replace(/\*|__|`| ?\([^()]*\)/g, '')) ?? [];
      // `2 new packages` and `Task 3 of the API plan` name no task here.
      const needed = idsIn(list).filter((other) => ids.includes(other) || !/\p{L}/u.test(next));
      return needed.map((other) => ({ id: other, at: outline.placeOf(start + offset) }));
    });
    const files = filesOf(outline, section, notes);
    const isParallel = /\[P\]/i.test(prose[0] ?? '');
    if (!isParallel || around[index]?.at(-1) !== around[index - 1]?.at(-1)) group++;
    return {
      id,
      at: outline.placeOf(start),
      title: shortened(title),
      text: [...(around[index] ?? []).map(({ intro }) => intro), text].join('\n\n'),
      state: isDone(prose) ? 'done' : 'open',
      dependsOn,
      mentions: prose.flatMap((line) => Array.from(line.matchAll(MENTION), ([list]) => idsIn(list)).flat()),
      ...files,
      ...namesOf(text, prose.join('\n'), files.writes),
      group: isParallel ? group : undefined,
    };
  });
  const name = shortened(outline.title ?? '') || 'plan';
  return draftsOf({ name, preamble, tasks, isOrdered: true, listsFiles: true, findings: [], notes }, options);
};
