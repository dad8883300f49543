import { didYouMean, InputError, parseSpec, type Spec } from '@edgewise/core';
import { type AnyPart, Draft, type Flow } from './draft.js';
import type { Fields, None } from './fields.js';
import type { Knob, Knobs } from './knobs.js';
import { type Memory, memoryPath } from './memory.js';
import {
  type AnyBuilder,
  type AnyDeclaration,
  type Builder,
  type Declaration,
  lowerPackage,
  type Memories,
} from './package.js';

type SpecKeys = Pick<Spec, 'goal' | 'concurrency' | 'budget' | 'setup' | 'copy'>;

export interface Compiled {
  spec: Spec;
  /** What `--arg` must supply. */
  inputs: Fields;
  /** By full name, each with its chosen value as the default. */
  knobs: Record<string, Knob>;
  memory: Record<string, Memory & { path: string }>;
}

export interface ComposedWorkflow {
  readonly name: string;
  /** The flat spec, with these values for knobs. Throws an `InputError` for an unknown knob or a value out of bounds. */
  compile(knobs?: Readonly<Record<string, string | number>>): Compiled;
}

/** The one parser judges the result. Its places are in a text that nobody wrote, so they are dropped. */
function checked(spec: Spec): Spec {
  let parsed: ReturnType<typeof parseSpec>;
  try {
    parsed = parseSpec(JSON.stringify(spec));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const named = (message: string) =>
      message.replace(/nodes[.[](\d+)\]?/, (_, index: string) => `'${spec.nodes[Number(index)]?.id}'`);
    throw new InputError(error.problems.map(({ message }) => ({ message: `in '${spec.name}': ${named(message)}` })));
  }
  const [unknown] = parsed.unknownKeys;
  if (!unknown) return parsed.spec;
  const [list, index] = unknown.path;
  const owner = list === 'nodes' ? spec.nodes[Number(index)]?.id : spec.name;
  throw new InputError(`'${owner}' has the unknown key '${unknown.path.at(-1)}'`);
}

function compile(
  declared: AnyDeclaration & SpecKeys,
  build: AnyBuilder,
  settings: ReadonlyMap<string, unknown>,
): Compiled {
  const { name, in: inputs = {}, goal, concurrency, budget, setup, copy } = declared;
  const draft = new Draft(settings);
  const fields = new Map(Object.entries(inputs).map(([field, type]) => [field, { type }]));
  const start: Flow = { fields, exits: [], facts: new Set(declared.requires) };
  lowerPackage(declared, build, start, { draft, prefix: '', memory: [] });

  const known = [...draft.knobs.keys()];
  const stray = [...settings.keys()].find((knob) => !draft.knobs.has(knob));
  if (stray !== undefined)
    throw new InputError(
      `'${name}' has no knob '${stray}'${didYouMean(stray, known) || `; it has ${known.join(', ') || 'none'}`}`,
    );
  const { steps, edges } = draft;
  return {
    spec: checked({ version: 1, name, goal, concurrency, budget, setup, copy, nodes: [...steps.values()], edges }),
    inputs,
    knobs: Object.fromEntries(draft.knobs),
    memory: Object.fromEntries(Array.from(draft.memory, ([id, kept]) => [id, { ...kept, path: memoryPath(id, kept) }])),
  };
}

/** The outermost package. Its ports and contracts are checked at once, so a fault throws where it is defined. */
export function workflow<
  Body extends AnyPart,
  const In extends Fields = None,
  const Settings extends Knobs = None,
  const Kept extends Memories = None,
>(
  declared: Omit<Declaration<In, None, Settings, Kept>, 'out' | 'produces'> & SpecKeys,
  build: Builder<NoInfer<In>, None, NoInfer<Settings>, NoInfer<Kept>, Body>,
): ComposedWorkflow {
  const composed: ComposedWorkflow = {
    name: declared.name,
    compile: (knobs = {}) => compile(declared, build as unknown as AnyBuilder, new Map(Object.entries(knobs))),
  };
  composed.compile();
  return composed;
}
