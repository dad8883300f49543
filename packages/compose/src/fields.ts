// The types of fields, for the compiler and again at run time, where callers may be plain JavaScript.
import { type Descriptor, type FieldType, sameValue, typeOf } from '@edgewise/core';

export type Fields = Readonly<Record<string, Descriptor>>;
export type None = Record<never, never>;

interface Named {
  string: string;
  text: string;
  url: string;
  path: string;
  markdown: string;
  html: string;
  number: number;
  int: number;
  integer: number;
  bool: boolean;
  boolean: boolean;
  object: object;
  json: object;
}

type Choices<Text> = Text extends `${infer First}|${infer Rest}` ? First | Choices<Rest> : Text;

type OfText<Text> = Text extends `${infer Item}[]`
  ? OfText<Item>[]
  : Text extends keyof Named
    ? Named[Text]
    : Text extends `${string}|${string}`
      ? Choices<Text extends `(${infer Inner})` ? Inner : Text>
      : unknown;

type OfSchema<Schema> = Schema extends { enum: readonly (infer Choice)[] }
  ? Choice
  : Schema extends { type: 'array'; items: infer Item }
    ? OfSchema<Item>[]
    : Schema extends { type: 'object'; properties: infer Properties }
      ? { -readonly [Name in keyof Properties]: OfSchema<Properties[Name]> }
      : Schema extends { type: infer Name extends keyof Named }
        ? Named[Name]
        : unknown;

/** The values that these descriptors admit. */
export type Values<Of> = {
  -readonly [Name in keyof Of]: Of[Name] extends string ? OfText<Of[Name]> : OfSchema<Of[Name]>;
};

export type Flat<Value> = { [Name in keyof Value]: Value[Name] } & {};

/** No constraint if there is no `Fault`; otherwise one that nothing meets, with the fault in the compiler's message. */
export type Unless<Fault> = [Fault] extends [never] ? unknown : { error: Fault };

/** The fields that both have, where what is given does not fit what is wanted. */
export type Misfits<Given, Wanted> = {
  [Name in keyof Given & keyof Wanted & string]: Given[Name] extends Wanted[Name]
    ? never
    : `'${Name}' has another type than the one that is read`;
}[keyof Given & keyof Wanted & string];

export type Lacks<Given, Wanted> =
  Misfits<Given, Wanted> | `nothing supplies '${Exclude<keyof Wanted, keyof Given> & string}'`;

function admits(wanted: FieldType, given: FieldType): boolean {
  if (wanted.kind === 'unknown') return true;
  if (wanted.kind === 'list' && given.kind === 'list')
    return wanted.depth === given.depth && admits(wanted.item, given.item);
  if (wanted.kind === 'enum' && given.kind === 'enum') return given.values.every((one) => wanted.values.includes(one));
  if (wanted.kind === 'schema' || given.kind === 'schema')
    return sameValue(wanted, given) || mayAgree(jsonTypeOf(wanted), jsonTypeOf(given));
  return mayAgree(wanted.kind, given.kind) || (wanted.kind === 'string' && given.kind === 'enum');
}

const mayAgree = (wanted: unknown, given: unknown) =>
  typeof wanted !== 'string' ||
  typeof given !== 'string' ||
  wanted === given ||
  (wanted === 'number' && given === 'integer');

function jsonTypeOf(type: FieldType): unknown {
  if (type.kind === 'schema') return type.schema.type;
  return type.kind === 'list' ? 'array' : type.kind === 'enum' ? 'string' : type.kind;
}

/** JSON Schemas are compared by their `type` alone. */
export const fits = (given: Descriptor, wanted: Descriptor) => admits(typeOf(wanted), typeOf(given));

export const listOf = (item: Descriptor): Descriptor =>
  typeof item === 'string'
    ? `${item.includes('|') && !item.endsWith(']') ? `(${item})` : item}[]`
    : { type: 'array', items: item };

export const shown = (type: Descriptor) => (typeof type === 'string' ? type : JSON.stringify(type));
