export const STEP_KINDS = ['goal', 'split', 'worker', 'verifier', 'reduce', 'synthesize', 'gate'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** Each from the least to the most. */
export const EFFECTS = ['none', 'idempotent', 'irreversible'] as const;
export const RISKS = ['low', 'medium', 'high'] as const;
export type Risk = (typeof RISKS)[number];

/** The most that one attempt of an agent may use. */
export interface Ceiling {
  tokens?: number;
  usd?: number;
}

export const VALUE_TYPES = ['null', 'boolean', 'integer', 'number', 'string', 'array', 'object'] as const;

/** The ways in which an agent can fail to answer. A failed check is none of them. */
export const FALLBACK_CODES = [
  'AUTH_FAILED',
  'RATE_LIMITED',
  'API_ERROR',
  'TURN_LIMIT',
  'COST_LIMIT',
  'TIMEOUT',
  'BAD_OUTPUT',
  'OUTPUT_LIMIT',
  'EXITED',
  'SPAWN_FAILED',
  'GAVE_UP',
] as const;

/** Free text such as `string[]` or `pass|fail`, or an inline JSON Schema. */
export type Descriptor = string | Readonly<Record<string, unknown>>;

/** Field names are users' text: test for one with `Object.hasOwn`. */
export type Fields = Readonly<Record<string, Descriptor>>;

/** Exactly one of these is present. */
export interface Test {
  equals?: unknown;
  notEquals?: unknown;
  in?: unknown[];
  exists?: boolean;
  gt?: number;
  gte?: number;
  lt?: number;
  lte?: number;
  typeIs?: (typeof VALUE_TYPES)[number];
}

/** Either `field` and a test, or (on a loop edge) `check` alone. */
export interface Predicate extends Test {
  field?: string;
  check?: string;
}

export type Join = 'all' | 'any' | 'majority' | 'settled' | { atLeast: number };

export interface Check {
  id: string;
  command: string[];
  timeout?: number;
}

export type Operation = { input?: string; path?: string; literal?: unknown; output?: string } & (
  | { name: 'schema_validate'; schema: Readonly<Record<string, unknown>> }
  | { name: 'select'; fields: string[] }
  | { name: 'map'; fields: Readonly<Record<string, string>> }
  | { name: 'stable_union'; inputs?: string[] }
  | { name: 'dedupe' }
  | { name: 'sort'; by?: string; direction?: 'asc' | 'desc' }
  | { name: 'typed_predicate'; predicate: Predicate }
  | { name: 'risk_router'; medium_at: number; high_at: number }
  | { name: 'verdict_reducer'; field?: string; severity?: string[] }
);

export interface Step {
  id: string;
  label: string;
  kind: StepKind;
  model?: 'cheap' | 'strong' | null;
  in: Fields;
  out: Fields;
  /** As written. Compare with `resourcesOverlap`, never as strings. */
  reads?: string[];
  writes?: string[];
  uses?: string[];
  freshContext?: boolean;
  worktree?: boolean;
  sandbox?: boolean;
  /** Whenever it is present, hosts are recorded. */
  network?: { observe?: true; allow?: string[] };
  expects?: number;
  fanOut?: { over: string; cap?: number };
  command?: string[];
  prompt?: string;
  profile?: string;
  modelId?: string;
  tools?: string[];
  mcp?: string[];
  fallback?: { profile: string; on: (typeof FALLBACK_CODES)[number][] }[];
  op?: Operation;
  integrate?: boolean;
  checks?: Check[];
  accept?: Predicate;
  /** As written. `effectOf` applies the default. */
  effect?: (typeof EFFECTS)[number];
  retry?: { attempts?: number; backoff?: number; noProgress?: number };
  timeout?: number;
  /** Absent acts as `all`, but only a written join is a guard. */
  join?: Join;
  optional?: boolean;
  role?: string;
  risk?: Risk;
  lens?: string;
  approvers?: string[];
  ceiling?: Ceiling;
  /** Rule id to the reason why it is silenced here. */
  allow?: Readonly<Record<string, string>>;
}

export interface Edge {
  from: string;
  to: string;
  carries: string[];
  order?: string;
  when?: Predicate;
  loop?: { max: number; noProgress?: number };
  allow?: Readonly<Record<string, string>>;
}

export interface Budget {
  attempts?: number;
  seconds?: number;
  tokens?: number;
  usd?: number;
}

/** A workflow as plain JSON data, with defaults filled in and `edges: auto` expanded. */
export interface Spec {
  version: 1;
  name: string;
  goal?: string;
  /** The digest of the policy that it is bound to. Empty if the key is left blank. */
  policy?: string;
  concurrency?: number;
  setup?: string[];
  copy?: string[];
  budget?: Budget;
  nodes: Step[];
  edges: Edge[];
}

/** Where something is in a spec, such as `['nodes', 3, 'kind']`. */
export type SpecPath = readonly (string | number)[];

/** A reason to refuse a spec, before it has a place in a file. */
export interface Fault {
  path: SpecPath;
  message: string;
}
