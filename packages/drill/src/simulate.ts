// Runs a spec on the real scheduler, with every step answered at once by a stand-in.
import type { Edge, Spec } from '@edgewise/core';
import { type AttemptResult, createScheduler, type Input } from '@edgewise/runtime/scheduler';
import { foldRun, type RunRecord, type StepRecord, type Subject, stepOf } from '@edgewise/trace';
import type { Meter } from './meter.js';
import type { Output } from './outputs.js';

/** An output, or how the step fails: by dying, or by the failure of one check. */
export type Answer = { output: Output } | { dies: true } | { failsCheck: string };

export interface Simulation {
  spec: Spec;
  args: Output;
  answer: (subject: Subject, pass: number) => Answer;
  /** Steps that are taken as settled, with their records from another run. They are only read. */
  settled?: Iterable<StepRecord>;
}

/** A stand-in that asks for a second pass would ask for every other one too. */
const withTwoPasses = (edge: Edge): Edge => (edge.loop ? { ...edge, loop: { max: Math.min(edge.loop.max, 2) } } : edge);

function resultOf(answer: Answer): AttemptResult {
  if ('output' in answer) return { outcome: 'accepted', durationMs: 0, output: answer.output };
  const failure =
    'dies' in answer
      ? ({ code: 'THREW', error: 'it has no acceptable output' } as const)
      : {
          code: 'CHECK_FAILED' as const,
          error: 'a check failed',
          failedChecks: [{ id: answer.failsCheck, output: '' }],
        };
  // Every retry would end the same way.
  return { outcome: 'failed', durationMs: 0, failure, final: true };
}

function decisionOf(node: string, answer: Answer): Input {
  const { approved, note } = 'output' in answer ? answer.output : { approved: false, note: undefined };
  const decision = approved === false ? 'reject' : 'approve';
  return { type: 'answer', node, decision, by: 'drill', note: typeof note === 'string' ? note : undefined };
}

export function simulate({ spec, args, answer, settled = [] }: Simulation, meter: Meter): RunRecord {
  meter(spec.nodes.length + spec.edges.length);
  const run = foldRun('drill', []);
  for (const step of settled) run.steps.set(step.id, step);
  // Keys only have to differ within this run, so numbering the texts does as well as hashing them.
  const numbers = new Map<string, string>();
  const numberOf = (text: string) => numbers.get(text) ?? numbers.set(text, String(numbers.size)).get(text) ?? '';
  const scheduler = createScheduler(run, { sha256: numberOf, mode: 'attend' });

  const definition = { ...spec, concurrency: undefined, edges: spec.edges.map(withTwoPasses) };
  const launch = { cwd: '', specDigest: '', checkOutputs: true };
  let inputs: Input[] = [{ type: 'begin', started: { spec, source: 'drill', definition, launch, args } }];
  while (inputs.length > 0) {
    const commands = scheduler.react(0, inputs);
    meter(commands.length);
    inputs = commands.flatMap((command): Input | [] => {
      if (command.kind === 'ask') return decisionOf(command.node, answer(command, stepOf(run, command.node).pass));
      if (command.kind !== 'perform') return [];
      const { node, instance } = command.task;
      return { type: 'result', node, instance, result: resultOf(answer(command.task, command.task.pass)) };
    });
  }
  return run;
}
