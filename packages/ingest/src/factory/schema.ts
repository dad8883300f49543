import * as z from 'zod/mini';

const { nullish } = z;
const name = z.string().check(z.minLength(1));
const text = nullish(z.string());
const names = nullish(z.array(name));

const postCheck = z.object({
  path: name,
  must_exist: nullish(z.boolean()),
  min_size: nullish(z.number()),
  must_contain: nullish(z.array(z.string())),
});

/** The keys of every type of node. Others are passed over, as newer revisions add some. */
const node = z.object({
  _type: text,
  reads: names,
  writes: names,
  blocking: nullish(z.boolean()),
  role: text,
  model: text,
  prompt_template: text,
  tools: nullish(z.array(z.unknown())),
  timeout: nullish(z.number().check(z.gt(0))),
  max_iterations: nullish(z.int().check(z.gte(0))),
  post_checks: nullish(z.array(postCheck)),
  command: text,
  callable_name: text,
  focus: text,
  evaluator_type: nullish(z.enum(['agent', 'fn', 'user'])),
  evaluator_command: text,
  gate_prompt: text,
  targets: names,
  sources: names,
  subgraph_entry: text,
  subgraph_exit: text,
});

export const workflowSchema = z.object({
  name,
  nodes: z.record(z.string(), node),
  edges: z.array(z.object({ source: name, target: name, condition: text })),
  start_node: name,
  knob_values: z.optional(z.unknown()),
});

export type Workflow = z.output<typeof workflowSchema>;
export type PostCheck = z.output<typeof postCheck>;
export type Node = z.output<typeof node> & { id: string };
export type Nodes = ReadonlyMap<string, Node>;

export const isGate = (node: Node | undefined) => node?._type === 'GateNode';
export const isPersonGate = (node: Node | undefined) => isGate(node) && node?.evaluator_type === 'user';
