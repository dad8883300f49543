import { didYouMean, type Graph, type SpecPath } from '@edgewise/core';
import { type Defect, onLink, type Rule } from '../rule.js';

/** Returns a look-up for the step or edge that a path lies in. */
function ownersIn(graph: Graph): (path: SpecPath) => Pick<Defect, 'steps' | 'link'> {
  const links = new Map(graph.links.flatMap((link) => link.edgeIndexes.map((index) => [index, link])));
  return ([list, index]) => {
    const vertex = list === 'nodes' ? graph.vertices[Number(index)] : undefined;
    const link = list === 'edges' ? links.get(Number(index)) : undefined;
    return link ? onLink(link) : { steps: vertex ? [vertex] : [] };
  };
}

export const unknownKey: Rule = {
  id: 'UNKNOWN_KEY',
  severity: 'warn',
  summary: 'A key, or a rule id under allow, means nothing and is ignored.',
  *check({ graph, unknownKeys, ruleIds }) {
    const strays = unknownKeys.map(({ path, suggestion, known }) => ({
      path,
      slip: suggestion !== undefined,
      message: `'${path.at(-1)}' is not a key here, and is ignored`,
      fix:
        suggestion === undefined
          ? `remove it, or start it with x-. The keys here are ${known.join(', ')}`
          : `did you mean '${suggestion}'?`,
    }));
    for (const list of ['nodes', 'edges'] as const) {
      for (const [index, { allow }] of graph.spec[list].entries()) {
        for (const id of allow ? Object.keys(allow) : []) {
          if (ruleIds.includes(id)) continue;
          const hint = didYouMean(id, ruleIds).replace(/^; /, '');
          strays.push({
            path: [list, index, 'allow', id],
            slip: hint !== '',
            message: `'${id}' is not a rule, so it silences nothing`,
            fix: hint || `use one of ${ruleIds.join(', ')}`,
          });
        }
      }
    }
    if (strays.length === 0) return;
    const ownerOf = ownersIn(graph);
    for (const { path, slip, message, fix } of strays) {
      yield { ...ownerOf(path), at: path, atKey: true, severity: slip ? 'error' : 'warn', message, fix };
    }
  },
};
