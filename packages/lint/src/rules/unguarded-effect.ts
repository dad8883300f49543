import { descendantsOf, effectOf } from '@edgewise/core';
import { type Rule, stepPath } from '../rule.js';

export const unguardedEffect: Rule = {
  id: 'UNGUARDED_EFFECT',
  severity: 'warn',
  summary: 'An irreversible step waits for no gate and no verifier.',
  *check({ graph }) {
    const guarded = descendantsOf(
      graph.vertices.filter(({ step }) => step.kind === 'gate' || step.kind === 'verifier'),
    );
    for (const vertex of graph.vertices) {
      const { step } = vertex;
      if (effectOf(step) !== 'irreversible' || step.kind === 'gate' || guarded.has(vertex)) continue;
      yield {
        steps: [vertex],
        at: stepPath(vertex, step.effect ? 'effect' : 'writes'),
        message: `'${vertex.id}' cannot be undone, and no gate or verifier comes before it`,
        fix: 'put a gate or a verifier before it, or set effect: idempotent if repeating it is safe',
      };
    }
  },
};
