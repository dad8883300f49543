// What a schema cannot say: keys that exclude or need each other.
import { LIMITS } from '../limits.js';
import { TEST_NAMES, testsOf } from '../predicate.js';
import { alternativesOf } from '../resources.js';
import type { Fault, Predicate, Spec, SpecPath, Step } from '../spec.js';
import { isReadOnly } from '../step.js';
import { dotted } from './explain.js';

const BODIES = ['command', 'prompt', 'op', 'integrate'] as const;
const AGENT_KEYS = ['profile', 'modelId', 'tools', 'mcp', 'fallback', 'ceiling'] as const;
const NOT_ON_A_GATE = [...BODIES, ...AGENT_KEYS] as const;

export function* faultsOfMeaning(spec: Spec): Generator<Fault> {
  yield* argvFaults(spec.setup, ['setup']);
  for (const [index, step] of spec.nodes.entries()) yield* stepFaults(step, ['nodes', index]);
  for (const [index, { when, loop }] of spec.edges.entries()) {
    if (when) yield* predicateFaults(when, ['edges', index, 'when'], loop ? 'loop' : 'output');
  }
}

function* stepFaults(step: Step, at: SpecPath): Generator<Fault> {
  const fault = (path: SpecPath, message: string): Fault => ({ path: [...at, ...path], message });
  const [body, second] = BODIES.filter((key) => step[key]);
  if (second) yield fault([second], `'${step.id}' has both ${body} and ${second}; a step has at most one body`);
  else if (body && body !== 'prompt') {
    for (const key of AGENT_KEYS.filter((key) => step[key])) {
      const what = key === 'profile' ? 'a profile' : key;
      yield fault([key], `'${step.id}' has both ${body} and ${key}; only an agent step has ${what}`);
    }
  } else if (step.fallback && !isReadOnly(step)) {
    yield fault(['fallback'], `'${step.id}' may write, and only a read-only step can fall back. Give it writes: []`);
  }
  if (step.kind === 'gate') {
    for (const key of NOT_ON_A_GATE) {
      if (step[key]) yield fault([key], `the gate '${step.id}' is answered by a person, so it cannot have ${key}`);
    }
  }
  if (step.approvers && step.kind !== 'gate')
    yield fault(['approvers'], `'${step.id}' is no gate, so it has no approvers`);
  if (step.lens && step.kind !== 'verifier') yield fault(['lens'], `'${step.id}' is no verifier, so it has no lens`);
  yield* argvFaults(step.command, [...at, 'command']);
  if ((step.fanOut?.cap ?? 0) > LIMITS.fanOutInstances) {
    yield fault(['fanOut', 'cap'], `a fan-out may have at most ${LIMITS.fanOutInstances} instances`);
  }
  if (step.accept) yield* predicateFaults(step.accept, [...at, 'accept'], 'output');
  if (step.op?.name === 'typed_predicate')
    yield* predicateFaults(step.op.predicate, [...at, 'op', 'predicate'], 'value');
  if (step.op?.name === 'risk_router' && step.op.medium_at > step.op.high_at) {
    yield fault(['op', 'medium_at'], 'medium_at must not be above high_at');
  }
  const checkIds = new Set<string>();
  for (const [index, { id, command }] of step.checks?.entries() ?? []) {
    yield* argvFaults(command, [...at, 'checks', index, 'command']);
    if (checkIds.has(id)) yield fault(['checks', index, 'id'], `'${step.id}' has two checks with the id '${id}'`);
    checkIds.add(id);
  }
  for (const key of ['reads', 'writes'] as const) {
    for (const [index, resource] of step[key]?.entries() ?? []) {
      if (resource.length > LIMITS.globLength) {
        yield fault([key, index], `a path or glob may be at most ${LIMITS.globLength} characters long`);
      } else if (resource.includes('{') && alternativesOf(resource).length > LIMITS.globAlternatives) {
        yield fault([key, index], `the braces in a glob may stand for at most ${LIMITS.globAlternatives} paths`);
      }
    }
  }
}

function* argvFaults(argv: string[] | undefined, path: SpecPath): Generator<Fault> {
  if (argv?.[0] === '') yield { path: [...path, 0], message: `${dotted(path)} names no program` };
  const cut = argv?.findIndex((word) => word.includes('\0')) ?? -1;
  if (cut >= 0)
    yield { path: [...path, cut], message: `${dotted(path)} holds a NUL character, which no program can be given` };
}

function* predicateFaults(predicate: Predicate, path: SpecPath, on: 'loop' | 'output' | 'value'): Generator<Fault> {
  const tests = testsOf(predicate);
  const fault = (message: string): Fault => ({ path, message: `${dotted(path)} ${message}` });
  if (predicate.check !== undefined) {
    if (on !== 'loop') yield fault('names a check, which only a loop edge may do');
    else if (predicate.field !== undefined || tests.length > 0) yield fault('takes a check or a field, not both');
  } else if (predicate.field === undefined && on !== 'value') yield fault("needs 'field'");
  else if (tests.length !== 1) yield fault(`needs exactly one of ${TEST_NAMES.join(', ')}`);
}
