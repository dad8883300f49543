import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@edgewise/core';
import type { Offer, Reply } from './driver.js';
import type { Request } from './scheduler/types.js';
import { JournalError } from './store/errors.js';
import type { Journal } from './store/journal.js';
import type { Lease } from './store/lease.js';
import type { Letter } from './store/mailbox.js';

const POLL_MS = 25;
const PATIENCE_MS = 60_000;

/**
 * Gets a request applied exactly once: by the run's live owner, or else by `takeOver`, which is given the lease.
 * Throws an `InputError` if the scheduler refuses it.
 */
export async function deliver(
  journal: Journal,
  runId: string,
  request: Request,
  takeOver: (lease: Lease) => Promise<Offer[]>,
): Promise<Offer[]> {
  let letter: Letter | undefined;
  try {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      const lease = journal.acquire(runId);
      // Read after the attempt on the lease: an owner may answer and leave at any moment before it.
      const state = letter?.check() ?? 'lost';
      if (typeof state === 'object') {
        lease?.release();
        const reply = state.reply as Reply;
        if ('refused' in reply) throw new InputError(reply.refused);
        return reply.offers;
      }
      if (lease) {
        letter = undefined;
        return await takeOver(lease);
      }
      if (state === 'lost') letter = journal.post(runId, request);
    }
  } finally {
    letter?.discard();
  }
  const { owner } = journal.summary(runId);
  throw new JournalError(
    `process ${owner?.pid} on ${owner?.host} runs '${runId}' and did not answer for a minute; a step may be blocking it. Try again, or stop that process`,
  );
}
