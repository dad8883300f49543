// Progress and the receipt are one report: a receipt is the report of a run that passed its review.
import type { Usage } from '@edgewise/trace';
import { ALLOCATIONS, type Allocation } from './budget.js';
import { type Choice, choicesOf } from './choices.js';
import { type Next, nextOf } from './table.js';
import type { Checkpoint, State, Supervision } from './types.js';

export interface SupervisedReport extends Pick<Supervision, 'runId' | 'revision' | 'reviews' | 'efforts' | 'history'> {
  state: State;
  /** Why it is paused, blocked or interrupted. */
  reason?: string;
  /** What a repair would be told. */
  feedback?: string;
  /** Absent once the run has ended. */
  next?: Next;
  /** What a person might do instead. */
  choices: Choice[];
  /** The last is the current one. */
  checkpoints: Pick<
    Checkpoint,
    'plan' | 'approval' | 'base' | 'attempts' | 'change' | 'verifications' | 'waivers' | 'seal'
  >[];
  budget: Record<Allocation, { allowed: number; spent: number }>;
  /** Null unless every agent reported it. */
  usage: Record<'inputTokens' | 'outputTokens' | 'costUsd', number | null>;
  warnings: string[];
  /** Once finalised: the command that brings the work into the current branch. */
  merge?: string[];
}

function* warningsOf(checkpoints: Checkpoint[]): Generator<string> {
  if (checkpoints[0]?.plan.assurance === 'prototype') yield 'Prototype assurance is no verification for production.';
  for (const [at, { verifications }] of checkpoints.entries()) {
    const { checks = [], testsOnBase } = verifications.at(-1) ?? {};
    if (checks.some(({ waived }) => waived)) yield `Checkpoint ${at + 1} has a failing check that was waived.`;
    if (testsOnBase?.result === 'pass') yield `The changed tests of checkpoint ${at + 1} also pass without its change.`;
  }
}

export function reportOf(run: Supervision, state: State): SupervisedReport {
  const { runId, revision, reviews, efforts, history, merge } = run;
  const all = [...run.sealed, run.current];
  const attempts = [...all.flatMap((checkpoint) => checkpoint.attempts), ...reviews];
  const total = (field: keyof SupervisedReport['usage'] & keyof Usage) =>
    attempts.length > 0 && attempts.every(({ usage }) => usage?.[field] !== undefined)
      ? attempts.reduce((sum, { usage }) => sum + (usage?.[field] ?? 0), 0)
      : null;
  const budget = ALLOCATIONS.map((name) => [name, { allowed: run.allowed[name], spent: run.spent[name] }]);
  return {
    runId,
    state,
    reason: run.hold?.reason ?? run.open?.error,
    feedback: run.phase === 'needs-repair' ? run.current.feedback : undefined,
    next: nextOf(run, state),
    choices: choicesOf(run, state),
    revision,
    checkpoints: all.map(({ plan, approval, base, attempts, change, verifications, waivers, seal }) => ({
      plan,
      approval,
      base,
      attempts,
      change,
      verifications,
      waivers,
      seal,
    })),
    reviews,
    efforts,
    budget: Object.fromEntries(budget) as SupervisedReport['budget'],
    usage: { inputTokens: total('inputTokens'), outputTokens: total('outputTokens'), costUsd: total('costUsd') },
    warnings: [...warningsOf(all)],
    history,
    merge,
  };
}
