// A gate is a step whose answer is a route: proceed, reloop or halt.
import type { Predicate } from '@edgewise/core';
import type { Flow, Part, Site } from './draft.js';
import type { Fields, None, Values } from './fields.js';
import { type KnownPlaceholders, lowerStep, type StepKeys, type Written } from './step.js';

const VERDICT = { verdict: 'proceed|reloop|halt', critique: 'string' } as const;

/** What becomes of work that does not proceed. */
type Use = 'alone' | 'loop' | 'branch';

export interface Gate<In = None, Out = None> extends Part<In, Out> {
  /** For the operators alone. */
  readonly decide: (use: Use, flow: Flow, site: Site) => { id: string; flow: Flow };
  readonly routes: { proceed: Predicate; reloop: Predicate; halt: Predicate; feedback: string };
}

const verdictIs = (equals: string): Predicate => ({ field: 'verdict', equals });
const REJECTED = { field: 'approved', equals: false };

const BY_VERDICT: Gate['routes'] = {
  proceed: verdictIs('proceed'),
  reloop: verdictIs('reloop'),
  halt: { field: 'verdict', notEquals: 'proceed' },
  feedback: 'critique',
};
const BY_APPROVAL: Gate['routes'] = {
  proceed: { field: 'approved', equals: true },
  reloop: REJECTED,
  halt: REJECTED,
  feedback: 'note',
};

const ACCEPT: Record<Use, Written> = {
  alone: { accept: verdictIs('proceed') },
  loop: { accept: { field: 'verdict', notEquals: 'halt' } },
  branch: {},
};

const ANSWERS = {
  proceed: 'Give the verdict "proceed" if the work is good enough to build on; do not hold it back over taste.',
  reloop:
    'Give "reloop" if another pass can put it right, and "halt" if none can. The critique is all that the author will see, so say exactly what is wrong and what would satisfy you.',
  halt: 'Otherwise give "halt", and say why in the critique.',
};

function gateOf<In, Out>(name: string, routes: Gate['routes'], written: (use: Use) => Written): Gate<In, Out> {
  const decide: Gate['decide'] = (use, before, site) => {
    const id = site.prefix + name;
    const flow = lowerStep(name, written(use), before, site);
    const fields =
      routes === BY_APPROVAL ? new Map(flow.fields).set('note', { step: id, type: 'string' }) : flow.fields;
    return { id, flow: { ...flow, fields, exits: [{ step: id, when: routes.proceed }] } };
  };
  return { routes, decide, lower: (flow, site) => decide('alone', flow, site).flow };
}

type Decider<In, Prompt> = StepKeys & { in?: In } & (
    | { prompt: Prompt & KnownPlaceholders<Prompt, NoInfer<In>>; command?: never }
    | { command: string[]; prompt?: never }
  );

/** A gate that an agent decides, given a `prompt`, or a program, given a `command`. Either answers `{ verdict, critique }`. */
export function gate<const In extends Fields = None, const Prompt extends string = string>(
  name: string,
  { prompt, ...rest }: Decider<In, Prompt>,
): NoInfer<Gate<Values<In>, Values<typeof VERDICT>>> {
  const asked = (use: Use): Written =>
    prompt === undefined
      ? {}
      : { role: 'judge', prompt: `${prompt}\n\n${ANSWERS.proceed} ${use === 'loop' ? ANSWERS.reloop : ANSWERS.halt}` };
  return gateOf(name, BY_VERDICT, (use) => ({
    ...asked(use),
    ...rest,
    kind: 'verifier',
    out: VERDICT,
    ...ACCEPT[use],
  }));
}

/** A gate that a person decides. In a loop, a rejection sends its note back; elsewhere it halts. */
export function approval<const In extends Fields = None>(
  name: string,
  options: { in?: In; label?: string; approvers?: string[] } = {},
): NoInfer<Gate<Values<In>, { note: string }>> {
  return gateOf(name, BY_APPROVAL, () => ({ ...options, kind: 'gate' }));
}
