// Each step as a typed function, for the targets that are TypeScript.
import { type Descriptor, type Step, typeOf } from '@edgewise/core';
import type { Objection } from '../plan/objections.js';
import type { Plan, Task } from '../plan/plan.js';
import { trimmed, withImplied } from './helpers.js';
import { block, call, inComment, key, literal, string } from './text.js';
import { inputType, outputType } from './types.js';
import type { Writer } from './writer.js';

const IMPORTS = `
import { execFile } from 'node:child_process'; ?? process
import { mkdtemp } from 'node:fs/promises'; ?? worktree
import { tmpdir } from 'node:os'; ?? worktree
import { promisify } from 'node:util'; ?? process
`;

export function importsOf({ used }: Writer): string {
  const features = withImplied(used);
  if (features.has('command') || features.has('worktree')) features.add('process');
  return trimmed(IMPORTS, features, true);
}

/** With no library to hand, the code cannot test an output against a JSON Schema. */
export function* schemaObjections({ tasks }: Plan): Generator<Objection> {
  for (const { step, vertex } of tasks) {
    for (const [field, descriptor] of Object.entries(step.out)) {
      if (typeOf(descriptor).kind !== 'schema') continue;
      yield {
        path: ['nodes', vertex.index, 'out', field],
        what: `the JSON Schema of '${field}' on the step '${step.id}'`,
      };
    }
  }
}

/** A comment gives the descriptor wherever the type does not. */
function property(field: string, type: string, descriptor: Descriptor, isOptional = false): string {
  const isEvident = /^[\w' |[\]]+$/.test(type) && type.replaceAll("'", '').replaceAll(' | ', '|') === descriptor;
  return `${key(field)}${isOptional ? '?' : ''}: ${type};${isEvident ? '' : ` // ${inComment(descriptor)}`}`;
}

/** The keys of a step that its function and the call to it already say. */
function keysInCode({ step, retry, optional, inputs }: Task): Partial<Record<keyof Step, unknown>> {
  const isCalled = step.kind !== 'gate';
  return {
    id: true,
    in: true,
    label: true,
    expects: true,
    accept: true,
    timeout: true,
    command: true,
    retry,
    optional,
    kind: step.kind === 'worker',
    out: isCalled || Object.keys(step.out).length === 0,
    join: step.join !== 'all',
    model: isCalled && step.model,
    worktree: isCalled && step.worktree,
    checks: step.checks?.length,
    fanOut: inputs.some(({ field }) => field === step.fanOut?.over),
  };
}

function docComment(task: Task): string[] {
  const { step } = task;
  const inCode = keysInCode(task);
  const tags = Object.entries(step)
    .filter(([name, value]) => value !== undefined && !inCode[name as keyof Step])
    .map(([name, value]) => (value === true ? `@${name}` : `@${name} ${inComment(value)}`));
  const lines = [...(step.label === step.id ? [] : [inComment(step.label)]), ...tags];
  if (lines.length < 2) return lines.map((line) => `/** ${line} */`);
  return ['/**', ...lines.map((line) => ` * ${line}`), ' */'];
}

function bodyOf(writer: Writer, { step, vertex, retry }: Task, askAtGate?: (id: string) => string): string {
  if (step.kind === 'gate')
    return (
      askAtGate?.(step.id) ?? `throw new Error(${string(`write ${writer.functionOf(vertex)}() to ask a person`)});`
    );
  if (!step.command) return `throw new Error(${string(`${writer.functionOf(vertex)}() is not written yet`)});`;
  const input = retry || vertex.feedback.length > 0 ? '{ ...input, feedback: context.feedback }' : 'input';
  const run = writer.use('command', `await ${call('command', literal(step.command), input, 'context')}`);
  return Object.keys(step.out).length > 0 ? `return JSON.parse(${run});` : `${run};`;
}

/** `askAtGate` gives the body of a gate's function. By default it throws, as do those that the spec gives no command. */
export function declarationOf(writer: Writer, task: Task, askAtGate?: (id: string) => string): string {
  const { step, vertex, inputs, retry } = task;
  const isGate = step.kind === 'gate';
  const shapes: string[] = [];
  const shape = (side: 'In' | 'Out', properties: string[]) => {
    if (properties.length === 0) return undefined;
    shapes.push(block(`export interface ${writer.typeOf(vertex, side)} {`, properties));
    return writer.typeOf(vertex, side);
  };
  const given = inputs.map((input) =>
    property(input.field, inputType(task, input), step.in[input.field] ?? '', input.mayBeAbsent),
  );
  const made = Object.entries(step.out).map(([field, type]) => property(field, outputType(task, field), type));
  const input = shape('In', given) ?? 'object';
  const output = isGate ? 'Answer' : (shape('Out', made) ?? 'void');
  const hasContext =
    !isGate &&
    (step.command || step.model || step.worktree || step.timeout || step.fanOut || retry || vertex.feedback[0]);
  const parameters = `input: ${input}${hasContext ? ', context: Context' : ''}`;
  const head = `export async function ${writer.functionOf(vertex)}(${parameters}): Promise<${output}> {`;
  return [...shapes, [...docComment(task), block(head, [bodyOf(writer, task, askAtGate)])].join('\n')].join('\n\n');
}

export function argumentsDeclaration(writer: Writer): string | undefined {
  const properties = Array.from(
    writer.arguments,
    ([name, { type, isOptional }]) => `${key(name)}${isOptional ? '?' : ''}: ${type};`,
  );
  return properties.length > 0 ? block('export interface Args {', properties) : undefined;
}

export function headerOf({ graph: { spec } }: Plan): string {
  return [
    `// Spec: ${inComment(spec.name)}`,
    ...(spec.goal === undefined ? [] : [`// Goal: ${inComment(spec.goal)}`]),
  ].join('\n');
}
