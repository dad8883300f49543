import type { EventBody, EventOf, RunEvent, Usage } from '@edgewise/trace';
import { redacted } from '../shown.js';
import type { Fate } from './conversation.js';

export interface Agent {
  label: string;
  from: number;
  to: number;
  fate: Fate;
  usage?: Usage;
  calls: { at: number; body: EventBody }[];
  /** Its label is a step of a workflow, to which a spec can give `uses`. */
  isStep?: boolean;
}

interface Run extends Omit<EventOf<'run_started'>, 'type'> {
  runId: string;
  from: number;
  to: number;
  fate: Fate;
}

function* eventsOfAgent(agent: Agent, instance?: number, of?: number): Generator<Agent['calls'][number]> {
  const { label, from, to, fate, usage } = agent;
  const subject = { node: label, instance };
  yield { at: from, body: { type: 'node_started', ...subject, of } };
  for (const { at, body } of agent.calls) {
    const isOwn = body.type === 'tool_called' || (body.type === 'capability_invoked' && agent.isStep);
    yield { at, body: isOwn ? { ...body, ...subject } : body };
  }
  const measured = { ...subject, durationMs: to - from, usage };
  if (fate.state === 'finished') yield { at: to, body: { type: 'node_finished', ...measured } };
  if (fate.state === 'failed') yield { at: to, body: { type: 'node_failed', ...measured, error: fate.error } };
}

/** The agents of a session or a workflow as one run. Agents that share a label are the instances of one step. */
export function timeline({ runId, fate, from, to, ...started }: Run, agents: Agent[]): RunEvent[] {
  const counts = new Map<string, number>();
  const numbered = agents
    .toSorted((a, b) => a.from - b.from)
    .map((agent) => {
      const instance = counts.get(agent.label) ?? 0;
      counts.set(agent.label, instance + 1);
      return { agent, instance };
    });
  const timed = numbered
    .flatMap(({ agent, instance }) => {
      const of = counts.get(agent.label);
      return [...(of === 1 ? eventsOfAgent(agent) : eventsOfAgent(agent, instance, of))];
    })
    .sort((a, b) => a.at - b.at);
  const [first, last] = [Math.min(from, timed[0]?.at ?? from), Math.max(to, timed.at(-1)?.at ?? to)];
  timed.unshift({ at: first, body: { type: 'run_started', ...started } });
  if (fate.state !== 'open') {
    const error = fate.state === 'failed' ? fate.error : undefined;
    timed.push({ at: last, body: { type: 'run_finished', ok: error === undefined, durationMs: last - first, error } });
  }
  return timed.map(({ at, body }, seq) => redacted({ v: 1, runId, seq, ts: new Date(at).toISOString(), ...body }));
}
