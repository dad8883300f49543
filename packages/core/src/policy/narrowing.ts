// Whether a step stays within its role.
import { isOutsideResource, isWithin } from '../resources.js';
import { EFFECTS, type Fault, RISKS, type SpecPath, type Step } from '../spec.js';
import { effectOf, isReadOnly, writableFiles } from '../step.js';
import { actsOutside } from './guards.js';
import type { Role } from './read.js';
import type { Cast } from './types.js';

const only = (allowed: readonly string[]) => (allowed.length > 0 ? `only ${allowed.join(', ')}` : 'none');

/** `Bash(npm test)` is narrower than `Bash`. */
const allowsTool = ({ tools }: Role, tool: string) =>
  tools === 'any' || tools.includes(tool) || tools.includes(tool.replace(/\([^()]*\)$/, ''));

/** The paths are from the step. `prefix` leads from the project's root to where the step's `writes` start. */
export function* widenings(step: Step, role: Role, prefix: string, cast: Cast | undefined): Generator<Fault> {
  const wider = (path: SpecPath, has: string, limit: string): Fault => ({
    path,
    message: `'${step.id}' ${has}, but the role '${step.role}' ${limit}`,
  });

  const hires = cast?.agents.get(step.id);
  const { profile, tools, mcp, fallback = [] } = step;
  for (const [place, hire] of (hires ?? [{ profile, tools, mcp }, ...fallback]).entries()) {
    const at = (key: 'profile' | 'tools' | 'mcp') =>
      place > 0 ? ['fallback', place - 1, 'profile'] : [step[key] ? key : 'role'];
    const given = hires ? ` with the profile '${hire.profile}'` : '';
    if (hire.profile !== undefined && !role.profiles.includes(hire.profile))
      yield wider(at('profile'), `has the profile '${hire.profile}'`, `allows ${only(role.profiles)}`);
    if ('on' in hire) continue;
    if (role.tools !== 'any') {
      const limit = `allows ${only(role.tools)}`;
      if (hires && !hire.tools)
        yield wider(at('tools'), `lists no tools${given}, so it may use any`, `${limit}. List its tools`);
      for (const tool of hire.tools ?? [])
        if (!allowsTool(role, tool)) yield wider(at('tools'), `has the tool '${tool}'${given}`, limit);
    }
    for (const server of hire.mcp ?? [])
      if (!role.mcp.includes(server))
        yield wider(at('mcp'), `has the MCP server '${server}'${given}`, `allows ${only(role.mcp)}`);
  }
  if (cast && !hires && !step.command && role.profiles.length > 0)
    yield wider(['role'], 'would not be performed by an agent', `is for the profiles ${role.profiles.join(', ')}`);

  const writable = `may write ${only(role.writes)}`;
  const isUnconfined = isWithin('**', role.writes);
  if (!writableFiles(step) && !isUnconfined)
    yield wider(['role'], 'has no writes, so it may change any file', `${writable}. List its writes, or give it []`);
  for (const [index, resource] of step.writes?.entries() ?? []) {
    if (!isWithin(resource, role.writes, prefix)) {
      const from = prefix && !isOutsideResource(resource) ? ` in ${prefix}` : '';
      yield wider(['writes', index], `writes '${resource}'${from}`, writable);
    }
  }
  if (step.writes && !isReadOnly(step) && !isUnconfined && !step.worktree && (cast ? !hires : step.command))
    yield wider(['writes'], 'has no worktree to hold it to its writes', `${writable}. Give it worktree: true`);

  // Whatever a step calls it, a write to an outside resource is an effect.
  const effect = effectOf(step) === 'none' && actsOutside(step) ? 'idempotent' : effectOf(step);
  if (EFFECTS.indexOf(effect) > EFFECTS.indexOf(role.effect))
    yield wider([step.effect ? 'effect' : 'writes'], `has an ${effect} effect`, `has effect: ${role.effect}`);
  if (role.sandbox && step.sandbox !== true) yield wider(['role'], 'is not confined', 'needs sandbox: true');
  if (step.risk && RISKS.indexOf(step.risk) < RISKS.indexOf(role.risk))
    yield wider(['risk'], `claims ${step.risk} risk`, `has at least ${role.risk}`);
  for (const unit of ['tokens', 'usd'] as const) {
    const [own, most] = [step.ceiling?.[unit], role.ceiling[unit]];
    if (own !== undefined && most !== undefined && own > most)
      yield wider(['ceiling', unit], `has a ceiling of ${own} ${unit}`, `allows at most ${most}`);
  }
}
