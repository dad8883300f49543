import type { JournalFault } from '@edgewise/runtime';
import { foldRun } from '@edgewise/trace';
import { type Where, withRun } from '../run/project.js';
import { shown } from '../shown.js';

export interface Verification {
  runId: string;
  ok: boolean;
  events: number;
  /** The hash of the last event, which covers all the others. */
  head: string;
  faults: { seq: number; kind: JournalFault['kind'] | 'status'; message: string }[];
}

/** Hashes a run's events and artifacts again, and names each one that is not as it was written. */
export async function verifyRun(named: string, where: Where = {}): Promise<Verification> {
  return withRun(named, where, (journal, runId) => {
    const { summary, events, faults: found } = journal.verify(runId);
    const { length, hash } = summary.head;
    const faults: Verification['faults'] = found;
    // The list of runs shows a copy of the status, which no hash covers.
    const { status } = faults.length === 0 ? foldRun(runId, events) : summary;
    if (status !== summary.status) {
      const message = `the run is listed as ${summary.status}, but its events say ${status}`;
      faults.push({ seq: length - 1, kind: 'status', message });
    }
    return shown({ runId, ok: faults.length === 0, events: length, head: hash, faults });
  });
}
