import { isRoot, outputNames, unsuppliedInputs } from '@edgewise/core';
import { StepSets, without } from '../analysis/step-sets.js';
import { type Rule, stepPath } from '../rule.js';

export const forgottenEdge: Rule = {
  id: 'FORGOTTEN_EDGE',
  severity: 'warn',
  summary: 'A step takes a field from the caller although another step outputs it.',
  *check({ graph }) {
    const roots = graph.vertices.filter(isRoot);
    const wanted = new Set(roots.flatMap(unsuppliedInputs));
    if (wanted.size === 0) return;
    const sets = new StepSets(graph, ({ step }) => outputNames(step).some((field) => wanted.has(field)));
    const suppliersOf = sets.byKey(({ step }) => outputNames(step));
    const descendantsOf = sets.descendants();
    for (const root of roots) {
      for (const field of unsuppliedInputs(root)) {
        const [supplier, another] = sets.some(without(suppliersOf([field]), descendantsOf(root) | sets.of(root)), 2);
        if (!supplier) continue;
        yield {
          steps: [supplier, root],
          culprit: root,
          subject: field,
          at: stepPath(root, 'in', field),
          atKey: true,
          message: `'${root.id}' reads '${field}', which '${supplier.id}' outputs, but no edge brings it`,
          fix: `carry '${field}' on an edge from ${another ? 'one of the steps that output it' : `'${supplier.id}'`}; if it comes from the caller, allow this rule on '${root.id}'`,
        };
      }
    }
  },
};
