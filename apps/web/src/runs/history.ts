// A run's record, by trace's own fold, with what that fold forgets: each attempt, and what it printed.
import { type EventOf, foldEvent, foldRun, type RunEvent, type RunRecord, type Subject } from '@edgewise/trace';

export type Ending = EventOf<'node_finished' | 'node_failed' | 'node_interrupted'>;

/** One attempt of a step, or one wait at a gate. Times are milliseconds since 1970. */
export interface Attempt extends Subject {
  /** The event that began it. */
  seq: number;
  isGate: boolean;
  number: number;
  pass: number;
  start: number;
  end?: number;
  state: 'running' | 'waiting' | 'succeeded' | 'failed' | 'rejected' | 'interrupted';
  ending?: Ending;
  tools: EventOf<'tool_called'>[];
}

export interface LogLine {
  seq: number;
  line: string;
  instance?: number;
  attempt?: Attempt;
}

export interface StepHistory {
  attempts: Attempt[];
  logs: LogLine[];
  /** Sums over the ended attempts. Each is absent until one of them reports it. */
  ms?: number;
  usd?: number;
  /** Ended attempts that reported no cost. */
  unpriced: number;
  open: Map<number, Attempt>;
}

export interface History {
  run: RunRecord;
  steps: Map<string, StepHistory>;
  /** Lines that belong to no step. */
  logs: LogLine[];
  resumes: number;
  /** How many events it covers. */
  length: number;
  /** The time of the last of them. */
  at?: number;
  /** The time of the last one that was not about a crash. */
  aliveAt?: number;
}

export const emptyHistory = (runId: string): History => ({
  run: foldRun(runId, []),
  steps: new Map(),
  logs: [],
  resumes: 0,
  length: 0,
});

function stepIn({ steps }: History, node: string): StepHistory {
  const step = steps.get(node) ?? { attempts: [], logs: [], unpriced: 0, open: new Map<number, Attempt>() };
  steps.set(node, step);
  return step;
}

function close(step: StepHistory, { instance = 0 }: Subject, state: Attempt['state'], at: number) {
  const attempt = step.open.get(instance);
  step.open.delete(instance);
  return attempt && Object.assign(attempt, { state, end: Math.max(at, attempt.start) });
}

function begin(history: History, event: RunEvent & Subject, at: number): void {
  const { node, instance, seq } = event;
  const step = stepIn(history, node);
  const record = history.run.steps.get(node);
  const isGate = event.type === 'gate_waiting';
  const attempt: Attempt = {
    node,
    instance,
    seq,
    isGate,
    number: record?.instances.get(instance ?? 0)?.attempts || 1,
    pass: record?.pass ?? 1,
    start: at,
    state: isGate ? 'waiting' : 'running',
    tools: [],
  };
  close(step, event, 'interrupted', at);
  step.attempts.push(attempt);
  step.open.set(instance ?? 0, attempt);
}

const STATE_AFTER = { node_finished: 'succeeded', node_failed: 'failed', node_interrupted: 'interrupted' } as const;

function finish(step: StepHistory, event: Ending, at: number): void {
  const attempt = close(step, event, STATE_AFTER[event.type], at);
  // A blocked step fails with no attempt.
  if (!attempt) return;
  attempt.ending = event;
  if (attempt.isGate) return;
  if (event.durationMs !== undefined) step.ms = (step.ms ?? 0) + event.durationMs;
  if (event.usage?.costUsd === undefined) step.unpriced++;
  else step.usd = (step.usd ?? 0) + event.usage.costUsd;
}

/** Updates the history in place, in time that does not grow with the run. */
export function extendHistory(history: History, event: RunEvent): void {
  const before = history.at ?? 0;
  // Other programs write traces too: a time that cannot be read, or that goes back, leaves the clock where it was.
  const at = Math.max(before, Date.parse(event.ts) || before);
  foldEvent(history.run, event);
  history.length++;
  history.at = at;
  if (!(event.type === 'node_interrupted' && event.crashed)) history.aliveAt = at;
  switch (event.type) {
    case 'node_started':
    case 'gate_waiting':
      return begin(history, event, at);
    case 'node_finished':
    case 'node_failed':
      return finish(stepIn(history, event.node), event, at);
    case 'node_interrupted':
      // Nobody knows when a crashed runner stopped, so its attempts end at its last sign of life.
      return finish(stepIn(history, event.node), event, event.crashed ? (history.aliveAt ?? at) : at);
    case 'gate_resolved':
      close(stepIn(history, event.node), event, event.decision === 'approve' ? 'succeeded' : 'rejected', at);
      return;
    case 'tool_called':
      stepIn(history, event.node)
        .open.get(event.instance ?? 0)
        ?.tools.push(event);
      return;
    case 'node_log': {
      const { seq, line, instance, node } = event;
      const step = node === undefined ? undefined : stepIn(history, node);
      (step ?? history).logs.push({ seq, line, instance, attempt: step?.open.get(instance ?? 0) });
      return;
    }
    case 'run_resumed':
      history.resumes++;
      return;
    case 'run_finished':
      for (const step of history.steps.values())
        for (const attempt of step.open.values()) close(step, attempt, 'interrupted', at);
      return;
    default:
      return;
  }
}
