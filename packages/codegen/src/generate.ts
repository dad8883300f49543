import { InputError, isOutsideResource, type Problem, type SpecPath, type Workflow } from '@edgewise/core';
import { commonObjections } from './plan/objections.js';
import { type Plan, planOf } from './plan/plan.js';
import { claudeCode } from './targets/claude-code.js';
import { langgraph } from './targets/langgraph.js';
import { plainTs } from './targets/plain-ts.js';
import { type SkillOptions, toSkill } from './targets/skill.js';

export const TARGETS = ['claude-code', 'plain-ts', 'langgraph', 'skill'] as const;
export type Target = (typeof TARGETS)[number];

export interface GenerateOptions {
  /** With false, code has no first line that says what wrote it. */
  banner?: boolean;
  skill?: SkillOptions;
}

export interface Generated {
  text: string;
  /** Where the code stops, or leaves something to its user. */
  notes: string[];
}

const EMITTERS = { 'claude-code': claudeCode, 'plain-ts': plainTs, langgraph };
const MOST = { steps: 1_000, edges: 10_000, problems: 20 };

function notesOn({ tasks }: Plan, target: Target): string[] {
  const named = (chosen: typeof tasks) => chosen.map(({ step }) => `'${step.id}'`).join(', ');
  const isolated = named(tasks.filter(({ step }) => step.worktree && step.kind !== 'gate'));
  const scoped = named(
    tasks.filter(({ step: { writes } }) => writes && !(writes[0] && writes.every(isOutsideResource))),
  );
  const gates = target === 'claude-code' ? named(tasks.filter(({ step }) => step.kind === 'gate')) : '';
  return [
    gates && `a script cannot ask a person, so it stops at ${gates}. To go past a gate, use -t skill`,
    isolated &&
      `what ${isolated} changes stays in its worktree, for you to review and merge: later steps do not see it`,
    scoped && `nothing holds ${scoped} to the files in 'writes'. To have that checked, use -t skill`,
  ].filter(Boolean);
}

/** A workflow as code or as a skill. A safeguard that the target cannot keep is an `InputError` that gives its place. */
export function generate(
  workflow: Workflow,
  target: Target,
  { banner = true, skill }: GenerateOptions = {},
): Generated {
  if (target === 'skill') return { text: toSkill(workflow, skill), notes: [] };
  const { graph, source } = workflow;
  const problem = (path: SpecPath, message: string): Problem => {
    const place = source.locate(path, 'key');
    return { ...place, message: `${message}. Use -t skill, or edgewise run`, sourceLine: source.line(place.line) };
  };
  if (graph.vertices.length > MOST.steps || graph.links.length > MOST.edges)
    throw new InputError([problem(['nodes'], 'code is written for at most 1,000 steps and 10,000 edges')]);

  const plan = planOf(graph);
  const emitter = EMITTERS[target];
  const objections = [...commonObjections(plan), ...emitter.objections(plan)].slice(0, MOST.problems);
  if (objections.length > 0)
    throw new InputError(objections.map(({ path, what }) => problem(path, `${target} cannot keep ${what}`)));
  const heading = banner ? `// Written by edgewise codegen -t ${target}. It is yours to edit.\n` : '';
  return { text: heading + emitter.emit(plan), notes: notesOn(plan, target) };
}
