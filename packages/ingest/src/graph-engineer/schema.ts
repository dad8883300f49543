import * as z from 'zod/mini';
import { MOST_NODES } from '../systems/document.js';

const { optional } = z;
const text = z.string().check(z.minLength(1));
const id = z
  .string()
  .check(z.regex(/^[a-z][a-z0-9_-]{0,63}$/, { error: 'must be a lower-case name of letters, digits, _ and -' }));
const ref = z.string().check(z.regex(/^[^.]+\.[^.]+$/, { error: 'must be written node.output' }));
const upTo = (most: number) => z.int().check(z.gte(1), z.lte(most));
const map = z.record(z.string(), z.unknown());
const jsonSchema = z.union([map, z.boolean()], 'a JSON Schema');
const path = z.array(z.union([z.string(), z.int()], 'a key or an index'));
const binding = z.object({ version: text, generation: z.unknown(), digest: text });

const predicate = z.object({
  op: z.enum(['equals', 'not_equals', 'in', 'exists', 'gt', 'gte', 'lt', 'lte', 'type_is']),
  value: optional(z.unknown()),
  values: optional(z.array(z.unknown())),
});

const operation = z.object({
  name: text,
  output: text,
  config: optional(
    z.object({
      literal: optional(z.unknown()),
      input: optional(text),
      path: optional(path),
      schema: optional(map),
      fields: optional(z.unknown()),
      inputs: optional(z.array(text)),
      by: optional(path),
      direction: optional(text),
      predicate: optional(predicate),
      medium_at: optional(z.number()),
      high_at: optional(z.number()),
      field: optional(text),
      severity: optional(z.array(text)),
    }),
  ),
});

const repairRoute = z.object({
  id,
  check_ids: z.array(text),
  targets: z.array(z.object({ node: id, input: text })).check(z.maxLength(MOST_NODES)),
  max_rounds: upTo(10),
  no_progress_limit: upTo(10),
});

const fallbackRoute = z.object({
  id,
  profile: text,
  on_codes: z.array(text),
  max_uses: z.literal(1),
  authority: optional(map),
});

const node = z.object({
  id,
  kind: z.enum(['agent', 'transform', 'check', 'approval', 'integration']),
  task: text,
  needs: z.array(id),
  inputs: z.record(z.string(), ref),
  outputs: z.record(
    z.string(),
    z.object({ schema: jsonSchema, acceptance_schema: optional(jsonSchema), required: optional(z.boolean()) }),
  ),
  workspace: z.enum(['read-only', 'worktree', 'shared']),
  permission: z.enum(['read', 'write', 'external', 'destructive']),
  required: z.boolean(),
  profile: optional(text),
  model: optional(text),
  write_scope: optional(z.array(text)),
  checks: optional(
    z.array(z.object({ id: text, argv: z.array(z.string()), timeout_seconds: optional(upTo(604_800)) })),
  ),
  effect: optional(z.enum(['none', 'read', 'idempotent_write', 'non_idempotent_write'])),
  idempotency_key: optional(text),
  approval: optional(id),
  retry: optional(z.object({ max_attempts: optional(upTo(20)), no_progress_limit: optional(upTo(10)) })),
  timeout_seconds: optional(upTo(86_400)),
  progress: optional(
    z.object({
      max_elapsed_seconds: optional(upTo(2_000_000)),
      max_deterministic_checks: optional(upTo(2_000_000)),
      max_commands: optional(upTo(2_000_000)),
    }),
  ),
  join: optional(
    z.object({ policy: z.enum(['all', 'all_settled', 'any', 'n_of_m', 'majority']), n: optional(upTo(MOST_NODES)) }),
  ),
  operation: optional(operation),
  route: optional(z.object({ source: ref, path: optional(path), predicate })),
  loop: optional(z.object({ target: id, output: text, path: optional(path), predicate, max_iterations: upTo(100) })),
  repair: optional(z.object({ routes: z.array(repairRoute).check(z.maxLength(20)) })),
  fallback: optional(z.object({ routes: z.array(fallbackRoute) })),
  deployment: optional(z.object({ adapter: text, target: text })),
  authority: optional(map),
  verification: optional(
    z.object({
      risk: z.enum(['low', 'medium', 'high']),
      verifiers: z.array(z.object({ node: id, lens: text, raw_evidence_inputs: z.array(text) })),
      raw_evidence_outputs: z.array(text),
      approval: optional(id),
    }),
  ),
});

export const workflowSchema = z.object({
  $schema: optional(z.string()),
  version: z.literal('graph-engineering/v1alpha1'),
  id,
  goal: z.string(),
  budgets: z.object({
    max_nodes: upTo(MOST_NODES),
    max_concurrency: upTo(100),
    max_attempts_per_node: upTo(20),
    max_total_attempts: upTo(10_000),
    timeout_seconds: upTo(604_800),
  }),
  nodes: z.array(node).check(z.minLength(1), z.maxLength(MOST_NODES)),
  outputs: z.record(z.string(), ref),
  product_contract: optional(binding),
  role_policy: optional(binding),
});

export type Workflow = z.output<typeof workflowSchema>;
export type Node = z.output<typeof node>;
export type Test = z.output<typeof predicate>;
export type Path = z.output<typeof path>;

export function splitRef(reference: string): { node: string; output: string } {
  const [node = '', output = ''] = reference.split('.');
  return { node, output };
}
