// What medium and high risk ask of the steps after a step.
import { schemaOfFields } from '../field-schema.js';
import type { Graph, Link, Vertex } from '../graph/types.js';
import { ancestorsOf, descendantsOf } from '../graph/walk.js';
import { holds } from '../predicate.js';
import type { Fault, Risk, Step } from '../spec.js';
import { isReadOnly } from '../step.js';
import { isList, valueAt } from '../values.js';
import { actsOutside, approvedLinks, behind, isNamedGate, routeAround } from './guards.js';
import type { Cast, Decision } from './types.js';

const PASS = { verdict: 'pass' };

/** The verdicts other than `pass`, as outputs. None if the step has no such choice. */
function objectionsOf({ out }: Step): object[] {
  const choices = valueAt(schemaOfFields(out, []), 'properties.verdict.enum');
  if (!isList(choices) || !choices.includes(PASS.verdict)) return [];
  return choices.filter((verdict) => verdict !== PASS.verdict).map((verdict) => ({ verdict }));
}

export function profilesOf({ id, profile, fallback = [] }: Step, cast: Cast | undefined): string[] {
  const hires = cast ? (cast.agents.get(id) ?? []) : [{ profile }, ...fallback];
  return [...new Set([...(cast?.earlier?.get(id) ?? []), ...hires.flatMap((hire) => hire.profile ?? [])])];
}

/** Whether any verdict but `pass` fails the verifier or sends the work back. */
function stopsTheRun(verifier: Vertex, graph: Graph): boolean {
  const { accept } = verifier.step;
  const loops = graph.loops.find(({ source }) => source === verifier)?.links ?? [];
  const stops = (output: object) =>
    (accept?.field === 'verdict' && !holds(accept, output)) ||
    loops.some(({ edge: { when } }) => when?.field === 'verdict' && holds(when, output));
  const objections = objectionsOf(verifier.step);
  return objections.length > 0 && objections.every(stops) && !stops(PASS);
}

export function judgeRisk(
  producer: Vertex,
  risk: Exclude<Risk, 'low'>,
  graph: Graph,
  cast: Cast | undefined,
): Pick<Decision, 'verifiers' | 'signOff'> & { faults: Fault[] } {
  const { id, step } = producer;
  const below = [...descendantsOf([producer])];
  const candidates = below.filter((vertex) => vertex.step.kind === 'verifier');
  const gates = below.filter(isNamedGate);
  const receivers = behind(producer.outbound);
  const changesFiles = !isReadOnly(step);
  // Such work stays, on the branch or in the world, even if no later step takes it up.
  const lasts = changesFiles || actsOutside(step);
  const authors = profilesOf(step, cast);
  const used = producer.outbound.flatMap(({ to, fields }) => (to.step.kind === 'verifier' ? [] : fields));

  const isTakenOnSuccess = ({ from, edge: { when } }: Link) =>
    from.step.kind === 'gate'
      ? when?.field === 'approved' && holds(when, { approved: true })
      : when?.field === 'verdict' && holds(when, PASS) && !from.step.optional && stopsTheRun(from, graph);

  /** How the work can get past a verifier or gate, whose consent travels along `open`. */
  function wayRound(checker: Vertex, open: readonly Link[], preparing: ReadonlySet<Vertex>): string | undefined {
    if (!receivers.has(checker)) return `a join lets it run without the work of '${id}'`;
    const route = lasts ? routeAround(checker, producer, isTakenOnSuccess) : undefined;
    if (route) return `the route from '${route.from.id}' to '${route.to.id}' can leave it out`;
    const waiting = behind(open);
    const routed = behind(checker.outbound.filter(({ edge }) => edge.when && edge.when.field !== 'note'));
    const isHarmless = (vertex: Vertex) =>
      !actsOutside(vertex.step) && (vertex.step.kind === 'verifier' || preparing.has(vertex) || routed.has(vertex));
    const early = below.find((vertex) => vertex !== checker && !waiting.has(vertex) && !isHarmless(vertex));
    return early && `'${early.id}' can go ahead without its consent. Make '${early.id}' need an edge from it`;
  }

  const beforeVerifiers = ancestorsOf(candidates);
  function flawOf(verifier: Vertex): string | undefined {
    const { command, op, integrate, model, freshContext, optional, fanOut, lens } = verifier.step;
    if (cast ? !cast.agents.has(verifier.id) : command || op || integrate || model === null) return 'it is no agent';
    const shared = profilesOf(verifier.step, cast).find((profile) => authors.includes(profile));
    if (shared !== undefined) return `both have the profile '${shared}'. Give it another`;
    if (!freshContext) return 'it needs freshContext: true';
    if (optional) return 'it is optional';
    if (fanOut) return 'it fans out, so it may not run at all';
    if (!isReadOnly(verifier.step)) return 'it may change the files that it judges. Remove its writes';
    const seen = verifier.inbound.flatMap(({ from, fields }) => (from === producer ? fields : []));
    const unseen = used.find((field) => !seen.includes(field));
    if (unseen !== undefined) return `it does not see '${unseen}', which later steps use. Carry it there from '${id}'`;
    if (!changesFiles && seen.length === 0) return `it sees no output of '${id}'. Carry one there`;
    const objections = objectionsOf(verifier.step);
    if (objections.length === 0) return 'it needs out: { verdict: pass|fail }';
    const stops = stopsTheRun(verifier, graph);
    const open = verifier.outbound.filter(
      ({ edge: { when } }) => stops || (when?.field === 'verdict' && !objections.some((one) => holds(when, one))),
    );
    if (!stops && (lasts || open.length === 0))
      return 'its verdict is not enforced. Give it accept: { field: verdict, equals: pass }, or a loop edge back';
    if (risk === 'high' && lens === undefined) return 'it names no lens';
    return wayRound(verifier, open, beforeVerifiers);
  }

  const faults: Fault[] = [];
  /** Those without a flaw. If they are not enough, says what is needed and why each other one does not count. */
  function sound(all: Vertex[], flaw: typeof flawOf, need: string, isEnough = (some: Vertex[]) => some.length > 0) {
    const flaws = all.map((vertex) => ({ vertex, reason: flaw(vertex) }));
    const good = flaws.flatMap(({ vertex, reason }) => (reason === undefined ? vertex : []));
    if (isEnough(good)) return good;
    const path = ['nodes', producer.index, step.risk ? 'risk' : 'role'];
    faults.push({ path, message: `'${id}' has ${risk} risk, so it needs ${need}` });
    for (const { vertex, reason } of flaws) {
      const message = `'${vertex.id}' does not count for '${id}': ${reason}`;
      if (reason) faults.push({ path: ['nodes', vertex.index, 'id'], message });
    }
    return good;
  }

  if (changesFiles && !step.worktree && (cast ? !cast.agents.has(id) : step.command)) {
    const message = `no verifier can see what '${id}' changes. Give it worktree: true, or writes: []`;
    faults.push({ path: ['nodes', producer.index, 'id'], message });
  }
  const idsOf = (vertices: Vertex[]) => vertices.map((vertex) => vertex.id);
  if (risk === 'medium') return { faults, verifiers: idsOf(sound(candidates, flawOf, 'an independent verifier')) };

  const hasTwoLenses = (some: Vertex[]) => new Set(some.map((one) => one.step.lens?.trim().toLowerCase())).size > 1;
  const verifiers = sound(candidates, flawOf, 'two independent verifiers with different lenses', hasTwoLenses);
  const gateFlaw = (gate: Vertex) => wayRound(gate, approvedLinks(gate), ancestorsOf([gate]));
  const [signOff] = sound(gates, gateFlaw, 'a gate after it that has approvers and is not optional');
  return { faults, verifiers: idsOf(verifiers), signOff: signOff?.id };
}
