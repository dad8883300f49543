import { isRoot, unsuppliedInputs } from '@edgewise/core';
import { type Rule, stepPath } from '../rule.js';

export const missingInput: Rule = {
  id: 'MISSING_INPUT',
  severity: 'error',
  summary: 'A step reads a field that no edge brings it.',
  *check({ graph }) {
    for (const vertex of graph.vertices) {
      if (isRoot(vertex)) continue;
      for (const field of unsuppliedInputs(vertex)) {
        yield {
          steps: [vertex],
          subject: field,
          at: stepPath(vertex, 'in', field),
          atKey: true,
          message: `'${vertex.id}' reads '${field}', but no edge brings it`,
          fix: `carry '${field}' on an edge from a step that outputs it, or take it out of in`,
        };
      }
    }
  },
};
