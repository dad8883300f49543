// One node as a step, with the steps that must follow it where one step cannot say it all.
import { type Ceiling, type Operation, type Step, valueAt } from '@edgewise/core';
import type { DraftStep } from '../draft.js';
import { NO_WORK } from '../systems/document.js';
import { schemaOf } from './fields.js';
import type { Node } from './schema.js';
import { dotted, type Scope, testedField } from './scope.js';
import { acceptOf, globsOf, predicateOf } from './values.js';

const EFFECTS = {
  none: undefined,
  read: undefined,
  idempotent_write: 'idempotent',
  non_idempotent_write: 'irreversible',
} as const;

type Fallback = NonNullable<Step['fallback']>[number];

const CODES = new Map<string, Fallback['on'][number]>([
  ['SPAWN_FAILED', 'SPAWN_FAILED'],
  ['TIMEOUT', 'TIMEOUT'],
  ['OUTPUT_LIMIT', 'OUTPUT_LIMIT'],
  ['WORKER_EXIT', 'EXITED'],
]);

function fallbackOf({ node, note }: Scope): Fallback[] | undefined {
  return node.fallback?.routes.flatMap(({ profile, on_codes }, index) => {
    for (const code of on_codes.filter((one) => !CODES.has(one)))
      note(['fallback', 'routes', index, 'on_codes'], `Edgewise has no code ${code}, so nothing falls back on it`);
    const on = on_codes.flatMap((code) => CODES.get(code) ?? []);
    return on.length > 0 ? { profile, on } : [];
  });
}

function ceilingOf({ authority }: Node): Ceiling | undefined {
  const [tokens, microUsd] = ['max_total_tokens', 'max_cost_microusd'].map((key) => {
    const limit = valueAt(authority, `cost.${key}`);
    return typeof limit === 'number' && limit > 0 ? limit : undefined;
  });
  return (tokens ?? microUsd) ? { tokens, usd: microUsd && microUsd / 1e6 } : undefined;
}

function agentOf(scope: Scope): Partial<Step> {
  const { node, fields } = scope;
  // The task speaks of its inputs by the node's own names for them.
  const inputs = Object.entries(node.inputs).map(([name, reference]) => {
    const field = fields.get(reference);
    return `${name}: ${field ? `{{${field.name}}}` : 'these changes are already applied in your working directory'}`;
  });
  return {
    prompt: [node.task, ...inputs].join('\n\n'),
    profile: node.profile,
    modelId: node.model,
    fallback: fallbackOf(scope),
    ceiling: ceilingOf(node),
  };
}

function operationOf(scope: Scope, { name, output, config = {} }: NonNullable<Node['operation']>): Operation {
  const { id, inputs } = scope.node;
  const { input = 'value', path, by, predicate, inputs: united, ...rest } = config;
  const fieldOf = (local: string) => {
    if (Object.hasOwn(inputs, local)) return testedField(scope, 'operation', inputs[local] ?? '');
    scope.block(['operation'], `'${id}' has no input '${local}' for its operation`);
    return local;
  };
  // The spec's parser checks the name, and the keys that go with it.
  return {
    name,
    ...rest,
    input: name === 'stable_union' || rest.literal !== undefined ? undefined : fieldOf(input),
    inputs: united?.map(fieldOf),
    path: dotted(scope, 'operation', path),
    by: dotted(scope, 'operation', by),
    predicate: predicate && predicateOf(predicate),
    output: scope.fields.get(`${id}.${output}`)?.name,
  } as Operation;
}

function bodyOf(scope: Scope): Partial<Step> {
  const { id, kind, operation, outputs } = scope.node;
  if (kind === 'agent') return agentOf(scope);
  if (kind === 'integration') return { integrate: true };
  if (operation) return { model: null, op: operationOf(scope, operation) };
  if (Object.keys(outputs).length === 0) return NO_WORK;
  scope.note([], `the code of '${id}' is not in this file. To run it, give --impl a function of that name`);
  return { model: null };
}

/** `progress` limits all attempts together, and a spec limits each, so the total is shared out. */
function limitsOf({ node, note }: Scope, mostAttempts: number): Pick<Step, 'retry' | 'timeout'> {
  const { id, effect, permission, retry = {}, progress = {}, checks = [], repair, timeout_seconds: timeout } = node;
  const isReplaySafe = effect === undefined ? permission === 'read' : effect !== 'non_idempotent_write';
  const { max_elapsed_seconds: seconds, max_commands, max_deterministic_checks: mostChecks = max_commands } = progress;
  const affordable = Math.max(1, Math.floor((mostChecks ?? Number.POSITIVE_INFINITY) / checks.length));
  // The attempts of an integration with repair routes are its rounds, which its loop edges count.
  const attempts = isReplaySafe && !repair ? Math.min(retry.max_attempts ?? mostAttempts, mostAttempts, affordable) : 1;
  const share = (seconds ?? Number.POSITIVE_INFINITY) / attempts;
  const isCut = share < (timeout ?? Number.POSITIVE_INFINITY);
  if (isCut && attempts > 1)
    note(['progress'], `the ${seconds} seconds of '${id}' are shared evenly among its ${attempts} attempts`);
  return {
    retry: attempts > 1 ? { attempts, noProgress: retry.no_progress_limit ?? 1 } : undefined,
    timeout: isCut ? share : timeout,
  };
}

const typesOf = ({ fields }: Scope, references: string[]) =>
  Object.fromEntries(references.flatMap((one) => fields.get(one) ?? []).map(({ name, type }) => [name, type]));

/** These stay out of `out`, which an agent is shown: a verifier must be free to say no. */
function acceptancesOf(scope: Scope) {
  const { id, outputs } = scope.node;
  return Object.entries(outputs).flatMap(([output, { acceptance_schema }]) => {
    if (acceptance_schema === undefined) return [];
    const reference = `${id}.${output}`;
    const isOfGate = scope.node.kind === 'approval';
    if (isOfGate || !scope.fields.has(reference) || scope.fields.get(reference)?.differs) {
      const message = `'${reference}' has another shape in Edgewise, so its acceptance_schema cannot be tested`;
      if (isOfGate) scope.note(['outputs', output], `${message}. A person approves or rejects the gate`);
      else scope.block(['outputs', output], message);
      return [];
    }
    return { reference, output, field: testedField(scope, 'outputs', reference), schema: schemaOf(acceptance_schema) };
  });
}

/** A loop ends when its predicate does not hold, which a result that says nothing must not bring about. */
function loopGuardOf({ node: { id, loop }, fields }: Scope): Step['accept'] {
  if (!loop?.path?.length || loop.predicate.op === 'exists' || loop.predicate.op === 'type_is') return undefined;
  const { value, values = [value] } = loop.predicate;
  const field = [fields.get(`${id}.${loop.output}`)?.name, ...loop.path].join('.');
  return values.includes(null) ? undefined : { field, exists: true };
}

/** The node's own step, then those that its result must also get past. Their ids are only wishes. */
export function stepsOf(scope: Scope, mostAttempts: number): [DraftStep, ...DraftStep[]] {
  const { id, kind, task, required, permission, inputs, outputs, effect, workspace, write_scope = [] } = scope.node;
  const optional = !required || undefined;
  const common = { id, at: scope.at('id'), in: typesOf(scope, Object.values(inputs)) };
  const checks = scope.node.checks?.map(({ id, argv, timeout_seconds }) => ({
    id,
    command: argv,
    timeout: timeout_seconds,
  }));
  const acceptances = acceptancesOf(scope);
  if (kind === 'approval') {
    if (optional) scope.note(['required'], `a gate cannot be optional, so rejecting '${id}' ends the run as rejected`);
    const gate: DraftStep = { ...common, kind: 'gate', label: task };
    return checks?.length ? [gate, { id: `${id}_checks`, at: scope.at('checks'), ...NO_WORK, checks }] : [gate];
  }

  const [first, ...others] = acceptances;
  const accept = first && acceptOf(first.schema, first.field);
  const references = Object.keys(outputs).map((output) => `${id}.${output}`);
  const step: DraftStep = {
    ...common,
    out: typesOf(scope, references),
    ...bodyOf(scope),
    writes: kind === 'integration' ? undefined : permission === 'read' ? [] : write_scope.flatMap(globsOf),
    worktree: (workspace === 'worktree' && kind !== 'integration') || undefined,
    checks,
    accept: accept ?? loopGuardOf(scope),
    effect: effect && EFFECTS[effect],
    ...limitsOf(scope, mostAttempts),
    optional,
  };
  const tests = (accept ? others : acceptances).map(({ reference, output, field, schema }): DraftStep => {
    if (step.retry) scope.note(['outputs', output], `'${id}' is not retried when its acceptance_schema rejects it`);
    return {
      id: `${id}_accepted`,
      at: scope.at('outputs', output, 'acceptance_schema'),
      model: null,
      in: typesOf(scope, [reference]),
      out: { valid: 'boolean' },
      op: { name: 'schema_validate', input: field, schema },
      accept: { field: 'valid', equals: true },
      optional,
    };
  });
  return [step, ...tests];
}
