// The flat spec while it is being put together. Every operator adds to it through `add`.
import { type Descriptor, didYouMean, type Edge, InputError, type Predicate, type Step } from '@edgewise/core';
import { fits, type None, shown } from './fields.js';
import type { Knob } from './knobs.js';
import type { Memory } from './memory.js';

/** Where a field comes from. With no `step`, it is an input of the workflow. */
export interface Supply {
  type: Descriptor;
  step?: string;
  /** A rejected gate gives nothing to an edge that does not ask about its answer. */
  when?: Predicate;
}

/** What the next step waits for. */
export interface Exit {
  step: string;
  when?: Predicate;
}

/** How things stand at one point of a workflow. */
export interface Flow {
  fields: ReadonlyMap<string, Supply>;
  exits: readonly Exit[];
  facts: ReadonlySet<string>;
}

export interface Site {
  draft: Draft;
  /** The names of the packages around this point, each followed by a slash. */
  prefix: string;
  /** The memory files that those packages declare. */
  memory: readonly string[];
}

/** A step, a package, or a combination of them. It reads the fields of `In` and gives those of `Out`. */
export interface Part<In = None, Out = None> {
  /** For the operators alone. */
  readonly lower: (flow: Flow, site: Site) => Flow;
  /** For the compiler alone: never present. */
  readonly ports?: { in: (input: In) => void; out: Out };
}

export type AnyPart = Part<never, unknown>;
export type InOf<Of> = Of extends Part<infer In, unknown> ? In : never;
export type OutOf<Of> = Of extends Part<never, infer Out> ? Out : never;

export type NewStep = Pick<Step, 'id'> & Partial<Step>;

export class Draft {
  readonly steps = new Map<string, Step>();
  readonly edges: Edge[] = [];
  readonly knobs = new Map<string, Knob>();
  readonly memory = new Map<string, Memory>();

  /** The caller's values for knobs. */
  constructor(readonly settings: ReadonlyMap<string, unknown>) {}

  /** Adds a step that waits for the flow's exits, with an edge from the supplier of each field that it reads. */
  add(written: NewStep, { fields, exits }: Pick<Flow, 'fields' | 'exits'>): Step {
    const { id } = written;
    if (this.steps.has(id))
      throw new InputError(`two steps would be named '${id}'. Rename one, or put it in a package of its own`);
    const step: Step = { label: id, kind: 'worker', in: {}, out: {}, ...written };
    const inbound = new Map(
      exits.map(({ step: from, when }): [string, Edge] => [from, { from, to: id, carries: [], when }]),
    );
    let readsCaller = false;
    for (const [field, type] of Object.entries(step.in)) {
      const { step: from, when } = supplyOf(fields, field, type, `'${id}' reads`);
      if (from === undefined) readsCaller = true;
      else {
        const edge = inbound.get(from) ?? { from, to: id, carries: [], when };
        edge.carries.push(field);
        inbound.set(from, edge);
      }
    }

    const edges = [...inbound.values()];
    const bringing = edges.filter(({ carries }) => carries.length > 0);
    // An order edge is always required, which would defeat a join that can do without it.
    if ((step.join ?? 'all') === 'all')
      for (const edge of edges) if (edge.carries.length === 0 && !edge.when) edge.order = 'composed in this order';
    if (bringing.length > 1 || bringing.some(({ from }) => this.steps.get(from)?.fanOut)) step.join ??= 'all';
    if (readsCaller && bringing.length > 0)
      step.allow = { MISSING_INPUT: 'the rest are inputs of the workflow', ...step.allow };
    this.steps.set(id, step);
    this.edges.push(...edges);
    return step;
  }

  /** Adds a step that does nothing, where paths meet. */
  addJunction(id: string, exits: readonly Exit[], rest: Partial<Step> = {}): Exit {
    this.add({ id, kind: 'reduce', op: { name: 'dedupe', literal: [] }, ...rest }, { fields: new Map(), exits });
    return { step: id };
  }

  /** One exit that a join can count: it has no condition, and is no person's gate. */
  funnel(id: string, exits: readonly Exit[]): Exit {
    const [only, second] = exits;
    return only && !second && !only.when && this.steps.get(only.step)?.kind !== 'gate'
      ? only
      : this.addJunction(id, exits);
  }

  /** The result of `lower`, and the steps that it added. */
  track(lower: () => Flow): { flow: Flow; added: Step[] } {
    const before = this.steps.size;
    return { flow: lower(), added: [...this.steps.values()].slice(before) };
  }
}

export function supplyOf(fields: Flow['fields'], field: string, type: Descriptor, who: string): Supply {
  const supply = fields.get(field);
  if (!supply)
    throw new InputError(`${who} '${field}', which nothing before it supplies${didYouMean(field, fields.keys())}`);
  if (fits(supply.type, type)) return supply;
  const source = supply.step === undefined ? 'the workflow takes' : `'${supply.step}' outputs`;
  throw new InputError(`${who} '${field}' as ${shown(type)}, but ${source} it as ${shown(supply.type)}`);
}
