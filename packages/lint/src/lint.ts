import type { Finding, Graph, Workflow } from '@edgewise/core';
import { Resources } from './analysis/resources.js';
import { runRules, runRulesAfter, toFinding } from './check.js';
import type { Repair } from './repair/draft.js';
import { repair } from './repair/repair.js';

export interface LintResult {
  /** Those of the spec as written, then those that only the repaired graph has. */
  findings: Finding[];
  repairs: Repair[];
  /** For showing only: it may put steps that write the same thing side by side. */
  repaired: Graph;
  layersBefore: number;
  layersAfter: number;
}

export interface SafeRepair {
  graph: Graph;
  repairs: Repair[];
  /** Those that remain on `graph`, with their places in the spec as written. */
  findings: Finding[];
}

function bothPasses(workflow: Workflow, ordersConflicts: boolean) {
  const { graph, unknownKeys } = workflow;
  const resources = new Resources(graph.spec.nodes);
  const before = runRules({ graph, resources, unknownKeys });
  const draft = repair(graph, resources, ordersConflicts);
  const after = draft.repairs.length > 0 ? runRulesAfter(draft, resources, before) : before;
  return { draft, before, after, known: new Set(before.map(({ identity }) => identity)) };
}

/** Checks a workflow as written and as repaired. To run or save a repaired graph, use `safeRepair`. */
export function lint(workflow: Workflow): LintResult {
  const { draft, before, after, known } = bothPasses(workflow, false);
  return {
    findings: [
      ...before.map((hit) => toFinding(hit, 'raw', workflow)),
      ...after.filter(({ identity }) => !known.has(identity)).map((hit) => toFinding(hit, 'repaired', workflow)),
    ],
    repairs: draft.repairs,
    repaired: draft.graph,
    layersBefore: workflow.graph.waves.length,
    layersAfter: draft.graph.waves.length,
  };
}

/** The repair to run or save: steps that touch the same resource keep their order. */
export function safeRepair(workflow: Workflow): SafeRepair {
  const { draft, after, known } = bothPasses(workflow, true);
  const findings = after.map((hit) => toFinding(hit, known.has(hit.identity) ? 'raw' : 'repaired', workflow));
  return { graph: draft.graph, repairs: draft.repairs, findings };
}
