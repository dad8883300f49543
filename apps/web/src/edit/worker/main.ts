import { expose } from 'comlink';
import { completionsAt } from './complete';
import { analyse, drillOne, exportAs, previewRepair } from './jobs';

const jobs = { analyse, previewRepair, drillOne, exportAs, completionsAt };
export type Jobs = typeof jobs;

expose(jobs);
