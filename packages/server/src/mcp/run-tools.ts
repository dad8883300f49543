import {
  answerGate,
  cancelRun,
  nextSteps,
  openConflict,
  type RunReport,
  reconcileStep,
  resolveConflict,
  resumeRun,
  runSpec,
  submitStep,
} from '@edgewise/api/run';
import { InputError } from '@edgewise/core';
import { z } from 'zod';
import { inside } from './repository.js';
import { type Answer, always, flag, runId, spec, tool, word, words, workflow } from './tool.js';

const step = word("The step's id");
const note = z.string().optional().describe('The reason, for the record');
const output = z.record(z.string(), z.unknown()).optional().describe("The step's output");
const amount = z.number().min(0).optional();
const count = z.int().min(0).optional();

const settings = {
  impl: word('An ES module with a function for each step that has no body').optional(),
  profile: word("The agent for steps that name none: claude, codex, gemini or the user's own").optional(),
  args: z.record(z.string(), z.unknown()).optional().describe('The inputs of the first steps, by name'),
  check: words('For a plan: commands that each task and the whole must pass'),
  finalCheck: words('For a plan: commands that only the whole must pass'),
  budget: z.strictObject({ attempts: count, seconds: amount, tokens: count, usd: amount }).optional(),
  concurrency: z.int().min(1).optional().describe('The most steps to run at once'),
  timeout: z
    .number()
    .min(0.001)
    .max(2_000_000)
    .optional()
    .describe('Seconds for each attempt of a step that sets none'),
};

/** Nobody is at a terminal, so a run parks at its gates. */
function launching({ impl, args = {} }: { impl?: string; args?: Record<string, unknown> }) {
  const asTyped = (value: unknown) => [typeof value === 'string' ? value : JSON.stringify(value)];
  const typed = new Map(Object.entries(args).map(([name, value]) => [name, asTyped(value)]));
  return { impl: inside(impl), args: typed, park: true };
}

const movesOf = (run: RunReport) => run.blockers.flatMap(({ next }) => next);
export const standing = (run: RunReport): Answer => ({ result: run, next: movesOf(run) });
const outcome = (run: RunReport): Answer => ({ ...standing(run), failed: ['failed', 'rejected'].includes(run.status) });

const digest = word("The gate's digest from status, so that the answer covers only what the user saw");

export const runTools = {
  run: tool(
    {
      spec,
      workflow,
      runId: runId.optional(),
      fix: flag('Run the repaired graph. The file is not changed'),
      external: flag('You perform the agent steps yourself, through next and submit'),
      ...settings,
    },
    {
      description: 'Run a workflow or plan until it ends, or waits for a gate, a budget or you',
      effect: 'performs',
      call: async ({ spec, ...options }, watch) =>
        outcome(await runSpec(inside(spec), { ...options, ...launching(options), ...watch })),
    },
  ),
  resume: tool(
    { runId, amend: word('An edited spec').optional(), redo: words('Steps to run again'), ...settings },
    {
      description: 'Go on with a run, keeping its accepted work. With any argument besides runId, it needs confirm',
      effect: 'performs',
      otherwise: 'status',
      decides: (input) => Object.keys(input).some((name) => name !== 'runId'),
      call: async ({ runId, amend, ...options }, watch) =>
        outcome(await resumeRun(runId, { ...options, amend: inside(amend), ...launching(options), ...watch })),
    },
  ),
  next: tool(
    { runId },
    {
      description: 'Take each ready step of an external run: its prompt, input, outputSchema, cwd and token',
      effect: 'performs',
      otherwise: 'status',
      async call({ runId }, watch) {
        const result = await nextSteps(runId, watch);
        return {
          result,
          next: result.steps.length + result.unconfirmed.length > 0 ? [['submit']] : movesOf(result.run),
        };
      },
    },
  ),
  submit: tool(
    {
      runId,
      step,
      token: word('The token that next gave'),
      output,
      error: word('Why the step could not be done').optional(),
      usage: z
        .strictObject({ model: z.string().optional(), inputTokens: count, outputTokens: count, costUsd: amount })
        .optional(),
    },
    {
      description: 'Hand in a step that you performed. Its output, files and checks decide whether it is accepted',
      effect: 'performs',
      otherwise: 'next',
      async call({ runId, step, token, ...submission }, watch) {
        if (submission.output !== undefined && submission.error !== undefined)
          throw new InputError('give only one of output and error');
        const result = await submitStep(runId, step, token, submission, watch);
        return { result, failed: !result.accepted, next: movesOf(result.run) };
      },
    },
  ),
  approve: tool(
    { runId, step, note, digest: digest.optional() },
    {
      description: "Approve a waiting gate in the user's name. Show them the gate from status first",
      effect: 'writes',
      otherwise: 'status',
      decides: always,
      call: async ({ runId, step, ...answer }, watch) =>
        standing(await answerGate(runId, step, { ...answer, decision: 'approve' }, watch)),
    },
  ),
  reject: tool(
    { runId, step, note, digest: digest.optional() },
    {
      description: "Reject a waiting gate in the user's name, so that nothing behind it runs",
      effect: 'writes',
      otherwise: 'status',
      decides: always,
      call: async ({ runId, step, ...answer }, watch) =>
        standing(await answerGate(runId, step, { ...answer, decision: 'reject' }, watch)),
    },
  ),
  reconcile: tool(
    { runId, step, as: z.enum(['done', 'retry', 'failed']), instance: count, output, note },
    {
      description: 'Record what an interrupted irreversible step really did, once the user has found out',
      effect: 'writes',
      otherwise: 'status',
      decides: always,
      call: async ({ runId, step, ...finding }, watch) => standing(await reconcileStep(runId, step, finding, watch)),
    },
  ),
  resolve: tool(
    { runId, as: z.enum(['edited', 'rerun']).optional().describe('Take your edits, or run the later step again') },
    {
      description: "Settle a conflict between two steps' changes. With no as, it gives a directory to edit",
      effect: 'writes',
      otherwise: 'status',
      decides: ({ as }) => as !== undefined,
      call: async ({ runId, as }, watch) =>
        as
          ? standing(await resolveConflict(runId, as, watch))
          : { result: await openConflict(runId, watch), next: [['resolve']] },
    },
  ),
  cancel: tool(
    { runId },
    {
      description: 'Stop a run and its processes. It can be resumed',
      effect: 'writes',
      otherwise: 'runs',
      call: async ({ runId }, watch) => standing(await cancelRun(runId, watch)),
    },
  ),
};
