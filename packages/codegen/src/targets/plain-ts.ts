// A TypeScript module with no dependencies: a function for each step, and one that runs them.
import { argumentsDeclaration, declarationOf, headerOf, importsOf, schemaObjections } from '../code/declarations.js';
import { helpersFor } from '../code/helpers.js';
import { runnerStatements } from '../code/runner.js';
import { block, sections } from '../code/text.js';
import { Writer } from '../code/writer.js';
import type { Emitter } from './target.js';

export const plainTs: Emitter = {
  objections: schemaObjections,
  emit(plan) {
    const writer = new Writer(plan, true);
    const { spec } = plan.graph;
    const steps = plan.tasks.map((task) => declarationOf(writer, task));
    const args = argumentsDeclaration(writer);
    const needsArgs = [...writer.arguments.values()].some(({ isOptional }) => !isOptional);
    const parameter = args ? `args: Args${needsArgs ? '' : ' = {}'}` : '';
    const runner = block(
      `export async function ${writer.names.of(spec, spec.name, 'run %')}(${parameter}) {`,
      runnerStatements(writer),
    );
    return sections([headerOf(plan), importsOf(writer), ...steps, args, runner, helpersFor(writer.used, true)]);
  },
};
