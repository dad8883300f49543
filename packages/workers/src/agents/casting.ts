// Turns a profile into the agent for one step, or into the reason why there can be none.
import path from 'node:path';
import { isReadOnly, type Step } from '@edgewise/core';
import type { Profile } from '@edgewise/core/config';
import which from 'which';
import { treatAsSecret } from '../secrets/variables.js';
import type { Agent } from './adapter.js';
import { ADAPTERS } from './adapters.js';

export interface Surroundings {
  /** The user's checkout. */
  root: string;
  /** Where a program with a relative path is looked for, in order. */
  directories: readonly string[];
}

export function findProgram(program: string, directories: readonly string[]): string | undefined {
  const candidates =
    path.basename(program) === program ? [program] : directories.map((dir) => path.resolve(dir, program));
  const found = candidates.flatMap((candidate) => which.sync(candidate, { nothrow: true }) ?? []);
  // The agent runs in a worktree, where a relative path would mean something else.
  return found[0] && path.resolve(found[0]);
}

export function agentFor(
  step: Step,
  name: string,
  { models, ...profile }: Profile,
  { root, directories }: Surroundings,
): Agent | string {
  const adapter = ADAPTERS[profile.adapter];
  const [program, ...args] = profile.command ?? (profile.adapter === 'openai' ? [] : [profile.adapter]);
  const found = program === undefined ? undefined : findProgram(program, directories);
  if (program !== undefined && !found) {
    const fault = path.basename(program) === program ? 'is not on PATH' : 'is not there, or is not executable';
    return `the profile '${name}' runs ${program}, which ${fault}. Install it, or give its path as the profile's command`;
  }
  if (profile.keyEnv) treatAsSecret(profile.keyEnv);
  const tier = step.model ?? undefined;
  const keeps = (tool: string) => !isReadOnly(step) || (adapter.readingTools?.includes(tool) ?? true);
  const agent: Agent = {
    ...profile,
    name,
    root,
    command: found ? [found, ...args] : [],
    model: step.modelId ?? (tier && models?.[tier]) ?? profile.model ?? (tier && adapter.tiers?.[tier]),
    tools: step.tools ?? profile.tools?.filter(keeps),
    mcp: step.mcp ?? profile.mcp,
  };
  const objection = adapter.objection?.(agent, step);
  return objection === undefined ? agent : `the profile '${name}' cannot perform '${step.id}': ${objection}`;
}
