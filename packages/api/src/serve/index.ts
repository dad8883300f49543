export { type ProjectOptions, ServedProject } from './project.js';
export type { Refusal } from './refusal.js';
export type { Entry } from './tails.js';
export type { FileDrill, FileEntry, Heat, OpenFile, OpenWorkflow, RunSpec, ServedRun } from './views.js';
