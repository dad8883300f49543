import { didYouMean } from '@edgewise/core';
import { type Rule, stepPath } from '../rule.js';

export const badFanOut: Rule = {
  id: 'BAD_FAN_OUT',
  severity: 'warn',
  summary: 'A fan-out is over something that is not an input of its step.',
  *check({ graph }) {
    for (const vertex of graph.vertices) {
      const { fanOut, in: inputs } = vertex.step;
      if (!fanOut || Object.hasOwn(inputs, fanOut.over)) continue;
      yield {
        steps: [vertex],
        at: stepPath(vertex, 'fanOut', 'over'),
        message: `'${vertex.id}' fans out over '${fanOut.over}', which is not one of its inputs`,
        fix: `name the input that holds the list${didYouMean(fanOut.over, Object.keys(inputs))}`,
      };
    }
  },
};
