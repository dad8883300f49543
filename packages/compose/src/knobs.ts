import { InputError } from '@edgewise/core';

/** A setting that a caller may change without editing the workflow. */
export interface Knob {
  description: string;
  default: string | number;
  /** The values that it allows. With none, any of the default's type. */
  bounds?: readonly (string | number)[];
  /** The bounds are only the values known to work: a caller may add others. */
  expandable?: boolean;
}

export type Knobs = Readonly<Record<string, Knob>>;

export type KnobValues<Of extends Knobs> = {
  [Name in keyof Of]: Of[Name] extends { bounds: readonly (infer Value)[]; expandable?: false; default: unknown }
    ? Value
    : Of[Name]['default'] extends number
      ? number
      : string;
};

/** The knob with the given value as its default. Text is read as a number where the knob is one. */
export function turned(name: string, knob: Knob, given: unknown = knob.default): Knob {
  const { bounds, expandable } = knob;
  const isNumber = typeof knob.default === 'number';
  const value = isNumber && typeof given === 'string' && given.trim() !== '' ? Number(given) : given;
  const refuse = (what: string) => new InputError(`the knob '${name}' takes ${what}, not '${String(given)}'`);
  if (isNumber ? !Number.isFinite(value) : typeof value !== 'string') throw refuse(isNumber ? 'a number' : 'text');
  const chosen = value as string | number;
  if (!bounds || bounds.includes(chosen)) return { ...knob, default: chosen };
  if (!expandable) throw refuse(`one of ${bounds.join(', ')}`);
  return { ...knob, default: chosen, bounds: [...bounds, chosen] };
}
