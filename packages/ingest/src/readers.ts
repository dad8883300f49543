import type { Reader } from './draft.js';
import type { Format } from './formats.js';

/** A reader's parser is loaded only when a file needs it. */
const READERS: Partial<Record<Format, () => Promise<{ read: Reader }>>> = {
  // Scripts
  orchestration: () => import('./orchestration/read.js'),
  langgraph: () => import('./langgraph/read.js'),
  'claude-script': () => import('./claude-script/read.js'),
  // Data
  'github-actions': () => import('./github-actions/read.js'),
  archon: () => import('./archon/read.js'),
  'graph-engineer': () => import('./graph-engineer/read.js'),
  factory: () => import('./factory/read.js'),
  'task-master': () => import('./task-master/read.js'),
  // Prose
  'spec-kit': () => import('./spec-kit/read.js'),
  'markdown-plan': () => import('./markdown-plan/read.js'),
};

export async function readerOf(format: Format): Promise<Reader> {
  const load = READERS[format];
  if (!load) throw new Error(`'${format}' has no reader`);
  return (await load()).read;
}
