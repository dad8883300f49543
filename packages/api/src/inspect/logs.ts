import { setTimeout as sleep } from 'node:timers/promises';
import { didYouMean, InputError } from '@edgewise/core';
import type { RunEvent } from '@edgewise/trace';
import { type Where, withRun } from '../run/project.js';
import { withoutRunnerFields } from '../run/trace-file.js';
import { shown } from '../shown.js';
import { POLL_MS } from './events.js';
import { type ListedRun, listedRun } from './runs.js';

const LOG_TYPES = [
  'node_started',
  'node_log',
  'tool_called',
  'host_observed',
  'node_failed',
  'node_interrupted',
] as const;
const PAGE_EVENTS = 1_000;

export type LogEvent = Extract<RunEvent, { type: (typeof LOG_TYPES)[number] }>;

export interface LogOptions extends Where {
  step?: string;
  /** Go on for as long as a process is running it. */
  follow?: boolean;
  signal?: AbortSignal;
}

export const isLog = (event: RunEvent): event is LogEvent => LOG_TYPES.some((type) => type === event.type);
const stepsNamedIn = (event: RunEvent) => ('definition' in event && event.definition?.nodes.map(({ id }) => id)) || [];

/** Gives `onLogs` what the steps logged and how their attempts failed, in batches. Returns how the run then stands. */
export async function runLogs(
  named: string,
  onLogs: (events: LogEvent[]) => void,
  options: LogOptions = {},
): Promise<ListedRun> {
  const { step, follow, signal } = options;
  return withRun(named, options, async (journal, runId) => {
    // From every version of the spec, since an amendment may have dropped a step that ran.
    const steps = new Set<string>();
    let seq = 0;
    for (; ; await sleep(POLL_MS)) {
      // The owner is asked about first, so that all it wrote before it died is read after.
      const { owner } = journal.summary(runId);
      const { length } = journal.summary(runId).head;
      while (seq < length) {
        const { events } = journal.page(runId, seq, PAGE_EVENTS);
        seq += events.length;
        for (const id of events.flatMap(stepsNamedIn)) steps.add(id);
        const logs = events
          .map(withoutRunnerFields)
          .filter(isLog)
          .filter(({ node }) => step === undefined || node === step);
        if (logs.length > 0) onLogs(shown(logs));
      }
      if (step !== undefined && !steps.has(step))
        throw new InputError(
          `the run has no step '${step}'${didYouMean(step, steps) || '.'} See edgewise status ${runId}`,
        );
      if (!follow || !owner || signal?.aborted) return shown(listedRun(journal, journal.summary(runId)));
    }
  });
}
