import type { Usage } from '@edgewise/trace';
import type { Allocation } from './budget.js';
import type { Effort, Plan } from './plan.js';

export type Ending = 'completed' | 'cancelled' | 'abandoned' | 'rolled-back';

/** How far the work has come. A pause, a block or an unfinished operation covers it for a while. */
export type Phase =
  | 'proposed'
  | 'approved'
  | 'awaiting-verification'
  | 'needs-repair'
  | 'checkpoint-complete'
  | 'review-passed'
  | 'ready-to-finalize'
  | Ending;

export type State = Phase | 'running' | 'interrupted' | 'paused' | 'blocked';

/** A command that adds steps to the workflow and runs them. */
export type Operation = 'execute' | 'retry' | 'verify' | 'review';

/** What a person asked for, as the journal keeps it. */
export type Decision =
  | { action: 'plan' | 'revise'; plan: Plan }
  | { action: 'approve'; allowTestAuthoring: boolean }
  | { action: 'effort'; effort: Effort }
  | { action: 'add-budget'; allocation: Allocation; amount: number }
  | { action: 'waive'; checks: string[]; reason: string }
  | { action: 'pause' | 'block'; reason: string }
  | { action: 'finalize'; merge: string[]; receipt: unknown }
  | { action: Operation | 'continue' | 'receipt' | 'resume' | 'rollback' | 'cancel' | 'abandon' };

/** The whole of a checkpoint's change so far. Paths are from the repository's root. */
export interface Change {
  commit: string;
  files: string[];
}

export interface CheckRun {
  stage: 'targeted' | 'full';
  command: string[];
  status: 'passed' | 'failed' | 'unavailable';
  /** Of a failure, against the baseline. */
  cause?: 'pre-existing' | 'new-regression' | 'environment';
  waived?: true;
  signature?: string;
  /** The end of a failure's output. */
  output?: string;
}

export interface Verification extends Change {
  checks: CheckRun[];
  /** The changed tests, laid on the base with nothing else. Absent if none changed, or if the checks failed. */
  testsOnBase?: { files: string[]; result: 'fail' | 'pass' | 'unknown' };
}

export interface Attempt {
  step: string;
  profile?: string;
  model?: string;
  usage?: Usage;
  error?: string;
}

export interface Checkpoint {
  plan: Plan;
  approval?: { by: string; at: string; allowTestAuthoring: boolean };
  /** The commit that it builds on. */
  base: string;
  /** The step that measured the plan's checks there. */
  baselineStep?: string;
  attempts: Attempt[];
  repairs: number;
  change?: Change;
  /** The goal that the change was made for. */
  madeFor?: string;
  verifications: Verification[];
  waivers: { check: string; by: string; reason: string }[];
  /** The signatures of its failures since it was last planned. */
  failures: string[];
  /** What the next repair is told. */
  feedback?: string;
  seal?: string;
}

export interface Review extends Attempt {
  commit?: string;
  decision?: string;
  comments?: string;
}

export interface Supervision {
  runId: string;
  /** From the repository's root to where the run started. */
  prefix: string;
  phase: Phase;
  hold?: { kind: 'paused' | 'blocked'; reason: string };
  /** An operation whose steps have not all ended. */
  open?: { operation: Operation; error?: string };
  revision: number;
  sealed: Checkpoint[];
  current: Checkpoint;
  reviews: Review[];
  allowed: Record<Allocation, number>;
  spent: Record<Allocation, number>;
  repairsPerCheckpoint: number;
  efforts: Partial<Record<Effort['operation'], Effort>>;
  history: { action: Decision['action']; by: string; at: string }[];
  merge?: string[];
}
