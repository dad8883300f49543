// The one table of what each state takes, and of what comes next in it.
import { shortfallOf } from './budget.js';
import { breachOf, mayWriteTests } from './plan.js';
import type { CheckRun, Decision, Operation, State, Supervision } from './types.js';

export type Action = Exclude<Decision['action'], 'plan'> | 'go';

const STOPS = ['pause', 'block', 'rollback', 'cancel', 'abandon'] as const;
const AT_REST = [...STOPS, 'revise', 'effort', 'add-budget'] as const;

/** `next` is absent once the run has ended. `status` works in every state. */
export const TABLE: Record<State, { next?: Action | 'status'; also: readonly Action[] }> = {
  proposed: { next: 'approve', also: AT_REST },
  approved: { next: 'execute', also: [...AT_REST, 'go'] },
  running: { next: 'status', also: STOPS },
  interrupted: { next: 'resume', also: [...AT_REST, 'go'] },
  'awaiting-verification': { next: 'verify', also: [...AT_REST, 'go'] },
  'needs-repair': { next: 'retry', also: [...AT_REST, 'go', 'waive', 'verify'] },
  'checkpoint-complete': { next: 'review', also: [...AT_REST, 'go', 'continue'] },
  'review-passed': { next: 'receipt', also: [...AT_REST, 'go'] },
  'ready-to-finalize': { next: 'finalize', also: [...AT_REST, 'go', 'receipt'] },
  paused: { next: 'resume', also: AT_REST },
  blocked: { next: 'resume', also: [...AT_REST, 'waive'] },
  completed: { also: ['receipt'] },
  cancelled: { also: [] },
  abandoned: { also: [] },
  'rolled-back': { also: [] },
};

/** Those that spend, approve or discard. */
const CONFIRMED =
  'approve effort execute retry review go finalize waive pause resume add-budget rollback cancel abandon'.split(' ');
export const needsConfirmation = (action: string) => CONFIRMED.includes(action);

/** `isLive`: some process is running it now. */
export function stateOf({ phase, hold, open }: Supervision, isLive = false): State {
  if (TABLE[phase].next === undefined) return phase;
  return isLive ? 'running' : (hold?.kind ?? (open ? 'interrupted' : phase));
}

function lacking(run: Supervision, action: string) {
  const spends = ['execute', 'retry', 'verify', 'review'].includes(action) || (action === 'resume' && !run.hold);
  return spends ? shortfallOf(run, action as Operation | 'resume') : undefined;
}

export interface Next {
  action: Action | 'status';
  /** What follows `edgewise`. */
  args: string[];
}

export function commandFor({ runId }: Supervision, action: Next['action'], ...flags: string[]): Next {
  return { action, args: ['supervise', action, runId, ...flags, ...(needsConfirmation(action) ? ['--yes'] : [])] };
}

function affordable(run: Supervision, action: Next['action']): Next {
  const short = lacking(run, action);
  if (!short) return commandFor(run, action);
  const flags = short === 'minutes' ? ['--minutes', '15'] : ['--operations', '1', '--allocation', short];
  return commandFor(run, 'add-budget', ...flags);
}

/** The checks that sent the work back, if it was checks that did. */
export function failuresOf({ phase, prefix, current }: Supervision): CheckRun[] {
  const { plan, approval, change, verifications } = current;
  const latest = verifications.at(-1);
  if (phase !== 'needs-repair' || !change?.files.length || latest?.commit !== change.commit) return [];
  if (breachOf(change.files, plan, mayWriteTests(plan, approval), prefix)) return [];
  return latest.checks.filter(({ status, waived }) => status !== 'passed' && !waived);
}

/** An agent cannot install what the machine lacks, so a repair would only spend the budget. */
export const waitsForEnvironment = (run: Supervision) => failuresOf(run).some(({ cause }) => cause === 'environment');

export function nextOf(run: Supervision, state: State): Next | undefined {
  const { next } = TABLE[state];
  return next && affordable(run, next === 'retry' && waitsForEnvironment(run) ? 'verify' : next);
}

/** Why the command does not work now, ending in the one that does. */
export function refusalOf(run: Supervision, state: State, action: Action): string | undefined {
  const { next, also } = TABLE[state];
  const line = (command?: Next) => `Next: edgewise ${command?.args.join(' ') ?? 'supervise plan --help'}`;
  if (action !== next && !also.includes(action))
    return `${action} does not work on '${run.runId}', whose state is ${state}. ${line(nextOf(run, state))}`;
  const short = lacking(run, action);
  return short && `'${run.runId}' has used up its budget for ${short}. ${line(affordable(run, action))}`;
}
