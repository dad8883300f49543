// Picks, from the helpers' source, what one file uses.
import { CALLING } from './source/calling.js';
import { FLOWING } from './source/flowing.js';
import { LOOPING } from './source/looping.js';
import { WIDTH } from './text.js';

/** A helper, or something that a helper does only if some step asks for it. */
export type Feature =
  | 'accept'
  | 'agent'
  | 'backoff'
  | 'checks'
  | 'command'
  | 'compose'
  | 'each'
  | 'edge'
  | 'essential'
  | 'excusable'
  | 'expects'
  | 'feedback'
  | 'gate'
  | 'gather'
  | 'halts'
  | 'interrupt'
  | 'join'
  | 'loop'
  | 'matches'
  | 'model'
  | 'noProgress'
  | 'onAnswer'
  | 'optional'
  | 'pass'
  | 'required'
  | 'retry'
  | 'returns'
  | 'slots'
  | 'stalls'
  | 'timeout'
  | 'uncounted'
  | 'when'
  | 'worktree'
  | 'call'
  | 'context'
  | 'options'
  | 'rules'
  | 'counts'
  | 'choices';

/** The first of each row follows from any of the others. */
const IMPLIED: Feature[][] = [
  ['command', 'checks'],
  ['feedback', 'pass', 'retry'],
  ['context', 'feedback', 'model', 'worktree', 'timeout', 'each', 'command'],
  ['options', 'context', 'returns', 'accept', 'slots'],
  ['counts', 'join', 'expects'],
  ['rules', 'counts', 'optional', 'halts'],
];

export function withImplied(used: ReadonlySet<Feature>): Set<string> {
  const all = new Set(used);
  // A route is judged on the instances that survive, so they must be told from those that do not.
  if (all.has('each') && all.has('when')) all.add('counts');
  for (const [feature, ...causes] of IMPLIED) if (feature && causes.some((cause) => all.has(cause))) all.add(feature);
  return all;
}

/**
 * In the source, «…» is kept only in TypeScript, and ‹feature: …› only with that feature, or with `!feature` only
 * without it. A line that ends in `?? feature` is kept on the same terms, and so is a paragraph that starts with one.
 */
export function trimmed(source: string, features: ReadonlySet<string>, isTyped: boolean): string {
  const wanted = (terms: string) =>
    terms.split(' ').every((term) => features.has(term.replace('!', '')) !== term.startsWith('!'));
  const text = source
    .replace(/^\?\? (.+)\n((?:.+\n)+)\n?/gm, (all, terms: string) =>
      wanted(terms) ? all.slice(all.indexOf('\n') + 1) : '',
    )
    .replace(/^(.*) \?\? ([!\w]+(?: [!\w]+)*)\n/gm, (_, line: string, terms: string) =>
      wanted(terms) ? `${line}\n` : '',
    )
    .replace(/‹([!\w ]+):([^›]*)›/g, (_, terms: string, part: string) => (wanted(terms) ? part : ''))
    .replace(/«([^»]*)»/g, isTyped ? '$1' : '');
  const onOneLine = (all: string, head: string, parameters: string, tail: string) => {
    const line = head + parameters.trim().replace(/\n +/g, ' ').slice(0, -1) + tail;
    return line.length <= WIDTH ? line : all;
  };
  return text
    .replace(/^(.*function .*\()\n((?: +.*,\n)+)(\).*)/gm, onOneLine)
    .replace(/ +$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export const helpersFor = (used: ReadonlySet<Feature>, isTyped: boolean) =>
  trimmed(FLOWING + LOOPING + CALLING, withImplied(used), isTyped);
