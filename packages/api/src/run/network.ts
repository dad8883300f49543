// A `network` that nothing would pass through is refused, since an empty record would read as "no hosts".
import type { Graph, Source, Step } from '@edgewise/core';
import { bodyOf, type Means, refuseAll } from './preflight.js';

function whyUnseen(step: Step, means: Means): string | undefined {
  const body = bodyOf(step, means);
  if (body === 'function') return 'a function runs inside Edgewise itself. Make it a command, or remove network';
  if (body === 'external')
    return 'Edgewise does not start an outside agent. Run it with --profile in place of --external, or remove network';
  if (body === 'agent' || body === undefined) return undefined;
  if (body === 'gate' || (body !== 'command' && !step.checks?.length)) return 'it starts no program. Remove network';
  return step.sandbox ? 'in the sandbox, only an agent has a network. Remove sandbox or network' : undefined;
}

export function checkNetwork({ vertices }: Graph, means: Means, source: Source | undefined): void {
  const objections = vertices.flatMap(({ step, index }) => {
    const why = step.network && whyUnseen(step, means);
    return why
      ? { path: ['nodes', index, 'network'], message: `cannot observe the hosts of '${step.id}': ${why}` }
      : [];
  });
  refuseAll(objections, source);
}
