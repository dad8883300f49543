// A Claude Code workflow script. It can start agents, but has no programs, files or clock, and cannot ask a person.
import { schemaOfFields } from '@edgewise/core';
import { helpersFor } from '../code/helpers.js';
import { runnerStatements } from '../code/runner.js';
import { block, call, inComment, literal, member, object, sections, string } from '../code/text.js';
import { isCode, Writer } from '../code/writer.js';
import { keysRefused } from '../plan/objections.js';
import type { Task } from '../plan/plan.js';
import { skillName } from './skill.js';
import type { Emitter } from './target.js';

const MODELS = { cheap: 'haiku', strong: 'opus' };

function agentFunction(writer: Writer, { step, vertex, spread, retry }: Task): string {
  const hasFeedback = retry !== undefined || vertex.feedback.length > 0;
  const task = step.prompt ?? step.label;
  const isComposed = hasFeedback || Object.keys(step.in).length > 0;
  const prompt = isComposed
    ? writer.use('compose', call('compose', string(task), 'input', ...(hasFeedback ? ['feedback'] : [])))
    : string(task.trim());
  const model = step.modelId ?? (step.model && MODELS[step.model]);
  const options = object([
    ['label', step.fanOut ? `${string(`${step.id}:`)} + instance` : string(step.id)],
    ['model', !!model && string(model)],
    ['isolation', step.worktree && "'worktree'"],
    ['schema', Object.keys(step.out).length > 0 && literal(schemaOfFields(step.out, spread))],
  ]);
  const context = object([
    ['feedback', hasFeedback && 'feedback'],
    ['instance', step.fanOut && 'instance'],
  ]);
  const parameters = context !== '{}' ? `input, ${context}` : isComposed ? 'input' : '';
  return block(`function ${writer.functionOf(vertex)}(${parameters}) {`, [
    writer.use('agent', `return ${call('agent', prompt, options)};`),
  ]);
}

function functionOf(writer: Writer, task: Task): string {
  const { step, vertex } = task;
  const name = writer.functionOf(vertex);
  const stop = (comment: string, message: string) =>
    `// ${comment}\n${block(`function ${name}(input) {`, [`throw new Error(${message});`])}`;
  if (step.kind === 'gate') {
    const message = 'a person must approve this, and a script cannot ask. Use edgewise run to go past it: ';
    return stop('A gate: nothing behind it runs.', `${string(message)} + JSON.stringify(input)`);
  }
  if (!isCode(step)) return agentFunction(writer, task);
  return stop(
    `Plain code, for you to write: ${inComment(step.op ?? step.label)}`,
    string(`${name}() is not written yet`),
  );
}

export const claudeCode: Emitter = {
  *objections(plan) {
    yield* keysRefused(plan, (step) => [
      'command',
      'checks',
      'timeout',
      'profile',
      ...(isCode(step) ? (['worktree'] as const) : []),
    ]);
    for (const { step, vertex, retry } of plan.tasks) {
      if (retry?.backoff)
        yield { path: ['nodes', vertex.index, 'retry', 'backoff'], what: `'backoff' on the step '${step.id}'` };
    }
  },
  emit(plan) {
    const writer = new Writer(plan, false);
    const { name, goal } = plan.graph.spec;
    const meta = `export const meta = ${literal({ name: skillName(name), description: goal?.trim() || name })};`;
    const guards = [...writer.arguments]
      .filter(([, { isOptional }]) => !isOptional)
      .map(
        ([field]) =>
          `if (${member('args', field, true)} === undefined) throw new Error(${string(`args needs '${field}'`)});`,
      );
    const functions = plan.tasks.map((task) => functionOf(writer, task));
    const runner = runnerStatements(writer).join('\n');
    return sections([meta, ...functions, guards.join('\n'), runner, helpersFor(writer.used, false)]);
  },
};
