export type { FileDrill, FileEntry, Heat, OpenFile, OpenWorkflow, RunSpec, ServedRun } from './views.js';
