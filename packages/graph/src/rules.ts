import type { Step } from '@edgewise/core';
import type { Decision } from '@edgewise/core/policy';
import type { EventOf, FailureCode } from '@edgewise/trace';
import type { Sketch } from './sketch.js';

const DENIED_BY: Partial<Record<FailureCode, string>> = {
  OUT_OF_SCOPE: 'scope',
  SYMLINK_ESCAPE: 'scope',
  OVER_CEILING: 'ceiling',
  USAGE_UNREPORTED: 'ceiling',
  NOT_ACCEPTED: 'accept',
};

/** What the policy decided before an attempt could start. */
export function sketchAdmission(sketch: Sketch, call: string, { role, risk }: Decision): void {
  if (role !== undefined) sketch.link(sketch.shared('rule', `role:${role}`), 'allow', call);
  if (risk !== 'low') sketch.link(sketch.shared('rule', `risk:${risk}`), 'flag', call);
}

/** What was decided about an attempt's result. */
export function sketchVerdicts(
  sketch: Sketch,
  call: string,
  event: EventOf<'node_finished' | 'node_failed' | 'node_interrupted'>,
  step: Step | undefined,
): void {
  const decide = (rule: string, decision: string) => sketch.link(sketch.shared('rule', rule), decision, call);
  const denier = event.type === 'node_failed' && event.code && DENIED_BY[event.code];
  if (denier) decide(denier, 'deny');
  if (event.type === 'node_finished' && event.changeset && step?.writes) decide('scope', 'allow');
  for (const { id, passed } of event.receipt?.checks ?? []) decide(`check:${id}`, passed ? 'allow' : 'deny');
}

const SEEN = { reached: 'reached', blocked: 'was blocked from reaching', failed: 'failed to reach' };

/** Each attempt has a proxy of its own, so what that saw belongs to the attempt, though to none of its tool calls. */
export function sketchHost(sketch: Sketch, call: string, { host, port, outcome }: EventOf<'host_observed'>): string {
  const kind = sketch.isHearsay && outcome === 'reached' ? 'reported reaching' : SEEN[outcome];
  const observed = { grade: 'OBSERVED', observer: 'proxy' } as const;
  sketch.link(call, `${kind} :${port}`, sketch.shared('host', host), observed);
  if (outcome === 'blocked') sketch.link(sketch.shared('rule', 'network'), 'deny', call, observed);
  return call;
}
