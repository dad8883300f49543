// A field's descriptor as a TypeScript type, and as the text that the generated `fits` tests.
import { type Descriptor, type FieldType, typeOf } from '@edgewise/core';
import type { Input, Task } from '../plan/plan.js';
import { string } from './text.js';

const listOf = (type: string) => (type.includes(' | ') ? `(${type})[]` : `${type}[]`);

function choiceType(choice: string): string {
  return /^(?:string|number|boolean|null|true|false|0|[1-9]\d{0,8})$/.test(choice) ? choice : string(choice);
}

function typeText(type: FieldType): string {
  if (type.kind === 'list') return listOf(typeText(type.item)) + '[]'.repeat(type.depth - 1);
  if (type.kind === 'enum') return type.values.map(choiceType).join(' | ');
  if (type.kind === 'integer') return 'number';
  if (type.kind === 'object') return 'Record<string, unknown>';
  return type.kind === 'schema' ? 'unknown' : type.kind;
}

const itemOf = (type: FieldType): FieldType =>
  type.kind !== 'list' ? type : type.depth > 1 ? { ...type, depth: type.depth - 1 } : type.item;

/** What the caller gives for an input that no edge brings. */
export function argumentType({ step }: Task, field: string): string {
  const type = typeOf(step.in[field] ?? '');
  return step.fanOut?.over === field && type.kind !== 'list' ? oneOrMany(typeText(type)) : typeText(type);
}

const oneOrMany = (type: string) => (type === 'unknown' ? type : `${type} | ${listOf(type)}`);

/** What the step's function is really given: an item in a fan-out, and a list where several results meet. */
export function inputType({ step, vertex }: Task, { field, isGathered, isFeedback, from }: Input): string {
  const type = typeOf(step.in[field] ?? '');
  if (step.fanOut?.over === field) return typeText(isGathered ? sentType(from, field, type) : itemOf(type));
  if (isGathered) return listOf(typeText(sentType(from, field, type)));
  const isMany = isFeedback && vertex.feedback.some((link) => link.from.step.fanOut);
  return isMany ? oneOrMany(typeText(type)) : typeText(type);
}

/** A step that gathers may declare either the list or its items. */
function sentType(from: Input['from'], field: string, declared: FieldType): FieldType {
  const sendsLists = from.some((link) => typeOf(link.from.step.out[field] ?? '').kind === 'list');
  return sendsLists ? declared : itemOf(declared);
}

export function outputType(task: Task, field: string): string {
  const { step, spread, inputs } = task;
  if (step.kind === 'gate') {
    if (field === 'approved' || field === 'note') return field === 'note' ? 'string' : 'boolean';
    const input = inputs.find((candidate) => candidate.field === field);
    return input && !input.mayBeAbsent ? inputType(task, input) : 'unknown';
  }
  const type = typeOf(step.out[field] ?? '');
  return spread.includes(field) && type.kind !== 'list' ? oneOrMany(typeText(type)) : typeText(type);
}

function testText(type: FieldType): string {
  if (type.kind === 'list') return testText(type.item) + '[]'.repeat(type.depth);
  return type.kind === 'enum' ? `(${type.values.join('|')})` : type.kind;
}

export const testOf = (descriptor: Descriptor, isSpread: boolean) =>
  testText(typeOf(descriptor)) + (isSpread ? '*' : '');
