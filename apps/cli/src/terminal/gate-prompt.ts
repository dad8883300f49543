import { once } from 'node:events';
import { createInterface, type Interface } from 'node:readline';
import type { GateAnswer } from '@edgewise/api/run';

const ANSWER = /^(y|yes|n|no|l|later)(?:[\s,:]+(.*))?$/i;

/** Asks about one gate at a time. The terminal stays in line mode, so Ctrl-C is still a signal. */
export class GatePrompt {
  readonly #write: (text: string) => void;
  readonly #onAsking: (isAsking: boolean) => void;
  #reader: { lines: AsyncIterator<string>; input: Interface } | undefined;
  /** A line that was asked for, for a gate that someone else then answered. */
  #pending: Promise<IteratorResult<string>> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(write: (text: string) => void, onAsking: (isAsking: boolean) => void) {
    this.#write = write;
    this.#onAsking = onAsking;
  }

  /** No answer means that the person wants to answer later, or that `signal` fired. */
  ask(subject: string, signal: AbortSignal): Promise<GateAnswer | undefined> {
    const answer = this.#queue.then(async () => {
      if (signal.aborted) return undefined;
      this.#onAsking(true);
      this.#write(subject);
      return this.#answer(signal).finally(() => this.#onAsking(false));
    });
    this.#queue = answer;
    return answer;
  }

  close(): void {
    this.#reader?.input.close();
  }

  async #answer(signal: AbortSignal): Promise<GateAnswer | undefined> {
    const unneeded = once(signal, 'abort').then(() => undefined);
    for (;;) {
      this.#write('Approve? Type yes, no or later; a note may follow: ');
      const line = await Promise.race([this.#nextLine(), unneeded]);
      if (!line || line.done) {
        this.#write('\n');
        return undefined;
      }
      const [, word, note] = ANSWER.exec(line.value.trim()) ?? [];
      const letter = word?.charAt(0).toLowerCase();
      if (letter) return letter === 'l' ? undefined : { decision: letter === 'y' ? 'approve' : 'reject', note };
    }
  }

  #nextLine(): Promise<IteratorResult<string>> {
    if (!this.#reader) {
      const input = createInterface({ input: process.stdin, terminal: false });
      this.#reader = { input, lines: input[Symbol.asyncIterator]() };
    }
    // If it comes while no gate asks, it is dropped: it was meant for another.
    this.#pending ??= this.#reader.lines.next().finally(() => {
      this.#pending = undefined;
    });
    return this.#pending;
  }
}
