import { arrow, onLink, quoted, type Rule } from '../rule.js';

export const fakeEdge: Rule = {
  id: 'FAKE_EDGE',
  severity: 'error',
  summary: 'An edge makes a step wait, but brings it nothing.',
  *check({ graph }) {
    for (const link of graph.links) {
      if (link.kind !== 'fake') continue;
      const { from, to, edge } = link;
      const load =
        edge.carries.length === 0
          ? 'carries nothing'
          : `names ${quoted(edge.carries)}, but nothing that '${from.id}' outputs and '${to.id}' reads`;
      yield {
        ...onLink(link),
        message: `${arrow(link)} ${load}, so '${to.id}' waits for no reason`,
        fix: 'remove the edge, name the fields that it carries, or give the reason for the wait with order: <reason>',
      };
    }
  },
};
