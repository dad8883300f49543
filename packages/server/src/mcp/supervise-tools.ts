import * as supervise from '@edgewise/api/supervise';
import { z } from 'zod';
import { inside } from './repository.js';
import { type Answer, always, flag, latestRunId, runId, type Tool, tool, type Watch, word, words } from './tool.js';

const plan = {
  goal: word('What the change is to achieve').optional(),
  scope: words('The paths and globs that may change'),
  forbid: words('Those among them that may not'),
  verify: words('Commands that the change must pass, run without a shell'),
  fullVerify: words('Slower commands, run once those pass'),
  stop: words('The conditions under which the agent is to stop'),
  testAuthoring: z.enum(['auto', 'ask', 'never']).optional().describe('Whether the agent may change tests'),
  proposal: word('A JSON file that supplies what is not given here').optional(),
  from: word('The file that the plan was made from').optional(),
  sourceKind: z.enum(['issue', 'prd', 'plan', 'progress', 'direct-goal']).optional(),
};
const filesOf = ({ proposal, from }: { proposal?: string; from?: string }) => ({
  proposal: inside(proposal),
  from: inside(from),
});

const profile = word("The agent: claude, codex, gemini or the user's own. It is remembered").optional();
const timeout = z.number().min(1).max(2_000_000).optional().describe('Seconds for each step');
const reason = word('Why, for the record');
const amount = z.int().min(1).optional();

const standing = (result: supervise.SupervisedReport): Answer => ({ result, next: result.next && [result.next.args] });

/** The tool for `edgewise supervise ACTION`. It needs `confirm` exactly if that needs `--yes`. */
function action<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  call: (input: z.output<z.ZodObject<Shape>>, watch: Watch) => Promise<supervise.SupervisedReport>,
  effect: Tool['effect'] = 'writes',
): [string, Tool] {
  const definition = {
    description: `Supervised change: ${description}`,
    effect,
    otherwise: { plan: 'supervise_plan', status: 'runs' }[name] ?? 'supervise_status',
    decides: supervise.needsConfirmation(name) ? always : undefined,
  };
  return [
    `supervise_${name.replaceAll('-', '_')}`,
    tool(shape, { ...definition, call: async (input, watch) => standing(await call(input, watch)) }),
  ];
}

const control = (name: string, description: string, call: typeof supervise.finalize) =>
  action(name, description, { runId }, ({ runId }, watch) => call(runId, watch));

/** The process of a call is the CLI, which the run starts again for its own steps. */
const edgewise = [process.execPath, ...process.argv.slice(1, 2)];

const work = (name: string, description: string, call: typeof supervise.execute) =>
  action(
    name,
    description,
    { runId, profile, timeout },
    ({ runId, ...options }, watch) => call(runId, { ...options, ...watch, edgewise }),
    'performs',
  );

export const superviseTools = Object.fromEntries([
  action(
    'plan',
    'start one, to wait for approval. It needs goal, scope, verify and stop, or a proposal',
    { runId: runId.optional(), ...plan, assurance: z.enum(['prototype', 'standard', 'critical']).optional() },
    (input, watch) => supervise.plan({ ...input, ...filesOf(input), ...watch }),
  ),
  action(
    'approve',
    "approve the plan in the user's name. Show it to them first",
    {
      runId,
      revision: amount.describe('The revision that the user saw'),
      allowTestAuthoring: flag('The user lets the agent change tests'),
    },
    ({ runId, ...options }, watch) => supervise.approve(runId, { ...options, ...watch }),
  ),
  work('go', 'carry an approved plan through execute, verify, repairs and review to the receipt', supervise.go),
  work('execute', 'measure the baseline, and have an agent make the change', supervise.execute),
  work('verify', 'run the checks on the change', supervise.verify),
  work('retry', 'have an agent repair the change', supervise.retry),
  control('continue', 'send the verified checkpoint on to review as it is', supervise.proceed),
  work('review', 'have a fresh agent review the change', supervise.review),
  control('receipt', 'give the receipt of a change that passed review', supervise.receipt),
  control('finalize', 'end it, leaving the work on a branch. Nothing is merged', supervise.finalize),
  action(
    'status',
    'its state, plan, checks, reviews and budget',
    { runId: latestRunId },
    ({ runId }) => supervise.status(runId),
    'reads',
  ),
  action(
    'revise',
    'change the plan, which voids its approval; or, once verified, plan the next checkpoint',
    { runId, ...plan },
    ({ runId, ...input }, watch) => supervise.revise(runId, { ...input, ...filesOf(input), ...watch }),
  ),
  action(
    'effort',
    "choose an operation's profile, model and effort",
    {
      runId,
      operation: z.enum(['implementation', 'repair', 'reviewer']),
      profile: word('The agent').optional(),
      model: word("The model's id").optional(),
      effort: z.enum(['minimal', 'low', 'medium', 'high', 'xhigh']).optional(),
    },
    ({ runId, ...options }, watch) => supervise.effort(runId, { ...options, ...watch }),
  ),
  action('waive', 'excuse the failures that the baseline had too', { runId, reason }, ({ runId, reason }, watch) =>
    supervise.waive(runId, { reason, ...watch }),
  ),
  action(
    'add-budget',
    'add minutes, or operations to one allocation',
    { runId, minutes: amount, operations: amount, allocation: word('As status names it under budget').optional() },
    ({ runId, ...options }, watch) => supervise.addBudget(runId, { ...options, ...watch }),
  ),
  action('pause', 'stop it for now', { runId, note: reason.optional() }, ({ runId, note }, watch) =>
    supervise.pause(runId, { note, ...watch }),
  ),
  action('block', 'record that something keeps it from going on', { runId, reason }, ({ runId, reason }, watch) =>
    supervise.block(runId, { reason, ...watch }),
  ),
  work('resume', 'lift a pause or a block, or finish what was interrupted', supervise.resume),
  control('rollback', 'end it, and take all its work off the branch', supervise.rollback),
  control('cancel', 'end it for good, leaving the work on the branch', supervise.cancel),
  control('abandon', 'give it up, leaving the work on the branch', supervise.abandon),
]);
