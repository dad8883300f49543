import { isGoverned, type Workflow } from '@edgewise/core';

/** Throws if the spec breaks the policy or its risk levels. A plain spec loads nothing for this. */
export async function checkPolicyOf({ spec, graph, source }: Workflow, cwd = process.cwd()): Promise<void> {
  if (isGoverned(spec)) (await import('../run/policy.js')).checkPolicy(graph, source, cwd);
}
