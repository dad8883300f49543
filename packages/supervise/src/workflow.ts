// The run's workflow is a chain that grows. What has succeeded stays, so each step starts on the work before it.
import { type Edge, parseSpec, type Spec } from '@edgewise/core';
import type { RunRecord } from '@edgewise/trace';
import { CHARGED } from './budget.js';
import type { Plan } from './plan.js';
import { reviewerPrompt, workerPrompt } from './prompts.js';
import type { Operation, Supervision } from './types.js';

/** It ends the chain, so that the run cannot succeed until a person finalises it. */
export const FINAL_GATE = 'finalize';

export const planGate = (revision: number) => `approve-${revision}`;

/** What the steps that are code are asked. */
export interface StepSettings extends Pick<Plan, 'verify' | 'fullVerify'> {
  task: 'baseline' | 'inspect' | 'verify';
  base: string;
  waived: string[];
}

export interface Growth {
  nodes: object[];
  /** The edges that carry data. */
  edges: Edge[];
}

export function planSteps(plan: Plan, revision: number): Growth {
  const [id, gate] = [`plan-${revision}`, planGate(revision)];
  const op = {
    name: 'select',
    literal: plan,
    fields: Object.keys(plan).filter((key) => plan[key as keyof Plan]),
    output: 'plan',
  };
  return {
    nodes: [
      { id, op, out: { plan: 'object' } },
      { id: gate, kind: 'gate', in: { plan: 'object' } },
    ],
    edges: [{ from: id, to: gate, carries: ['plan'] }],
  };
}

/** `stepCommand` performs a step that is code, given its settings as one more argument. */
export function operationSteps(run: Supervision, operation: Operation, stepCommand: readonly string[]): Growth {
  const { plan, base, waivers, baselineStep } = run.current;
  const idOf = (role: string) => `${role}-${run.history.length}`;
  const code = (task: StepSettings['task'], fields: object) => {
    const { verify, fullVerify } = plan;
    const settings: StepSettings = { task, base, verify, fullVerify, waived: waivers.map(({ check }) => check) };
    return {
      id: idOf(task),
      command: [...stepCommand, JSON.stringify(settings)],
      worktree: true,
      writes: [],
      ...fields,
    };
  };
  const baseline = baselineStep ? [] : [code('baseline', { out: { baseline: 'object' } })];
  const change = { commit: 'string', files: 'string[]' };
  if (operation === 'verify')
    return {
      nodes: [...baseline, code('verify', { in: { baseline: 'object' }, out: { ...change, checks: 'object[]' } })],
      edges: [{ from: baselineStep ?? idOf('baseline'), to: idOf('verify'), carries: ['baseline'] }],
    };

  const { profile, model: modelId } = run.efforts[CHARGED[operation]] ?? {};
  if (operation === 'review') {
    const out = { decision: { type: 'string', enum: ['PASS', 'REQUEST_CHANGES', 'BLOCK'] }, comments: 'string' };
    const prompt = reviewerPrompt(run);
    return {
      nodes: [{ id: idOf('review'), kind: 'verifier', freshContext: true, prompt, out, profile, modelId }],
      edges: [],
    };
  }
  // It has no `writes`: work outside the scope must be kept, for a person to widen the scope or have it undone.
  const worker = {
    id: idOf(operation === 'execute' ? 'implement' : 'repair'),
    prompt: workerPrompt(run),
    profile,
    modelId,
  };
  return { nodes: [...baseline, worker, code('inspect', { out: change })], edges: [] };
}

/** The steps of `earlier` that succeeded, then the new ones, then the final gate. */
export function grown(earlier: RunRecord | undefined, growth: Growth): Spec {
  const added = { name: 'supervised', nodes: [...growth.nodes, { id: FINAL_GATE, kind: 'gate' }], edges: [] };
  const { spec } = parseSpec(JSON.stringify(added));
  const kept = earlier?.definition?.nodes.filter(({ id }) => earlier.steps.get(id)?.outcome === 'succeeded') ?? [];
  const nodes = [...kept, ...spec.nodes];
  const keptIds = new Set(kept.map(({ id }) => id));
  const edges = [...(earlier?.definition?.edges.filter(({ to }) => keptIds.has(to)) ?? []), ...growth.edges];
  for (const [at, { id: to }] of spec.nodes.entries()) {
    const from = nodes[kept.length + at - 1]?.id;
    if (from !== undefined && !edges.some((edge) => edge.from === from && edge.to === to))
      edges.push({ from, to, carries: [], order: 'it builds on the step before' });
  }
  return JSON.parse(JSON.stringify({ ...spec, nodes, edges })) as Spec;
}
