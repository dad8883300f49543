import { memoryPath } from '../memory.js';
import { archive, codeRunBy, planning, qaOf, research, studyOf } from './packages.js';
import { MEMORY, PROJECT_FILE } from './shapes.js';
import { workflowsOf } from './workflows.js';

export { CHECKS, type CodeStep, type ProjectCheck, type ReviewFinding } from './shapes.js';

/** What the library keeps in a repository. */
export const FILES = {
  project: PROJECT_FILE,
  notes: memoryPath('notes', MEMORY.notes),
  experiments: memoryPath('experiments', MEMORY.experiments),
  playbook: memoryPath('playbook', MEMORY.playbook),
};

/** The bundled workflows, and the packages that they share. `program` performs the steps that are code. */
export function library(program: readonly string[] = ['edgewise', 'workflow', 'step']) {
  const code = codeRunBy(program);
  return { workflows: workflowsOf(code), study: studyOf(code), research, planning, qa: qaOf(code), archive };
}
