import { type Edge, InputError, parseSpec, sameValue, type Workflow } from '@edgewise/core';
import { Resources } from '../analysis/resources.js';
import { runRules } from '../check.js';
import type { Draft, Repair } from '../repair/draft.js';
import { repair } from '../repair/repair.js';
import { unknownKey } from '../rules/unknown-key.js';
import { refusal, SpecEditor } from './spec-editor.js';
import type { Value } from './spelling.js';

export interface Rewrite {
  /** The whole new file, with its BOM if it had one. */
  text: string;
  /** What `text` parses to. */
  workflow: Workflow;
  repairs: Repair[];
}

/**
 * Makes the repairs of `safeRepair` in the spec's own text; undefined if there are none. Throws an `InputError` rather
 * than return a text that does not parse to the repaired spec.
 */
export function rewrite(workflow: Workflow): Rewrite | undefined {
  const { source, graph, unknownKeys } = workflow;
  const resources = new Resources(graph.spec.nodes);
  const draft = repair(graph, resources, true);
  if (draft.repairs.length === 0) return undefined;

  const slip = runRules({ graph, resources, unknownKeys }, [unknownKey]).find(
    ({ defect }) => defect.severity === 'error',
  );
  if (slip) {
    const { at } = slip.defect;
    throw refusal(
      source,
      at,
      `the misspelt '${at.at(-1)}' may change what the right repair is. Correct it, and run this again`,
    );
  }
  if (workflow.autoEdges) {
    throw refusal(source, ['edges'], 'with edges: auto there is no list of edges to change. Write the edges out');
  }
  const text = edited(workflow, draft);
  const reread = parseIfValid(text, source.file);
  if (!reread || !sameValue(reread.spec, draft.graph.spec)) {
    throw refusal(source, ['edges'], 'its layout is one that cannot be edited safely. Make the listed repairs by hand');
  }
  return { text, workflow: reread, repairs: draft.repairs };
}

function parseIfValid(text: string, file: string): Workflow | undefined {
  try {
    return parseSpec(text, file);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function edited({ source, spec: written }: Workflow, { graph: { spec }, origins }: Draft): string {
  const editor = new SpecEditor(source);
  for (const [index, { expects }] of spec.nodes.entries()) {
    if (expects !== undefined && expects !== written.nodes[index]?.expects) editor.set('nodes', index, { expects });
  }
  const added: Edge[] = [];
  const removed = new Set(written.edges.keys());
  for (const [index, edge] of spec.edges.entries()) {
    const origin = origins[index];
    const old = origin === undefined ? undefined : written.edges[origin];
    if (origin === undefined || !old) added.push(edge);
    else {
      removed.delete(origin);
      if (edge !== old) editor.set('edges', origin, differences(old, edge));
    }
  }
  if (written.edges.length === 0) editor.addFirstEdges(added);
  else if (removed.size + added.length > 0) editor.editEdges([...removed], added);
  return editor.result();
}

function differences(old: Edge, edge: Edge): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const key of ['from', 'carries', 'order'] as const) {
    const value = edge[key];
    if (value !== undefined && !sameValue(value, old[key])) values[key] = value;
  }
  return values;
}
