import { arrivalsAt } from '../analysis/arrivals.js';
import { type Rule, stepPath } from '../rule.js';

const MOST_RESULTS = 30;

export const contextCollapse: Rule = {
  id: 'CONTEXT_COLLAPSE',
  severity: 'warn',
  summary: `More than ${MOST_RESULTS} results reach one step without passing through a reduce step.`,
  *check({ graph }) {
    for (const vertex of graph.vertices) {
      if (vertex.step.kind === 'reduce') continue;
      const { count } = arrivalsAt(vertex, ({ from }) => from.step.kind !== 'reduce');
      if (count <= MOST_RESULTS) continue;
      yield {
        steps: [vertex],
        at: stepPath(vertex, 'id'),
        message: `${count} unreduced results reach '${vertex.id}' at once; more than ${MOST_RESULTS} crowd its context`,
        fix: `send them through a step of kind reduce before '${vertex.id}'`,
      };
    }
  },
};
