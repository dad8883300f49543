import { counted } from '../shell/counted';
// How a run, a step and an event are put into words.
import {
  durationText,
  type RunEvent,
  type RunStatus,
  type StepState,
  type Subject,
  stateOf,
  usdText,
} from '@edgewise/trace';
import type { Tone } from '../shell/view';
import type { Attempt, History } from './history';

/** `interrupted`: its runner died. `retrying`: an attempt failed, and the next has yet to start. */
export type State = RunStatus | StepState | 'interrupted' | 'retrying';

export const STATES: Record<State, { name: string; tone: Tone }> = {
  pending: { name: 'Pending', tone: 'neutral' },
  running: { name: 'Running', tone: 'accent' },
  retrying: { name: 'Retrying', tone: 'warn' },
  waiting: { name: 'Waiting', tone: 'warn' },
  succeeded: { name: 'Succeeded', tone: 'ok' },
  failed: { name: 'Failed', tone: 'error' },
  blocked: { name: 'Blocked', tone: 'neutral' },
  not_taken: { name: 'Not taken', tone: 'neutral' },
  rejected: { name: 'Rejected', tone: 'error' },
  cancelled: { name: 'Cancelled', tone: 'neutral' },
  interrupted: { name: 'Interrupted', tone: 'violet' },
  needs_reconciliation: { name: 'Needs reconciling', tone: 'violet' },
};

export const dateText = (at: string | number) =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const nameOf = ({ node, instance }: Subject) => (instance === undefined ? node : `${node}[${instance}]`);

/** A sum that leaves attempts out is only a floor, and one that nobody reported is unknown. */
export function costText(usd: number | undefined, unpriced: number): string {
  if (usd === undefined) return 'Not reported';
  return unpriced > 0 ? `At least ${usdText(usd)}` : usdText(usd);
}

export interface StepSummary {
  state: State;
  /** Short facts for the graph: progress, loop pass, attempt, time and cost. */
  facts: string[];
  /** The share of a fan-out that has ended. */
  progress?: number;
}

/** With `isOrphaned`, nobody is running the attempts that the events leave open. */
export function summaryOf({ run, steps }: History, node: string, isOrphaned = false): StepSummary {
  const record = run.steps.get(node);
  if (!record) return { state: 'pending', facts: [] };
  const { ms, usd, unpriced = 0, attempts = [] } = steps.get(node) ?? {};
  const { of, ended, failedInstances, pass } = record;
  const latest = attempts.at(-1);
  let state: State = stateOf(record);
  const isOutside = record.instances.get(latest?.instance ?? 0)?.token !== undefined;
  if (state === 'running' && !isOutside && (isOrphaned || run.closing?.type === 'run_finished')) state = 'interrupted';
  if (state === 'waiting' && run.status === 'cancelled') state = 'cancelled';
  if (state === 'pending' && latest?.pass === pass && record.instances.size > 0) {
    if (latest.state === 'interrupted') state = 'interrupted';
    else if (latest.state === 'failed') state = 'retrying';
  }
  const facts = [
    of !== undefined && `${ended - failedInstances} of ${of}`,
    of !== undefined && failedInstances > 0 && `${failedInstances} failed`,
    pass > 1 && `pass ${pass}`,
    of === undefined && latest?.pass === pass && latest.number > 1 && `attempt ${latest.number}`,
    ms !== undefined && durationText(ms),
    usd !== undefined && `${unpriced > 0 ? '≥ ' : ''}${usdText(usd)}`,
  ];
  return { state, facts: facts.filter((fact) => fact !== false), progress: of ? ended / of : undefined };
}

export function describeEvent(event: RunEvent): string {
  switch (event.type) {
    case 'run_started':
      return 'The run started';
    case 'run_resumed':
      return 'The run was resumed';
    case 'run_forked':
      return `Forked from ${event.parent.runId}`;
    case 'run_parked':
      return 'The run was parked';
    case 'run_finished':
      return `The run ended: ${event.status ?? (event.ok ? 'succeeded' : 'failed')}`;
    case 'node_started':
      return `${nameOf(event)} started`;
    case 'node_finished':
      return `${nameOf(event)} succeeded`;
    case 'node_failed':
      return `${nameOf(event)} failed: ${event.error}`;
    case 'node_log':
      return `${event.node ?? 'The run'} logged: ${event.line}`;
    case 'fan_out':
      return `${event.node} fanned out over ${counted(event.of, 'item')}`;
    case 'loop_repeated':
      return `${event.node} sent work back for pass ${event.pass}`;
    case 'gate_waiting':
      return `${event.node} asked for approval`;
    case 'gate_resolved':
      return `${event.by ?? 'Someone'} ${event.decision === 'approve' ? 'approved' : 'rejected'} ${event.node}`;
    case 'tool_called':
      return `${nameOf(event)} used ${event.tool}`;
    default: {
      const what = event.type.replace(/^node_/, '').replaceAll('_', ' ');
      return 'node' in event && event.node !== undefined ? `${event.node}: ${what}` : what;
    }
  }
}

export function attemptText({ instance, pass, number, isGate }: Attempt): string {
  const words = [
    pass > 1 && `pass ${pass}`,
    instance !== undefined && `item ${instance}`,
    !isGate && `attempt ${number}`,
  ];
  const text = words.filter(Boolean).join(', ') || 'asked';
  return text.charAt(0).toUpperCase() + text.slice(1);
}
