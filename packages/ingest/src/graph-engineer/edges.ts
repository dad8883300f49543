import type { Join } from '@edgewise/core';
import type { DraftEdge, DraftStep } from '../draft.js';
import { type Node, splitRef } from './schema.js';
import { type Scope, testedField } from './scope.js';
import { predicateOf } from './values.js';

export function joinOf({ join: { policy, n = 1 } = { policy: 'all' } }: Node): Join {
  return policy === 'n_of_m' ? { atLeast: n } : policy === 'all_settled' ? 'settled' : policy;
}

/** From a node's own step through those that follow it. A condition keeps an optional one's failure from being excused. */
export function* chainEdges([own, ...tests]: readonly [DraftStep, ...DraftStep[]]): Generator<DraftEdge> {
  for (const [index, { id: to, at, in: inputs = {} }] of tests.entries()) {
    const order = own.kind === 'gate' ? 'the checks follow the approval' : undefined;
    yield { from: own.id, to, at, carries: Object.keys(inputs), order };
    const previous = tests[index - 1];
    if (previous) yield { from: previous.id, to, at, when: previous.accept };
  }
}

/** `lastOf` gives the step whose success means that a node has succeeded. */
export function inboundEdges(scope: Scope, lastOf: (node: string) => string): DraftEdge[] {
  const { node, fields, at } = scope;
  const { id: to, route, approval } = node;
  const edges = new Map<string, DraftEdge>();
  function wait(from: string, edge: Pick<DraftEdge, 'at' | 'order'>): void {
    if (!edges.has(from)) edges.set(from, { from, to, ...edge });
  }

  for (const [name, reference] of Object.entries(node.inputs)) {
    const from = splitRef(reference).node;
    const field = fields.get(reference);
    if (!field) continue;
    wait(from, { at: at('inputs', name) });
    const edge = edges.get(from);
    if (edge && !edge.carries?.includes(field.name)) (edge.carries ??= []).push(field.name);
    if (field.differs)
      scope.note(['inputs', name], `in place of '${reference}', '${to}' gets the field '${field.name}'`);
  }
  for (const [name, reference] of Object.entries(node.inputs)) {
    const order = fields.has(reference) ? 'the input must be accepted first' : 'it takes the changeset';
    wait(lastOf(splitRef(reference).node), { at: at('inputs', name), order });
  }
  // A join counts only the edges that are no deliberate wait.
  const order = joinOf(node) === 'all' ? 'it is listed in needs' : undefined;
  for (const [index, need] of node.needs.entries()) wait(lastOf(need), { at: at('needs', index), order });
  if (approval !== undefined) wait(lastOf(approval), { at: at('approval'), order: 'it needs this approval' });
  if (!route) return [...edges.values()];

  const from = splitRef(route.source).node;
  const when = predicateOf(route.predicate, testedField(scope, 'route', route.source, route.path));
  const plain = order === undefined ? undefined : edges.get(from);
  if (plain) Object.assign(plain, { when, order: undefined });
  return plain ? [...edges.values()] : [...edges.values(), { from, to, when, at: at('route') }];
}

export function* loopEdges(scope: Scope): Generator<DraftEdge> {
  const { id: from, loop, repair } = scope.node;
  if (loop) {
    const when = predicateOf(loop.predicate, testedField(scope, 'loop', `${from}.${loop.output}`, loop.path));
    yield { from, to: loop.target, when, loop: { max: loop.max_iterations }, at: scope.at('loop') };
  }
  for (const [index, { check_ids, targets, max_rounds, no_progress_limit }] of repair?.routes.entries() ?? []) {
    const rounds = {
      loop: { max: max_rounds + 1, noProgress: no_progress_limit },
      at: scope.at('repair', 'routes', index),
    };
    for (const check of check_ids) for (const { node } of targets) yield { from, to: node, when: { check }, ...rounds };
  }
}
