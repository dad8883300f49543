import type { Graph, Vertex } from '../graph/types.js';
import { didYouMean } from '../slip.js';
import { type Fault, RISKS, type Spec, type SpecPath, type Step } from '../spec.js';
import { actsOutside, approvedLinks, behind, isNamedGate } from './guards.js';
import { widenings } from './narrowing.js';
import type { Policy } from './read.js';
import { judgeRisk, profilesOf } from './risk.js';
import type { Cast, Decision } from './types.js';

export interface Circumstances {
  /** The project's policy, if it has one. */
  policy?: Policy;
  /** From the project's root to where the run starts; empty, or ending in a slash. */
  prefix?: string;
  /** Without it, whatever depends on a profile's contents is left for the launch to judge. */
  cast?: Cast;
}

function bindingFault({ policy: bound, nodes }: Spec, policy: Policy | undefined): Fault | undefined {
  const withRole = nodes.findIndex(({ role }) => role !== undefined);
  if (bound === undefined ? withRole < 0 : bound === policy?.digest) return undefined;
  const path = bound === undefined ? ['nodes', withRole, 'role'] : ['policy'];
  if (!policy) return { path, message: 'this needs a policy, and the project has no .edgewise/policy.yaml' };
  const fault = bound ? "this is not the digest of the project's policy" : 'the spec is bound to no policy yet';
  return { path, message: `${fault}. Review the policy, then write at the top level: policy: ${policy.digest}` };
}

/** Gates, operations and integration run no code of the step's choosing. */
const needsRole = (step: Step) => !(step.kind === 'gate' || step.op || step.integrate) || actsOutside(step);

/** Why the graph breaks its policy or its own risk levels, and else what each step is allowed. */
export function judge(
  graph: Graph,
  { policy: offered, prefix = '', cast }: Circumstances = {},
): { faults: Fault[]; decisions: Decision[] } {
  const unbound = bindingFault(graph.spec, offered);
  if (unbound) return { faults: [unbound], decisions: [] };
  const policy = graph.spec.policy === undefined ? undefined : offered;
  const faults: Fault[] = [];
  const decisions: Decision[] = [];
  let gates: { id: string; guarded: Set<Vertex> }[] | undefined;

  for (const vertex of graph.vertices) {
    const { id, step, index } = vertex;
    const object = (path: SpecPath, message: string) => faults.push({ path: ['nodes', index, ...path], message });
    const role = step.role === undefined ? undefined : policy?.roles.get(step.role);
    if (policy && !role && (step.role !== undefined || needsRole(step))) {
      const roles = [...policy.roles.keys()];
      const choices = didYouMean(step.role ?? '', roles) || `. Its roles are: ${roles.join(', ') || 'none'}`;
      if (step.role === undefined) object(['id'], `'${id}' needs a role from the policy${choices}`);
      else object(['role'], `the policy has no role '${step.role}'${choices}`);
    }
    for (const [place, person] of step.approvers?.entries() ?? []) {
      if (policy && !policy.approvers.includes(person))
        object(['approvers', place], `'${person}' is not among the policy's approvers`);
    }
    if (role) for (const { path, message } of widenings(step, role, prefix, cast)) object(path, message);

    const risk = step.risk ?? role?.risk ?? 'low';
    const decision: Decision = { node: id, role: step.role, risk, profiles: profilesOf(step, cast) };
    const hires = cast?.agents.get(id);
    if (hires && (role || step.ceiling)) decision.ceiling = { ...role?.ceiling, ...step.ceiling };
    if (cast && !hires && step.ceiling) object(['ceiling'], `'${id}' is no agent, so it can have no ceiling`);
    const blind = decision.ceiling?.usd === undefined ? undefined : hires?.find(({ reportsCost }) => !reportsCost);
    if (blind)
      object(
        [step.ceiling?.usd ? 'ceiling' : 'role'],
        `'${id}' has a ceiling in usd, and the profile '${blind.profile}' never reports a cost. Use another profile, or a ceiling in tokens`,
      );
    if (role?.approval) {
      gates ??= graph.vertices
        .filter(isNamedGate)
        .map((gate) => ({ id: gate.id, guarded: behind(approvedLinks(gate)) }));
      decision.approval = gates.find(({ guarded }) => guarded.has(vertex))?.id;
      if (decision.approval === undefined)
        object(['role'], `the role '${step.role}' needs approval, so '${id}' must wait for a gate that has approvers`);
    }
    if (risk !== 'low') {
      const { faults: unmet, ...answering } = judgeRisk(vertex, risk, graph, cast);
      for (const fault of unmet) faults.push(fault);
      Object.assign(decision, answering);
    }
    if (role || step.risk || step.ceiling || decision.profiles.length > 0) decisions.push(decision);
  }
  return { faults, decisions };
}

/** What an amendment would loosen in a run that has begun. `before` is what was decided for that run. */
export function* loosenings(earlier: Spec, amended: Spec, before: Decision[], now: Decision[]): Generator<Fault> {
  if (earlier.policy !== amended.policy)
    yield { path: ['policy'], message: 'a run keeps the policy that it started with. Start a new run' };
  const steps = new Map(amended.nodes.map((step, index) => [step.id, { step, path: ['nodes', index, 'id'] }]));
  const risks = new Map(now.map(({ node, risk }) => [node, risk]));
  for (const { node, risk } of before) {
    const path = steps.get(node)?.path;
    if (path && RISKS.indexOf(risks.get(node) ?? 'low') < RISKS.indexOf(risk))
      yield { path, message: `'${node}' has ${risk} risk in this run, and an amendment cannot lower it` };
  }
  for (const { id, approvers } of earlier.nodes) {
    const { step, path = ['nodes'] } = steps.get(id) ?? {};
    if (approvers && !step?.approvers?.every((person) => approvers.includes(person)))
      yield { path, message: `an amendment cannot take the gate '${id}' away from ${approvers.join(' or ')}` };
  }
}
