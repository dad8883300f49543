import { type Descriptor, didYouMean, InputError, type Predicate, type Step } from '@edgewise/core';
import type { Flow, Part, Site, Supply } from './draft.js';
import { type Fields, listOf, type None, type Unless, type Values } from './fields.js';
import { MEMORY_DIRECTORY } from './memory.js';

/** The model tier that each role gets, unless the step sets `model`. */
export const ROLES = {
  researcher: 'cheap',
  archivist: 'cheap',
  strategist: 'strong',
  analyst: 'strong',
  refiner: 'strong',
  builder: 'strong',
  reviewer: 'strong',
  judge: 'strong',
} as const;

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Trim<Name> | Placeholders<Rest>
  : never;
type Trim<Text> = Text extends ` ${infer Rest}` | `${infer Rest} ` ? Trim<Rest> : Text;

export type KnownPlaceholders<Prompt, In> =
  Unless<`the prompt has {{${Exclude<Placeholders<Prompt>, keyof In> & string}}}, which is not in 'in'`>;

type Test<Value> = { equals: Value } | { notEquals: Value } | { in: Value[] } | { exists: boolean };
type Comparison = Pick<Predicate, 'gt' | 'gte' | 'lt' | 'lte'>;
type PredicateOn<Out> = {
  [Name in keyof Out & string]:
    | ({ field: Name } & (Test<Out[Name]> | (Out[Name] extends number ? Comparison : never)))
    | (Out[Name] extends object ? Predicate & { field: `${Name}.${string}` } : never);
}[keyof Out & string];

/** The keys of a spec's step that mean the same here. */
export type StepKeys = Partial<
  Omit<
    Step,
    | 'id'
    | 'kind'
    | 'in'
    | 'out'
    | 'prompt'
    | 'accept'
    | 'fanOut'
    | 'role'
    | 'optional'
    | 'expects'
    | 'join'
    | 'approvers'
  >
> & { role?: keyof typeof ROLES };

interface StepOptions<In, Out, Prompt, Over> extends StepKeys {
  kind?: Exclude<Step['kind'], 'gate'>;
  in?: In;
  out?: Out;
  prompt?: Prompt & KnownPlaceholders<Prompt, NoInfer<In>>;
  accept?: PredicateOn<Values<NoInfer<Out>>>;
  fanOut?: { over: Over; cap?: number };
}

export type Written = Omit<Partial<Step>, 'id' | 'role'> & Pick<StepKeys, 'role'>;

function checkWritten(
  id: string,
  { role, prompt = '', in: inputs = {}, writes = [] }: Written,
  { memory }: Site,
): void {
  if (role !== undefined && !Object.hasOwn(ROLES, role))
    throw new InputError(`'${id}' has the role '${role}'; the roles are ${Object.keys(ROLES).join(', ')}`);
  for (const [, field = ''] of prompt.matchAll(/\{\{\s*([\w-]+)\s*\}\}/g)) {
    if (Object.hasOwn(inputs, field)) continue;
    throw new InputError(
      `the prompt of '${id}' has {{${field}}}, which is not in its in${didYouMean(field, Object.keys(inputs))}`,
    );
  }
  const undeclared = writes.find((file) => file.startsWith(MEMORY_DIRECTORY) && !memory.includes(file));
  if (undeclared) throw new InputError(`'${id}' writes ${undeclared}, which no package around it declares as memory`);
}

export function lowerStep(name: string, written: Written, flow: Flow, site: Site): Flow {
  const id = site.prefix + name;
  checkWritten(id, written, site);
  const { role, ...rest } = written;
  const defaults = { ...(role && { model: ROLES[role] }), ...(rest.kind === 'verifier' && { freshContext: true }) };
  const { out, fanOut } = site.draft.add({ ...defaults, ...rest, id }, flow);
  const supply = (type: Descriptor): Supply => ({ step: id, type: fanOut ? listOf(type) : type });
  const given = Object.entries(out).map(([field, type]) => [field, supply(type)] as const);
  return { ...flow, fields: new Map([...flow.fields, ...given]), exits: [{ step: id }] };
}

type Lists<Of> = { [Name in keyof Of]: Of[Name][] };

/** One step, with the keys that it has in a spec. After a fan-out, each of its outputs is a list. */
export function step<
  const In extends Fields = None,
  const Out extends Fields = None,
  const Prompt extends string = string,
  const Over extends keyof In & string = never,
>(
  name: string,
  options: StepOptions<In, Out, Prompt, Over>,
): NoInfer<Part<Values<In>, [Over] extends [never] ? Values<Out> : Lists<Values<Out>>>> {
  return { lower: (flow, site) => lowerStep(name, options as Written, flow, site) };
}
