// Tells formats apart by their text. This runs on every file of a repository, so it loads no parser.
import { isOrchestration } from './orchestration/recognise.js';

import { recognise as archon } from './archon/recognise.js';
import { isClaudeScript } from './claude-script/recognise.js';
import { recognise as githubActions } from './github-actions/recognise.js';
import { isLangGraph } from './langgraph/recognise.js';
import { isFactory } from './factory/recognise.js';
import { isGraphEngineer } from './graph-engineer/recognise.js';
import { isMarkdownPlan } from './markdown-plan/recognise.js';
import { isSpecKit } from './spec-kit/recognise.js';
import { isTaskMaster } from './task-master/recognise.js';

export type Format =
  | 'claude-script'
  | 'langgraph'
  | 'orchestration'
  | 'github-actions'
  | 'archon'
  | 'graph-engineer'
  | 'factory'
  | 'task-master'
  | 'spec-kit'
  | 'markdown-plan';

/** `discovered` is true for a file that nobody named, which needs stronger signs. */
type Recognises = (text: string, discovered: boolean) => boolean;

/** The first that recognises a text reads it. Each has a reader in `readers.ts`. */
const FORMATS: readonly (readonly [Format, Recognises])[] = [
  // Scripts
  ['claude-script', isClaudeScript],
  ['langgraph', isLangGraph],
  ['orchestration', isOrchestration],
  // Data
  ['github-actions', githubActions],
  ['archon', archon],
  ['graph-engineer', isGraphEngineer],
  ['factory', isFactory],
  ['task-master', isTaskMaster],
  // Prose
  ['spec-kit', isSpecKit],
  ['markdown-plan', isMarkdownPlan],
];

/** Undefined for a spec of our own, and for anything else. */
export function formatOf(text: string, { discovered = false } = {}): Format | undefined {
  return FORMATS.find(([, recognises]) => recognises(text, discovered))?.[0];
}
