import { type Arrivals, arrivalsAt, isCorrectGuard } from '../analysis/arrivals.js';
import { type Rule, stepPath } from '../rule.js';

function inWords({ count, unbounded }: Arrivals): string {
  if (unbounded) return count === 0 ? 'any number of results arrive' : `${count} or more results arrive`;
  return count === 1 ? '1 result arrives' : `${count} results arrive`;
}

export const silentFailure: Rule = {
  id: 'SILENT_FAILURE',
  severity: 'warn',
  summary: 'A step that gathers results does not say how many it needs, or says the wrong number.',
  *check({ graph }) {
    for (const vertex of graph.vertices) {
      const { expects, join } = vertex.step;
      const arrivals = arrivalsAt(vertex);
      if (expects !== undefined) {
        if (isCorrectGuard(expects, arrivals)) continue;
        const outcome = expects > arrivals.count ? 'it can never be met' : 'a lost result goes unnoticed';
        yield {
          steps: [vertex],
          at: stepPath(vertex, 'expects'),
          message: `'${vertex.id}' expects ${expects}, but ${inWords(arrivals)}, so ${outcome}`,
          fix: join ? 'remove expects and let join decide' : `set expects: ${arrivals.count}, or correct the edges`,
        };
      } else if (join === undefined && (arrivals.count > 1 || arrivals.unbounded)) {
        yield {
          steps: [vertex],
          at: stepPath(vertex, 'id'),
          message: `${inWords(arrivals)} at '${vertex.id}', and it does not say how many it needs`,
          fix: arrivals.unbounded
            ? 'write a join, such as join: all'
            : `set expects: ${arrivals.count}, or write a join`,
        };
      }
    }
  },
};
