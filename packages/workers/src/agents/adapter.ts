import type { Step } from '@edgewise/core';
import type { Profile } from '@edgewise/core/config';
import type { FailureCode, ProcessReceipt, Usage } from '@edgewise/trace';
import type { Attempt } from '../attempt.js';
import type { ToolCalls } from './tool-calls.js';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** A profile as one step uses it: its program is found, and the step's own choices are applied. */
export interface Agent extends Omit<Profile, 'models' | 'command'> {
  /** Of the profile. */
  name: string;
  /** The program is an absolute path. Empty for an endpoint. */
  command: string[];
  /** The user's checkout. */
  root: string;
  /** How hard the model reasons, for the programs that have such a setting. */
  effort?: string;
  /** For a fallback: the failures after which it is tried. */
  on?: readonly FailureCode[];
}

/** One question to one agent. The adapter fills in what it learns as it goes, so that a failure keeps it. */
export interface Exchange {
  readonly attempt: Attempt;
  readonly agent: Agent;
  readonly prompt: string;
  /** Absent when the step declares no output. */
  readonly schema?: JsonSchema;
  readonly readOnly: boolean;
  /** In seconds. */
  readonly timeout: number;
  readonly tools: ToolCalls;
  /** A private directory outside the worktree, removed afterwards. */
  readonly scratch: string;
  usage?: Usage;
  model?: string;
  process?: ProcessReceipt;
}

export interface Adapter {
  /** The models for `model: cheap` and `strong` when the profile names none. */
  tiers?: { cheap: string; strong: string };
  /** The tools of a profile that a read-only step keeps. By default, all. */
  readingTools?: readonly string[];
  /** The schema as the prompt is to show it. Absent if the program shows it to the model itself. */
  shownSchema?: (schema: JsonSchema) => JsonSchema;
  /** Why this agent cannot perform the step. */
  objection?(agent: Agent, step: Step): string | undefined;
  /** Returns the claimed output, or throws an `AttemptFailure`. */
  ask(exchange: Exchange): Promise<unknown>;
}
