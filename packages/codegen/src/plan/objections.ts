// What generated code cannot keep. Each is refused by name and place, and never dropped.
import type { SpecPath, Step } from '@edgewise/core';
import { type Plan, tasksOf } from './plan.js';

export interface Objection {
  path: SpecPath;
  /** Follows "cannot keep". */
  what: string;
}

const OF_A_SPEC = ['policy', 'budget', 'setup', 'copy'] as const;
const OF_A_STEP = [
  'sandbox',
  'network',
  'integrate',
  'role',
  'risk',
  'approvers',
  'ceiling',
  'tools',
  'mcp',
  'fallback',
] as const;
const OF_A_GATE = ['fanOut', 'checks', 'accept', 'retry', 'timeout', 'optional'] as const;

/** A key that is set to false, or to an empty list of checks, asks for nothing. */
const asks = (step: Step, key: keyof Step) =>
  key === 'checks' ? !!step.checks?.length : (step[key] ?? false) !== false;

export function* keysRefused({ tasks }: Plan, keysOf: (step: Step) => readonly (keyof Step)[]): Generator<Objection> {
  for (const { step, vertex } of tasks) {
    for (const key of keysOf(step))
      if (asks(step, key)) yield { path: ['nodes', vertex.index, key], what: `'${key}' on the step '${step.id}'` };
  }
}

function* loopObjections({ graph, units }: Plan): Generator<Objection> {
  const placed = new Set(units.flatMap(tasksOf).map(({ vertex }) => vertex));
  for (const { source, links } of graph.loops) {
    for (const { edge, edgeIndexes, to } of links) {
      const at = (why: string) => ({
        path: ['edges', edgeIndexes[0]],
        what: `the loop from '${source.id}' to '${to.id}', ${why}`,
      });
      if (!edge.when) yield at('which has no when');
      else if (asks(source.step, 'checks')) yield at("whose source has 'checks'");
      else if (source.step.accept)
        yield at("whose source has 'accept' (it can keep the same test as a 'when' on the edges that lead on)");
      else if (to !== links[0]?.to) yield at(`since '${source.id}' also loops to '${links[0]?.to.id}'`);
      else if (!placed.has(source)) yield at('since two loops each need a result from inside the other');
    }
  }
}

/** Those that hold for every target that is code. */
export function* commonObjections(plan: Plan): Generator<Objection> {
  for (const key of OF_A_SPEC) if (plan.graph.spec[key] !== undefined) yield { path: [key], what: `'${key}'` };
  yield* keysRefused(plan, ({ kind }) => (kind === 'gate' ? [...OF_A_STEP, ...OF_A_GATE] : OF_A_STEP));
  yield* loopObjections(plan);
}
