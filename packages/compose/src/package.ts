import { didYouMean, InputError } from '@edgewise/core';
import { type AnyPart, type Flow, type InOf, type OutOf, type Part, type Site, supplyOf } from './draft.js';
import type { Fields, Lacks, None, Unless, Values } from './fields.js';
import { type Knobs, type KnobValues, turned } from './knobs.js';
import { type Memory, memoryPath } from './memory.js';

export type Memories = Readonly<Record<string, Memory>>;

export interface Declaration<In, Out, Settings, Kept> {
  name: string;
  /** Its ports: the only fields that its steps see, and the only ones that it gives. */
  in?: In;
  out?: Out;
  /** Its state contract: the facts that must hold before it, and those that hold after it. */
  requires?: readonly string[];
  produces?: readonly string[];
  knobs?: Settings;
  memory?: Kept;
}

/** Builds a package's steps from the values of its knobs and the paths of its memory files. */
export type Builder<In, Out, Settings extends Knobs, Kept, Body> = (given: {
  knobs: KnobValues<Settings>;
  memory: Record<keyof Kept, string>;
}) => Body & Unless<Lacks<Values<In>, InOf<Body>> | Lacks<OutOf<Body>, Values<Out>>>;

export interface Package<In = None, Out = None, Settings = None> extends Part<In, Out> {
  /** A copy with other defaults for its knobs, or under another name, so that one workflow can hold it twice. */
  configure(changes: { name?: string; knobs?: Partial<Settings> }): Package<In, Out, Settings>;
}

export type AnyDeclaration = Declaration<Fields, Fields, Knobs, Memories>;
export type AnyBuilder = (given: { knobs: Record<string, string | number>; memory: Record<string, string> }) => AnyPart;

const mapValues = <From, To>(record: Readonly<Record<string, From>> = {}, to: (name: string, value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, to(name, value)]));

export function lowerPackage(declared: AnyDeclaration, build: AnyBuilder, flow: Flow, site: Site): Flow {
  const { draft, prefix } = site;
  const who = `'${prefix.slice(0, -1) || declared.name}'`;
  const unmet = declared.requires?.find((fact) => !flow.facts.has(fact));
  if (unmet !== undefined)
    throw new InputError(
      `${who} requires '${unmet}', which nothing before it produces${didYouMean(unmet, flow.facts)}`,
    );

  const knobs = mapValues(declared.knobs, (name, knob) => {
    const set = turned(prefix + name, knob, draft.settings.get(prefix + name));
    draft.knobs.set(prefix + name, set);
    return set.default;
  });
  const memory = mapValues(declared.memory, (name, kept) => {
    if ((draft.memory.get(name) ?? kept).kind !== kept.kind)
      throw new InputError(`${who} declares the memory '${name}' as ${kept.kind}, and another package as another kind`);
    draft.memory.set(name, kept);
    return memoryPath(name, kept);
  });
  const ports = (fields: Fields | undefined, from: Flow, verb: string) =>
    Object.entries(mapValues(fields, (field, type) => supplyOf(from.fields, field, type, `${who} ${verb}`)));

  const inside = { ...flow, fields: new Map(ports(declared.in, flow, 'takes')) };
  const end = build({ knobs, memory }).lower(inside, { ...site, memory: [...site.memory, ...Object.values(memory)] });
  return {
    fields: new Map([...flow.fields, ...ports(declared.out, end, 'promises')]),
    exits: end.exits,
    facts: new Set([...end.facts, ...(declared.produces ?? [])]),
  };
}

function packageOf(declared: AnyDeclaration, build: AnyBuilder): Package<never, unknown, Record<string, unknown>> {
  return {
    lower: (flow, site) => lowerPackage(declared, build, flow, { ...site, prefix: `${site.prefix}${declared.name}/` }),
    configure({ name = declared.name, knobs: values = {} }) {
      const known = Object.keys(declared.knobs ?? {});
      const stray = Object.keys(values).find((knob) => !known.includes(knob));
      if (stray !== undefined)
        throw new InputError(`'${declared.name}' has no knob '${stray}'${didYouMean(stray, known)}`);
      return packageOf(
        { ...declared, name, knobs: mapValues(declared.knobs, (id, knob) => turned(id, knob, values[id])) },
        build,
      );
    },
  };
}

/** Steps behind an interface. Their ids, and the names of its knobs, start with its name and a slash. */
export function definePackage<
  Body extends AnyPart,
  const In extends Fields = None,
  const Out extends Fields = None,
  const Settings extends Knobs = None,
  const Kept extends Memories = None,
>(
  declared: Declaration<In, Out, Settings, Kept>,
  build: Builder<NoInfer<In>, NoInfer<Out>, NoInfer<Settings>, NoInfer<Kept>, Body>,
): NoInfer<Package<Values<In>, Values<Out>, KnobValues<Settings>>> {
  return packageOf(declared, build as unknown as AnyBuilder) as Package<Values<In>, Values<Out>, KnobValues<Settings>>;
}
