// From what the user typed to one workflow, one directory and one focus.
import fs from 'node:fs';
import path from 'node:path';
import { skillName } from '@edgewise/codegen';
import { InputError } from '@edgewise/core';
import { cwdOf, type Where } from '../run/project.js';
import { catalogue, entryNamed } from './catalogue.js';
import { pick, stateOfProject, type Wishes } from './state.js';

export interface Request extends Wishes, Pick<Where, 'cwd'> {
  /** A workflow's name, an idea of several words, or a name and then an idea. */
  words: readonly string[];
  project?: string;
}

export interface Choice {
  name: string;
  /** Why it was picked, if it was not named. */
  because?: string;
  dir: string;
  /** The repository is still to be made. */
  isNew: boolean;
  /** As typed: an issue is not yet read. */
  focus?: string;
}

const NEEDS_FOCUS = ['build', 'design', 'refine'];

const isVacant = (dir: string) => !fs.existsSync(dir) || fs.readdirSync(dir).length === 0;

export async function choose(request: Request): Promise<Choice> {
  const { words, project, refine } = request;
  const [first, second, extra] = words;
  if (extra !== undefined) throw new InputError("put the idea in quotes, as in: edgewise workflow run 'a weather CLI'");
  const [named, idea] = second === undefined && /\s/.test(first ?? '') ? [undefined, first] : [first, second];
  const [focus, rival] = [idea, request.focus, refine].filter((text) => text !== undefined);
  if (rival !== undefined) throw new InputError('an idea, --focus and --refine each say what to do, so give only one');
  if (refine !== undefined && named !== undefined && named !== 'refine')
    throw new InputError(`--refine runs the workflow refine. To direct ${named}, use --focus`);

  const here = path.resolve(cwdOf(request), project ?? '.');
  const state = await stateOfProject(here);
  const picked = named === undefined ? pick(state, { ...request, focus }) : undefined;
  const { name, file } = entryNamed(catalogue(here), picked?.workflow ?? named ?? '');
  if (file === undefined && NEEDS_FOCUS.includes(name) && !focus?.trim())
    throw new InputError(`${name} needs to be told what to make, as in: edgewise workflow run ${name} 'what you want'`);
  const choice = { name, because: picked?.because, focus };
  if (state !== 'no_repository' || (file !== undefined && fs.existsSync(here)))
    return { ...choice, dir: here, isNew: false };

  const builds = name === 'build' || name === 'design';
  const dir =
    builds && project === undefined && !isVacant(here) ? path.join(here, skillName(focus?.slice(0, 40) ?? '')) : here;
  if (builds && isVacant(dir)) return { ...choice, dir, isNew: true };
  if (dir !== here) throw new InputError(`${dir} is there already. Name it, or a new directory, with --project`);
  throw new InputError(
    fs.existsSync(dir)
      ? `${dir} is not in a git repository. Make it one with: git init && git add . && git commit -m start`
      : `there is no directory ${dir}. Check --project`,
  );
}
