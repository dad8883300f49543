// Task Master's JSON, with the place of each value.
import { InputError, isList, isRecord, type Place, type SpecPath } from '@edgewise/core';
import { type PlainText, type ReadSource, readSource } from '@edgewise/core/reading';
import { checkTaskCount, type Dependency, type Task } from '../plans/plan.js';

export interface Entry {
  /** As written, but always a string. */
  id: string;
  at: Place;
  title: string;
  /** Its description, details and test strategy. */
  body: string[];
  state: Task['state'];
  dependsOn: Dependency[];
  subtasks: Entry[];
}

const membersOf = (value: unknown) => (isRecord(value) ? value : {});
const textOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '');

function stateOf(status: string): Task['state'] {
  if (/^(done|completed?|review)$/i.test(status)) return 'done';
  return /^(deferred|cancell?ed|blocked)$/i.test(status) ? 'held' : 'open';
}

function entriesOf(list: unknown, listPath: SpecPath, json: ReadSource): Entry[] {
  const { source, spellingAt } = json;
  const refusal = (path: SpecPath, message: string) => new InputError([{ ...source.locate(path), message }]);
  const itemsOf = (value: unknown, path: SpecPath) => {
    const items = value ?? [];
    if (!isList(items)) throw refusal(path, `${path.at(-1)} must be a list`);
    return items;
  };
  const idOf = (value: unknown, path: SpecPath) => {
    // The number 3.10 would lose its last digit.
    const id = typeof value === 'number' ? spellingAt(path) : textOf(value);
    if (!id) throw refusal(path, "a task's id must be a number or a string");
    return id.replace(/^0+(?=\d)|\.0$/g, '');
  };
  return itemsOf(list, listPath).map((item, index) => {
    const path = [...listPath, index];
    const at = source.locate(path);
    checkTaskCount(index + 1, at);
    const { id, title, description, details, testStrategy, status, dependencies, subtasks } = membersOf(item);
    const test = textOf(testStrategy);
    return {
      id: idOf(id, [...path, 'id']),
      at,
      title: textOf(title),
      body: [textOf(description), textOf(details), test && `How to test it: ${test}`].filter(Boolean),
      state: stateOf(textOf(status)),
      dependsOn: itemsOf(dependencies, [...path, 'dependencies']).map((needed, place) => ({
        id: idOf(needed, [...path, 'dependencies', place]),
        at: source.locate([...path, 'dependencies', place]),
      })),
      subtasks: listPath.at(-1) === 'tasks' ? entriesOf(subtasks, [...path, 'subtasks'], json) : [],
    };
  });
}

/** The spec's parser, which reads JSON as the YAML that it also is. */
function readJson(text: string, file: string): ReadSource {
  try {
    return readSource(text, file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((it) => ({ ...it, message: it.message.replace('valid YAML', 'valid JSON') })),
    );
  }
}

/** The tags, `master` first. A file from before there were tags has only that one. */
export function tagsOf({ text, file }: PlainText): { name: string; description: string; entries: Entry[] }[] {
  const json = readJson(text, file);
  const root = membersOf(json.data);
  const under = (parent: unknown, path: SpecPath) =>
    Object.entries(membersOf(parent)).map(([name, tag]) => ({ name, tag: membersOf(tag), path: [...path, name] }));
  const tags = isList(root.tasks)
    ? [{ name: 'master', tag: root, path: [] }]
    : [...under(root, []), ...under(root.tags, ['tags'])];
  return tags
    .filter(({ tag }) => isList(tag.tasks))
    .sort((a, b) => Number(b.name === 'master') - Number(a.name === 'master'))
    .map(({ name, tag, path }) => ({
      name,
      description: textOf(membersOf(tag.metadata).description),
      entries: entriesOf(tag.tasks, [...path, 'tasks'], json),
    }));
}
