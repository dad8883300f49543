import { approval, gate } from '../gate.js';
import { allOrNothing, loop, parallel, sequential } from '../operators.js';
import { definePackage } from '../package.js';
import { step } from '../step.js';
import { type ComposedWorkflow, workflow } from '../workflow.js';
import { experimentsOf, STANDING } from './experiments.js';
import {
  AGENT,
  archive,
  type Code,
  CONTEXT,
  judgeOfPlan,
  PASSES,
  planning,
  qaOf,
  READER,
  REVIEWER,
  research,
  studyOf,
} from './packages.js';
import * as prompts from './prompts.js';
import { CHECKS, FINDINGS, MEMORY, PROJECT_FILE, RULES } from './shapes.js';

const FOCUS = { focus: 'string' } as const;

const NEW_PROJECT = [
  'how existing tools solve this, and what their users expect',
  'the simplest language, libraries and test runner that fit',
  'where projects of this kind go wrong',
];
const EXISTING_PROJECT = ['the code that bears on the goal, its callers, and where it is weakest'];

function changing(code: Code, name: string, goal: string, angles: string[], approver: 'agent' | 'person' = 'agent') {
  const plan = planning.configure({ knobs: { approver } });
  return workflow({ name, goal, in: FOCUS }, () =>
    sequential(studyOf(code), research(angles), plan, qaOf(code), archive),
  );
}

const scoping = definePackage(
  { name: 'plan', in: CONTEXT, out: { plan: 'markdown' }, produces: ['plan approved'], knobs: PASSES },
  ({ knobs }) =>
    loop(
      step('scope', {
        ...READER,
        role: 'refiner',
        // Being told that "large" was refused would only invite another answer.
        retry: undefined,
        prompt: prompts.SCOPE,
        in: CONTEXT,
        out: { plan: 'markdown', size: 'small|medium|large' },
        accept: { field: 'size', notEquals: 'large' },
      }),
      judgeOfPlan,
      { max: knobs.passes },
    ),
);

const refine = (code: Code) =>
  workflow({ name: 'refine', goal: 'Make one small change that you describe', in: FOCUS }, () =>
    sequential(studyOf(code), scoping, qaOf(code), archive),
  );

const optimise = (code: Code) =>
  workflow(
    {
      name: 'research',
      goal: 'Experiment on a metric, keeping each gain, until it stops improving',
      in: FOCUS,
      knobs: {
        metric: {
          description: `The command that prints the score last. By default, the one in ${PROJECT_FILE}`,
          default: '',
        },
        better: {
          description: "Which way that command's score improves",
          default: 'higher',
          bounds: ['higher', 'lower'],
        },
      },
    },
    ({ knobs }) =>
      sequential(
        studyOf(code),
        step('baseline', { ...code('baseline', knobs), in: { baseline: 'object' }, out: STANDING }),
        research(["what the project's metric measures, and which code decides it"]),
        experimentsOf(code),
      ),
  );

const recording = (code: Code, reviewed: boolean) => ({
  ...code('record', { reviewed }),
  label: reviewed ? "Mark the project's checks as reviewed" : "Record the project's checks",
  writes: [PROJECT_FILE],
  out: { report: 'string' } as const,
});

const discover = (code: Code) =>
  workflow(
    { name: 'discover', goal: "Find the project's test, lint and type commands, and record them", knobs: PASSES },
    ({ knobs }) =>
      sequential(
        step('detect', { ...code('detect'), out: { detected: CHECKS } }),
        loop(
          step('survey', {
            ...READER,
            role: 'researcher',
            prompt: prompts.SURVEY,
            in: { detected: CHECKS },
            out: { checks: CHECKS },
          }),
          gate('try', { ...code('try'), in: { checks: CHECKS } }),
          { max: knobs.passes },
        ),
        step('record', { ...recording(code, false), in: { checks: CHECKS } }),
      ),
  );

const review = (code: Code) =>
  workflow(
    {
      name: 'review',
      goal: 'Audit the recorded checks, and mark them as trusted',
      knobs: PASSES,
      memory: { notes: MEMORY.notes },
    },
    ({ knobs, memory }) => {
      const limits = { max: knobs.passes };
      const audit = step('audit', {
        ...AGENT,
        role: 'reviewer',
        prompt: prompts.audit(PROJECT_FILE, memory.notes),
        in: { brief: 'markdown' },
        out: { summary: 'string' },
        writes: [PROJECT_FILE, memory.notes],
      });
      const judge = gate('judge', { ...AGENT, prompt: prompts.JUDGE_AUDIT, in: { critique: 'string' } });
      const audited = loop(loop(audit, gate('try', code('try')), limits), judge, limits);
      return sequential(
        // It is here to mend the checks, so one that cannot start must not stop it.
        step('study', { ...code('study', { lenient: true }), out: { brief: 'markdown' } }),
        allOrNothing('keep', sequential(audited, step('record', recording(code, true)))),
      );
    },
  );

const LESSONS = { add: RULES, helpful: 'string[]', harmful: 'string[]' } as const;
const INSIGHTS = { goal: 'string', history: 'markdown', playbook: 'markdown' } as const;

const meta = (code: Code) =>
  workflow(
    {
      name: 'meta',
      goal: "Evolve the agents' playbook from this project's past runs",
      in: FOCUS,
      knobs: PASSES,
      memory: { playbook: MEMORY.playbook },
    },
    ({ knobs, memory }) =>
      sequential(
        step('insights', { ...code('insights'), in: FOCUS, out: INSIGHTS }),
        loop(
          step('coach', { ...READER, role: 'strategist', prompt: prompts.COACH, in: INSIGHTS, out: LESSONS }),
          approval('approve', { in: LESSONS }),
          { max: knobs.passes },
        ),
        step('curate', {
          ...code('curate'),
          label: 'Update the playbook',
          writes: [memory.playbook],
          in: LESSONS,
          out: { report: 'string' },
        }),
      ),
  );

const REVIEWS = { correctness: FINDINGS, security: FINDINGS, tests: FINDINGS } as const;

const codeReview = (code: Code) =>
  workflow(
    {
      name: 'code-review',
      goal: 'Review the commits of this branch, and approve only if all three reviewers do',
      in: FOCUS,
      knobs: {
        ...PASSES,
        base: {
          description: 'What to compare with. By default, the main branch, or else the last commit',
          default: '',
        },
      },
    },
    ({ knobs }) => {
      const change = { goal: 'string', diff: 'string' } as const;
      const reviewing = { ...REVIEWER, in: change };
      const panel = parallel(
        step('correctness', {
          ...reviewing,
          prompt: prompts.reviewOfDiff('correctness'),
          out: { correctness: FINDINGS },
        }),
        step('security', { ...reviewing, prompt: prompts.reviewOfDiff('security'), out: { security: FINDINGS } }),
        step('tests', { ...reviewing, prompt: prompts.reviewOfDiff('tests'), out: { tests: FINDINGS } }),
      );
      return sequential(
        step('changes', { ...code('changes', { base: knobs.base }), in: FOCUS, out: { ...change, files: 'path[]' } }),
        loop(panel, gate('ground', { ...code('ground'), in: { ...REVIEWS, files: 'path[]' } }), { max: knobs.passes }),
        gate('decide', { ...code('decide', { otherwise: 'halt' }), in: REVIEWS }),
      );
    },
  );

export const workflowsOf = (code: Code): ComposedWorkflow[] => [
  changing(code, 'build', 'Build a new project from an idea', NEW_PROJECT),
  changing(code, 'design', 'Build a new project from an idea, once you have approved the plan', NEW_PROJECT, 'person'),
  changing(code, 'improve', 'Make one improvement, and keep it only if the checks are no worse', EXISTING_PROJECT),
  refine(code),
  optimise(code),
  discover(code),
  review(code),
  meta(code),
  codeReview(code),
];
