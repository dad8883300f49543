// How a project stands, and the workflow that this calls for.
import fs from 'node:fs';
import { InputError } from '@edgewise/core';
import { GitError, gitIn } from '@edgewise/workers/git';
import { readProjectFile } from './project-file.js';

export type ProjectState = 'no_repository' | 'empty' | 'undiscovered' | 'unreviewed' | 'ready' | 'has_metric';

export const STATES: Record<ProjectState, { workflow: string; because: string }> = {
  no_repository: { workflow: 'build', because: 'there is no repository' },
  empty: { workflow: 'build', because: 'the repository is empty' },
  undiscovered: { workflow: 'discover', because: "the project's checks are not recorded" },
  unreviewed: { workflow: 'review', because: 'the recorded checks are not reviewed' },
  ready: { workflow: 'improve', because: "the project's checks are recorded and reviewed" },
  has_metric: { workflow: 'research', because: 'the project has a metric' },
};

export async function stateOfProject(dir: string): Promise<ProjectState> {
  if (!fs.existsSync(dir)) return 'no_repository';
  if (!fs.statSync(dir).isDirectory()) throw new InputError(`${dir} is not a directory, so it cannot be a project`);
  try {
    if ((await gitIn(dir)(['ls-files', ':/'], { env: { LC_ALL: 'C' } })) === '') return 'empty';
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (error.message.includes('not a git repository')) return 'no_repository';
    throw new InputError(error.message);
  }
  const project = readProjectFile(dir);
  if (!project?.checks?.length) return project?.metric ? 'has_metric' : 'undiscovered';
  if (!project.reviewed) return 'unreviewed';
  return project.metric ? 'has_metric' : 'ready';
}

export interface Wishes {
  refine?: string;
  focus?: string;
  interactive?: boolean;
  loop?: boolean;
}

export function pick(
  state: ProjectState,
  { refine, focus, interactive, loop }: Wishes,
): { workflow: string; because: string } {
  const usual = STATES[state];
  if (refine !== undefined) return { workflow: 'refine', because: 'you asked for a refinement' };
  if (usual.workflow === 'build') return interactive ? { ...usual, workflow: 'design' } : usual;
  // Setting up would ignore a focus, and a loop would set up for ever, since nothing merges its result.
  const skipsSetUp = (focus !== undefined || loop) && (state === 'undiscovered' || state === 'unreviewed');
  return skipsSetUp ? { workflow: 'improve', because: loop ? 'it is to repeat' : 'you gave a focus' } : usual;
}
