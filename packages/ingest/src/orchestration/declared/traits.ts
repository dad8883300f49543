// The doc comment of a declared step: `label — trait, trait. Runs once per item, capped at 5.`
import type { Step, StepKind } from '@edgewise/core';

const KINDS: readonly StepKind[] = ['goal', 'split', 'worker', 'verifier', 'reduce', 'synthesize', 'gate'];
const FAN_OUT = /\bRuns once per (\S+?)(?:, capped at ([1-9]\d{0,8}))?\.?(?: |$)/;

function traitOf(text: string): Partial<Step> | undefined {
  const [word = '', ...rest] = text.split(' ');
  const lower = text.toLowerCase();
  const kind = KINDS.find((known) => known === lower);
  if (kind) return { kind };
  if (lower === 'plain code') return { model: null };
  if (lower === 'fresh context') return { freshContext: true };
  if (lower === 'isolated worktree') return { worktree: true };
  const tier = /^model: ?(cheap|strong)$/.exec(lower)?.[1];
  if (tier) return { model: tier === 'cheap' ? 'cheap' : 'strong' };
  if (/^expects \d{1,9}$/.test(lower)) return { expects: Number(rest[0]) };
  const list = word.toLowerCase();
  return (list === 'writes' || list === 'uses') && rest.length > 0 ? { [list]: rest } : undefined;
}

/** `unknown` has the entries of a list of traits that are none. A comment with no trait at all is only prose. */
export function readTraits(comment: string): { traits: Partial<Step>; unknown: string[] } {
  const text = comment.replace(/\s+/g, ' ').trim();
  const fanned = FAN_OUT.exec(text);
  const head = text.slice(0, fanned?.index).trim().replace(/\.$/, '');
  const fanOut = fanned?.[1] ? { over: fanned[1], cap: fanned[2] ? Number(fanned[2]) : undefined } : undefined;
  const dash = head.lastIndexOf('—');
  const entries =
    dash < 0
      ? []
      : head
          .slice(dash + 1)
          .split(/,(?![^ {]*\})/)
          .map((entry) => entry.trim());
  const found = entries.flatMap((entry) => traitOf(entry) ?? []);
  const label = (found.length > 0 ? head.slice(0, dash).trim() : head) || undefined;
  return {
    traits: found.reduce((all, trait) => Object.assign(all, trait), { label, fanOut }),
    unknown: found.length > 0 ? entries.filter((entry) => entry && !traitOf(entry)) : [],
  };
}
