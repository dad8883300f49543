import { arrow, onLink, type Rule } from '../rule.js';

export const duplicateEdge: Rule = {
  id: 'DUPLICATE_EDGE',
  severity: 'warn',
  summary: 'An edge is written more than once.',
  *check({ graph }) {
    for (const link of graph.links) {
      const [, second] = link.edgeIndexes;
      if (second === undefined) continue;
      yield {
        ...onLink(link),
        at: ['edges', second],
        message: `${arrow(link)} is written ${link.edgeIndexes.length} times, and counts once`,
        fix: 'keep one edge, with all the fields in its carries',
      };
    }
  },
};
