import type { Ceiling, Risk } from '../spec.js';

/** An agent as a step really gets it. With no `tools`, it has whatever its program offers. */
export interface Hire {
  profile: string;
  tools?: readonly string[];
  mcp?: readonly string[];
  reportsCost: boolean;
}

/** Who will perform the steps. Only a launch knows. */
export interface Cast {
  /** By step: its agent, then its fallbacks. */
  agents: ReadonlyMap<string, readonly Hire[]>;
  /** By step: the profiles that it had before a resume, whose work may still stand. */
  earlier?: ReadonlyMap<string, readonly string[]>;
}

/** What one step was allowed, and what answers for it. */
export interface Decision {
  node: string;
  role?: string;
  risk: Risk;
  /** Every profile that the step has been given in this run, fallbacks included. */
  profiles: string[];
  ceiling?: Ceiling;
  /** The independent verifiers of its work, and the gate at which a named person approves that work. */
  verifiers?: string[];
  signOff?: string;
  /** The gate that must be approved before it starts. */
  approval?: string;
}
