import { outputNames, safeguardBetween, type Vertex } from '@edgewise/core';
import { StepSets, without } from '../analysis/step-sets.js';
import { type Rule, stepPath } from '../rule.js';

/** A step right behind a verifier that names no input acts on the checked work all the same. A gate only shows it. */
function follower(verifier: Vertex): Vertex | undefined {
  return verifier.outbound
    .map(({ to }) => to)
    .find(({ step }) => step.kind !== 'gate' && step.kind !== 'verifier' && safeguardBetween(verifier.step, step));
}

export const ignoredVerdict: Rule = {
  id: 'IGNORED_VERDICT',
  severity: 'warn',
  summary: 'The work that a verifier checked is used whatever the verdict.',
  *check({ graph, resources }) {
    const heard = new Set(
      graph.links.filter(({ fields, edge }) => fields.length > 0 || edge.when).map(({ from }) => from),
    );
    const unheard = graph.vertices.filter((vertex) => {
      const { step } = vertex;
      // With no output, a verifier speaks by failing.
      return step.kind === 'verifier' && !step.accept && !heard.has(vertex) && outputNames(step).length > 0;
    });
    if (unheard.length === 0) return;

    const sets = new StepSets(graph, ({ step }) => step.kind !== 'verifier');
    const takersOf = sets.byKey(({ step }) => Object.keys(step.in));
    const readersOf = resources.users(sets, ({ reads }) => reads);
    const ancestorsOf = sets.ancestors();
    for (const verifier of unheard) {
      const users = takersOf(Object.keys(verifier.step.in)) | readersOf(verifier.step.reads);
      const user = follower(verifier) ?? sets.latest(without(users, ancestorsOf(verifier)));
      if (!user) continue;
      yield {
        steps: [verifier, user],
        culprit: verifier,
        at: stepPath(verifier, 'out'),
        atKey: true,
        message: `nothing acts on the verdict of '${verifier.id}', so '${user.id}' goes ahead with the work even if it is rejected`,
        fix: `give '${verifier.id}' an accept, or route on its output with when`,
      };
    }
  },
};
