// A run is read and encoded once, however many follow it. Each reader takes frames only as fast as its socket does.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { redact } from '@edgewise/api/secrets';
import type { Entry, ServedProject } from '@edgewise/api/serve';

type Followed = Awaited<ReturnType<ServedProject['follow']>>;

interface Frame {
  /** Absent for a line that is no event. */
  seq?: number;
  bytes: Buffer;
}

const POLL_MS = 50;
const KEEP_ALIVE_MS = 15_000;
const WRITE_BYTES = 2 ** 16;

const named = (name: string, data: object) => Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);

function frameOf(entry: Entry): Frame {
  if ('raw' in entry) return { bytes: named('ccg.unparsed', entry) };
  const { seq } = entry.event;
  return { seq, bytes: Buffer.from(`id: ${seq}\ndata: ${JSON.stringify(entry.event)}\n\n`) };
}

class Feed {
  readonly frames: Frame[] = [];
  readers = 0;
  /** Set once no frame will follow: the last thing to send. */
  ending: Buffer | undefined;
  readonly #batches: ReturnType<Followed['batches']>;
  readonly #closing: AbortSignal;
  #reading: Promise<void> | undefined;

  constructor(run: Followed, closing: AbortSignal) {
    this.#batches = run.batches();
    this.#closing = closing;
  }

  /** All who wait share one read. */
  more(): Promise<void> {
    this.#reading ??= this.#read().finally(() => (this.#reading = undefined));
    return this.#reading;
  }

  async close(): Promise<void> {
    await this.#batches.return();
  }

  async #read(): Promise<void> {
    // Asked before the read, so that all that was written before the server closed is sent.
    const isLast = this.#closing.aborted;
    try {
      const batch = (await this.#batches.next()).value ?? [];
      for (const entry of batch) this.frames.push(frameOf(entry));
      if (batch.length === 0 && isLast) this.ending = Buffer.from(': closed\n\n');
      else await (batch.length > 0 ? nextTurn() : sleep(POLL_MS));
    } catch (error) {
      this.ending = named('ccg.error', { error: redact(error instanceof Error ? error.message : String(error)) });
    }
  }
}

export class Feeds {
  readonly #feeds = new Map<string, Feed>();
  readonly #closing: AbortSignal;

  /** After `closing` fires, each stream ends once it has caught up. */
  constructor(closing: AbortSignal) {
    this.#closing = closing;
  }

  /** The events that follow `after`, or all of them. `gone` fires when the reader has left. */
  stream(run: Followed, after: number | undefined, gone: AbortSignal): ReadableStream<Uint8Array> {
    const chunks = this.#chunks(run, after, gone);
    const leave = () => chunks.return().then(() => {});
    gone.addEventListener('abort', () => void leave());
    return new ReadableStream(
      {
        async pull(controller) {
          const { value } = await chunks.next();
          if (value) controller.enqueue(value);
          else controller.close();
        },
        cancel: leave,
      },
      { highWaterMark: 0 },
    );
  }

  async *#chunks(run: Followed, after: number | undefined, gone: AbortSignal): AsyncGenerator<Buffer, void, void> {
    const shared = this.#feeds.get(run.key);
    const feed = shared && !shared.ending ? shared : new Feed(run, this.#closing);
    this.#feeds.set(run.key, feed);
    feed.readers++;
    try {
      yield Buffer.from('retry: 2000\n\n');
      let [at, isPast, sentAt] = [0, after === undefined, performance.now()];
      while (!gone.aborted) {
        const due: Buffer[] = [];
        let size = 0;
        for (let frame = feed.frames[at]; frame && size < WRITE_BYTES; frame = feed.frames[++at]) {
          const isNew: boolean = frame.seq === undefined ? isPast : frame.seq > (after ?? -1);
          if (!isNew) continue;
          isPast = true;
          due.push(frame.bytes);
          size += frame.bytes.length;
        }
        if (size === 0 && feed.ending) return yield feed.ending;
        if (size === 0 && performance.now() - sentAt < KEEP_ALIVE_MS) await feed.more();
        else {
          yield size > 0 ? Buffer.concat(due) : Buffer.from(': keep-alive\n\n');
          sentAt = performance.now();
        }
      }
    } finally {
      if (--feed.readers === 0) {
        if (this.#feeds.get(run.key) === feed) this.#feeds.delete(run.key);
        await feed.close();
      }
    }
  }
}
