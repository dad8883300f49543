import * as z from 'zod/mini';
import { FAULTS_REPORTED } from '../limits.js';
import { type Descriptor, EFFECTS, FALLBACK_CODES, RISKS, STEP_KINDS, VALUE_TYPES } from '../spec.js';
import { describeValue, isRecord } from '../values.js';

/** Adds the text that an editor shows for a key. */
function about<T extends z.ZodMiniType>(description: string, schema: T): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}
const optional = <T extends z.ZodMiniType>(description: string, schema: T) => about(description, z.optional(schema));
/** For a key that people leave with nothing after the colon. */
const mayBeBlank = <T extends z.ZodMiniType>(description: string, schema: T) => about(description, z.nullish(schema));

/** A map whose keys are users' text. zod's own record drops a key named `__proto__`. */
function mapOf<Value>(wanted: string, accepts: (value: unknown) => boolean, jsonSchema: object) {
  const schema = z.unknown().check(({ value, issues }) => {
    if (!isRecord(value)) return void issues.push({ code: 'invalid_type', expected: 'object', input: value });
    const wrong = Object.entries(value).filter(([, input]) => !accepts(input));
    for (const [key, input] of wrong.slice(0, FAULTS_REPORTED + 1)) {
      issues.push({ code: 'custom', path: [key], input, message: `must be ${wanted}, not ${describeValue(input)}` });
    }
  });
  z.globalRegistry.add(schema, { type: 'object', additionalProperties: jsonSchema });
  return schema as unknown as z.ZodMiniType<Record<string, Value>>;
}

/** Lets a failed bound end an early-stopping parse, as a wrong type does. */
const FINAL = { abort: true };

const isText = (value: unknown) => typeof value === 'string' && value.trim() !== '';
const text = z.string().check(z.minLength(1, FINAL));
const texts = z.array(text);
const flag = z.boolean();
const number = z.number();
const count = z.int().check(z.gte(1, FINAL));
const positive = z.number().check(z.gt(0, FINAL));
// Timers overflow after about 24.8 days.
const seconds = z.number().check(z.gt(0, FINAL), z.lte(2_000_000, FINAL));
const anything = z.optional(z.unknown());
const word = z.union([z.string(), number, flag], 'text');
const argv = z.array(word).check(z.minLength(1, FINAL));
const hosts = z.array(
  z.string().check(
    z.regex(/^((\*\.)?\w[\w.-]*|\[[\dA-Fa-f:]+\])(:\d{1,5})?$/, {
      ...FINAL,
      error: 'must be a host such as example.com, *.example.com or localhost:8080, with no scheme or path',
    }),
  ),
);
const fields = mapOf<Descriptor>(
  'a type such as string or "string[]", or a JSON Schema',
  (value) => typeof value === 'string' || isRecord(value),
  { anyOf: [{ type: 'string' }, { type: 'object' }] },
);
const allow = optional(
  'Silences lint rules here: each rule id, with the reason.',
  mapOf<string>('the reason, as text', isText, { type: 'string', minLength: 1 }),
);

const predicate = z.object({
  field: optional('The output field to test. Dots go into maps and lists.', text),
  check: optional('On a loop edge: holds when this check of the source failed.', text),
  equals: anything,
  notEquals: anything,
  in: z.optional(z.array(z.unknown())),
  exists: z.optional(flag),
  gt: z.optional(number),
  gte: z.optional(number),
  lt: z.optional(number),
  lte: z.optional(number),
  typeIs: z.optional(z.enum(VALUE_TYPES)),
});

const operand = {
  input: optional('The input to work on. By default the only one.', text),
  path: optional('A dotted path into that input.', text),
  literal: optional('A value to work on in place of an input.', z.unknown()),
  output: optional('The output field that takes the result.', text),
};
const operationNamed = <Name extends string, Shape extends z.core.$ZodShape>(name: Name, shape: Shape) =>
  z.object({ name: z.literal(name), ...operand, ...shape });

const operation = z.discriminatedUnion('name', [
  operationNamed('schema_validate', { schema: mapOf<unknown>('anything', () => true, {}) }),
  operationNamed('select', { fields: texts }),
  operationNamed('map', { fields: mapOf<string>('the name of a key', isText, { type: 'string' }) }),
  operationNamed('stable_union', { inputs: z.optional(texts) }),
  operationNamed('dedupe', {}),
  operationNamed('sort', { by: z.optional(text), direction: z.optional(z.enum(['asc', 'desc'])) }),
  operationNamed('typed_predicate', { predicate }),
  operationNamed('risk_router', { medium_at: number, high_at: number }),
  operationNamed('verdict_reducer', { field: z.optional(text), severity: z.optional(texts) }),
]);

const noProgress = optional('Stops early once the same failure has come back this many times in a row.', count);

const step = z.object({
  id: about('Unique in this spec. Any text.', z.string().check(z.minLength(1, FINAL))),
  label: optional('What a drawing shows. By default the id.', text),
  kind: optional('The role of the step. By default worker.', z.enum(STEP_KINDS)),
  model: mayBeBlank('The model tier of an agent; null means plain code.', z.enum(['cheap', 'strong'])),
  in: mayBeBlank('The fields that the step reads, each with its type.', fields),
  out: mayBeBlank('The fields that the step must produce, each with its type.', fields),
  reads: mayBeBlank('Files, directories, globs or scheme:name resources that the step reads.', texts),
  writes: mayBeBlank('Files, directories, globs or scheme:name resources that the step changes.', texts),
  uses: mayBeBlank(
    'Capabilities that the step needs, such as mcp:server/tool or skill:name.',
    z.array(z.string().check(z.regex(/^[^\s,]+$/, { ...FINAL, error: 'must be one name, with no spaces or commas' }))),
  ),
  freshContext: optional('The step shares no context with the work that it checks.', flag),
  worktree: optional('The step works in a git worktree of its own.', flag),
  sandbox: optional('Confines its program and checks to its worktree, with bubblewrap. Linux only.', flag),
  network: optional(
    'Sends its programs through a proxy, which records the hosts that they reach.',
    z.object({
      observe: optional('Records each host.', z.literal(true)),
      allow: optional('Records each host, and blocks all but these: host or *.domain, with or without :port.', hosts),
    }),
  ),
  expects: optional('How many results must arrive before the step may run.', z.int().check(z.gte(0, FINAL))),
  fanOut: optional(
    'Runs one instance for each item of a list.',
    z.object({ over: text, cap: optional('The most items allowed; more fail the step.', count) }),
  ),
  command: optional('A program and its arguments, run with no shell. The input is JSON on stdin.', argv),
  prompt: optional('The task of an agent. {{field}} is filled from the input.', text),
  profile: optional('The agent profile. By default the one given with --profile.', text),
  modelId: optional("The agent's exact model, in place of the profile's.", text),
  tools: optional("The agent's tools, by its own names for them, in place of the profile's.", texts),
  mcp: optional("The MCP servers that the agent may use, in place of the profile's.", texts),
  fallback: optional(
    'For a read-only agent: other profiles, in order, each tried after the failures that it names.',
    z.array(z.object({ profile: text, on: z.array(z.enum(FALLBACK_CODES)).check(z.minLength(1, FINAL)) })),
  ),
  op: optional('A built-in operation.', operation),
  integrate: optional("Combines the changesets of the step's ancestors on one branch.", flag),
  checks: mayBeBlank(
    'Commands that must pass after the step, or its result is not accepted.',
    z.array(z.object({ id: text, command: argv, timeout: z.optional(seconds) })),
  ),
  accept: optional('A test that the output must pass.', predicate),
  effect: optional('What the step does outside its worktree.', z.enum(EFFECTS)),
  retry: optional(
    'Tries a failed step again.',
    z.object({
      attempts: optional('Attempts in all, counting the first.', count),
      backoff: optional('Seconds before the second attempt; it doubles after that.', z.number().check(z.gte(0, FINAL))),
      noProgress,
    }),
  ),
  timeout: optional('Seconds allowed for each attempt.', seconds),
  join: optional(
    'How many of the inbound results the step needs.',
    z.union(
      [z.enum(['all', 'any', 'majority', 'settled']), z.object({ atLeast: count })],
      'all, any, majority, settled or { atLeast: n }',
    ),
  ),
  optional: optional('A failure of this step is reported but does not fail the run.', flag),
  role: optional("The role in the project's policy that the step must stay within.", text),
  risk: optional('Medium needs an independent verifier; high needs two lenses and a named person.', z.enum(RISKS)),
  lens: optional('What a verifier looks for, such as security.', text),
  approvers: optional('The only people who can approve this gate.', texts.check(z.minLength(1, FINAL))),
  ceiling: optional(
    'The most that one attempt of an agent may use.',
    z.object({ tokens: z.optional(count), usd: z.optional(positive) }),
  ),
  allow,
});

const edge = z.object({
  from: text,
  to: text,
  carries: mayBeBlank('The fields that travel along the edge.', texts),
  order: optional('Makes the edge a deliberate wait. Give the reason.', text),
  when: optional("The edge is taken only if this holds on the source's output.", predicate),
  loop: optional(
    'Makes the edge a way back, which reruns the steps from its target to its source.',
    z.object({ max: about('Passes in all, counting the first.', z.int().check(z.gte(1, FINAL))), noProgress }),
  ),
  allow,
});

export const specSchema = z.object({
  $schema: z.optional(z.string()),
  version: optional('The version of the format.', z.literal(1)),
  name: text,
  goal: optional('A caption. It is never a step.', z.string()),
  policy: mayBeBlank("The digest of the project's policy. Leave it blank, and validate prints it.", z.string()),
  concurrency: optional('The most steps and instances that run at once.', count),
  setup: optional(
    'The command that prepares each worktree. By default chosen from the lockfile; [] for none.',
    z.array(word),
  ),
  copy: mayBeBlank('Ignored files that each worktree needs.', texts),
  budget: optional(
    'Limits for the whole run.',
    z.object({
      attempts: z.optional(count),
      seconds: z.optional(positive),
      tokens: z.optional(count),
      usd: z.optional(positive),
    }),
  ),
  nodes: about('The steps.', z.array(step).check(z.minLength(1, FINAL))),
  edges: mayBeBlank(
    'Who waits for whom, or auto to wire each input to the steps that output it.',
    z.union([z.array(edge), z.literal('auto')], 'a list of edges, or auto'),
  ),
});

export type WrittenSpec = z.output<typeof specSchema>;
