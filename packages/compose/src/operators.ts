// The ways to combine parts. Each lowers to plain steps and edges.
import { InputError, type Predicate, typeOf } from '@edgewise/core';
import {
  type AnyPart,
  type Flow,
  type InOf,
  type OutOf,
  type Part,
  type Site,
  type Supply,
  supplyOf,
} from './draft.js';
import { type Flat, type Misfits, type None, shown, type Unless } from './fields.js';
import type { Gate } from './gate.js';

type Chain<Parts, In = None, Out = None, Fault = never> = Parts extends readonly [infer First, ...infer Rest]
  ? Chain<
      Rest,
      In & Omit<InOf<First>, keyof Out>,
      Omit<Out, keyof OutOf<First>> & OutOf<First>,
      Fault | Misfits<Out, InOf<First>>
    >
  : { part: Part<Flat<In>, Flat<Out>>; fault: Fault };

type Beside<Parts, In = None, Out = None, Fault = never> = Parts extends readonly [infer First, ...infer Rest]
  ? Beside<
      Rest,
      In & InOf<First>,
      Out & OutOf<First>,
      Fault | `two parts output '${keyof Out & keyof OutOf<First> & string}'`
    >
  : { part: Part<Flat<In>, Flat<Out>>; fault: Fault };

/** Each part after the one before. A part reads any field that an earlier one gave; the latest supplier wins. */
export function sequential<const Parts extends readonly AnyPart[]>(
  ...parts: Parts & Unless<Chain<Parts>['fault']>
): NoInfer<Chain<Parts>['part']> {
  const lower: Part['lower'] = (start, site) => parts.reduce((flow, part) => part.lower(flow, site), start);
  return { lower } as Chain<Parts>['part'];
}

/** The parts side by side. What follows waits for all of them. */
export function parallel<const Parts extends readonly AnyPart[]>(
  ...parts: Parts & Unless<Beside<Parts>['fault']>
): NoInfer<Beside<Parts>['part']> {
  const lower: Part['lower'] = (start, site) => {
    const flows = parts.map((part) => part.lower(start, site));
    const given = new Map<string, Supply>();
    for (const [field, supply] of flows.flatMap(({ fields }) => [...fields])) {
      if (start.fields.get(field) === supply) continue;
      const rival = given.get(field);
      if (rival)
        throw new InputError(
          `'${rival.step}' and '${supply.step}' run side by side, and both output '${field}'. Rename one`,
        );
      given.set(field, supply);
    }
    const exits = flows.flatMap((flow) => (flow.exits === start.exits ? [] : flow.exits));
    return {
      fields: new Map([...start.fields, ...given]),
      exits: exits.length > 0 ? exits : start.exits,
      facts: new Set([start, ...flows].flatMap(({ facts }) => [...facts])),
    };
  };
  return { lower } as Beside<Parts>['part'];
}

/** The body and then the gate, for at most `max` passes. A reloop sends the gate's feedback to the body's first steps. */
export function loop<Body extends AnyPart, Judge extends Gate<never, unknown>>(
  body: Body,
  judge: Judge & Unless<Chain<[Body, Judge]>['fault']>,
  limits: { max: number; noProgress?: number },
): NoInfer<Chain<[Body, Judge]>['part']> {
  const lower: Part['lower'] = (start, site) => {
    const { edges } = site.draft;
    const { flow: done, added } = site.draft.track(() => body.lower(start, site));
    const inside = new Set(added.flatMap(({ id, optional }) => (optional ? [] : id)));
    const later = new Set(edges.filter(({ from, loop }) => !loop && inside.has(from)).map(({ to }) => to));
    const { id, flow } = judge.decide('loop', done, site);
    if (inside.size === 0) throw new InputError(`the loop of '${id}' has no step to repeat`);
    const { reloop, feedback } = judge.routes;
    for (const to of inside)
      if (!later.has(to)) edges.push({ from: id, to, carries: [feedback], when: reloop, loop: limits });
    return flow;
  };
  return { lower } as Chain<[Body, Judge]>['part'];
}

type Cases = Readonly<Record<string, AnyPart>>;
type InOfAll<Of> = { [Case in keyof Of]: (input: InOf<Of[Case]>) => void }[keyof Of] extends (input: infer In) => void
  ? In
  : never;
type CaseValue<Key> = Key extends 'true' ? true : Key extends 'false' ? false : Key;

interface Fork {
  flow: Flow;
  source: string;
  routes: [key: string, when: Predicate][];
}

function forkOnField(id: string, field: string, flow: Flow): Fork {
  const { step: source, type } = supplyOf(flow.fields, field, 'any', `'${id}' branches on`);
  const known = typeOf(type);
  const values = known.kind === 'enum' ? known.values : known.kind === 'boolean' ? [true, false] : undefined;
  if (!values)
    throw new InputError(
      `'${id}' branches on '${field}', which must be a boolean or a choice such as a|b, not ${shown(type)}`,
    );
  if (source === undefined) throw new InputError(`'${id}' branches on '${field}', which must be the output of a step`);
  return { flow, source, routes: values.map((equals) => [String(equals), { field, equals }]) };
}

function forkOnGate(judge: Gate<never, unknown>, start: Flow, site: Site): Fork {
  const { id, flow } = judge.decide('branch', start, site);
  const { proceed, halt } = judge.routes;
  return { flow, source: id, routes: Object.entries({ proceed, halt }) };
}

/** Takes one of the cases, by a field's value or a gate's answer. What the cases output stays inside them. */
export function conditional<const Field extends string, const Of extends Cases>(
  name: string,
  on: Field,
  cases: Of,
): NoInfer<Part<Flat<InOfAll<Of> & Record<Field, CaseValue<keyof Of>>>>>;
export function conditional<In, Out, const Of extends Record<'proceed' | 'halt', AnyPart>>(
  name: string,
  on: Gate<In, Out>,
  cases: Of & Unless<Misfits<Out, InOfAll<Of>>>,
): NoInfer<Part<Flat<In & Omit<InOfAll<Of>, keyof Out>>>>;
export function conditional(name: string, on: string | Gate<never, unknown>, cases: Cases): AnyPart {
  const lower: Part['lower'] = (start, site) => {
    const id = site.prefix + name;
    const { flow, source, routes } = typeof on === 'string' ? forkOnField(id, on, start) : forkOnGate(on, start, site);
    const keys = routes.map(([key]) => key);
    const branches = routes.map(([key, when]) => {
      const part = Object.hasOwn(cases, key) && Object.keys(cases).length === keys.length ? cases[key] : undefined;
      if (!part)
        throw new InputError(`'${id}' needs exactly these cases: ${keys.join(', ')}. An empty one is sequential()`);
      const fields = new Map(
        Array.from(flow.fields, ([field, supply]) => [field, supply.step === source ? { ...supply, when } : supply]),
      );
      const end = part.lower(
        { ...flow, fields, exits: [...flow.exits.filter(({ step }) => step !== source), { step: source, when }] },
        site,
      );
      return { facts: end.facts, exit: site.draft.funnel(`${id}/${key}`, end.exits) };
    });
    const facts = [...(branches[0]?.facts ?? [])].filter((fact) => branches.every((branch) => branch.facts.has(fact)));
    const exit = site.draft.addJunction(
      id,
      branches.map((branch) => branch.exit),
      { join: 'any' },
    );
    return { fields: start.fields, exits: [exit], facts: new Set(facts) };
  };
  return { lower };
}

/** Nothing waits for the part or reads from it, and its failure does not fail the run. */
export function nonBlocking<In>(part: Part<In, unknown>): NoInfer<Part<In>> {
  const lower: Part['lower'] = (flow, site) => {
    for (const step of site.draft.track(() => part.lower(flow, site)).added) {
      if (step.kind === 'gate')
        throw new InputError(`a run waits for the approval '${step.id}', so it cannot be non-blocking`);
      step.optional = true;
    }
    return flow;
  };
  return { lower };
}

/** The part's changes reach the run's branch only if the whole part succeeds. */
export function allOrNothing<In, Out>(name: string, part: Part<In, Out>): NoInfer<Part<In, Out>> {
  const lower: Part['lower'] = (start, site) => {
    const { draft } = site;
    const id = site.prefix + name;
    // The integration runs either way. If only `before` reaches it, the part's changes are turned down.
    const before = draft.addJunction(`${id}/before`, start.exits);
    const { flow, added } = draft.track(() => part.lower({ ...start, exits: [before] }, site));
    const asked = added.find(({ kind }) => kind === 'gate');
    if (asked)
      throw new InputError(
        `a rejection of '${asked.id}' would keep '${id}' from discarding the changes. Ask before or after it`,
      );
    const after = draft.funnel(`${id}/after`, flow.exits);
    draft.add({ id, integrate: true, join: 'any' }, { fields: start.fields, exits: [before, after] });
    return { ...flow, exits: [{ step: id }, after] };
  };
  return { lower };
}
