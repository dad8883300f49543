import { type Rule, stepPath } from '../rule.js';

export const selfGrading: Rule = {
  id: 'SELF_GRADING',
  severity: 'warn',
  summary: 'A verifier may share its context with the work that it checks.',
  *check({ graph }) {
    for (const vertex of graph.vertices) {
      const { kind, freshContext } = vertex.step;
      if (kind !== 'verifier' || freshContext) continue;
      yield {
        steps: [vertex],
        at: stepPath(vertex, freshContext === undefined ? 'kind' : 'freshContext'),
        message: `the verifier '${vertex.id}' may share its context with the work that it checks`,
        fix: 'set freshContext: true',
      };
    }
  },
};
