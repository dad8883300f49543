import type { Reader } from './draft.js';
import type { Format } from './formats.js';

/** A reader's parser is loaded only when a file needs it. */
const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  orchestration: () => import('./orchestration/read.js'),
  langgraph: () => import('./langgraph/read.js'),
  'claude-script': () => import('./claude-script/read.js'),
  'github-actions': () => import('./github-actions/read.js'),
  archon: () => import('./archon/read.js'),
  'graph-engineer': () => import('./graph-engineer/read.js'),
  factory: () => import('./factory/read.js'),
  'task-master': () => import('./task-master/read.js'),
  'spec-kit': () => import('./spec-kit/read.js'),
  'markdown-plan': () => import('./markdown-plan/read.js'),
};

export const readerOf = async (format: Format): Promise<Reader> => (await READERS[format]()).read;
