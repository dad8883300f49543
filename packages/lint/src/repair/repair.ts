import type { Graph } from '@edgewise/core';
import { arrivalsAt, isCorrectGuard } from '../analysis/arrivals.js';
import type { Resources } from '../analysis/resources.js';
import { linkAllows } from '../rule.js';
import { Draft } from './draft.js';
import { rewire } from './rewire.js';
import { Suppliers } from './suppliers.js';
import { addableTogether } from './together.js';
import { waitsToKeep } from './waits.js';

/** With `ordersConflicts`, steps that touch the same resource keep their order. */
export function repair(graph: Graph, resources: Resources, ordersConflicts: boolean): Draft {
  const draft = new Draft(graph);
  const fakes = new Set(graph.links.filter((link) => link.kind === 'fake' && !linkAllows(link, 'FAKE_EDGE')));
  if (fakes.size > 0) {
    const supplies = new Suppliers(graph).nearestAncestors();
    rewire(draft, fakes, supplies, waitsToKeep(graph, { fakes, supplies }, resources, ordersConflicts));
  }
  // A new edge can single out the supplier of another input. Going on until none does is what makes one pass enough.
  for (;;) {
    const suppliers = new Suppliers(draft.graph);
    const nearest = suppliers.nearestAncestors();
    const supplies = nearest.length > 0 ? nearest : addableTogether(draft.graph, suppliers.soleSuppliers());
    if (supplies.length === 0) break;
    rewire(draft, [], supplies, []);
  }
  if (draft.repairs.length > 0) keepGuardsCorrect(graph, draft);
  return draft;
}

function keepGuardsCorrect(before: Graph, draft: Draft): void {
  const lastRepairAt = new Map(draft.repairs.map((repair) => [repair.to, repair]));
  const nodes = before.vertices.map((vertex) => {
    const { step, id, index } = vertex;
    const [repair, after] = [lastRepairAt.get(id), draft.graph.vertices[index]];
    if (step.expects === undefined || !repair || !after) return step;
    const [was, now] = [arrivalsAt(vertex), arrivalsAt(after)];
    if (!isCorrectGuard(step.expects, was)) return step;
    const expects = now.unbounded ? step.expects + now.count - was.count : now.count;
    if (expects === step.expects) return step;
    repair.why += `; its expects goes from ${step.expects} to ${expects}`;
    return { ...step, expects };
  });
  if (nodes.some((step, index) => step !== before.spec.nodes[index])) draft.commit(nodes);
}
