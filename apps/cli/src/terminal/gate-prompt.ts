import { createInterface, type Interface } from 'node:readline';
import { setImmediate as nextPoll, setTimeout as sleep } from 'node:timers/promises';
import type { GateAnswer } from '@edgewise/api/run';

const ANSWER = /^(y|yes|n|no|l|later)(?:[\s,:]+(.*))?$/i;
const QUESTION = 'Approve? Type yes, no or later; a note may follow: ';
const DRAIN_MS = 20;

/** Asks about one gate at a time. The terminal stays in line mode, so Ctrl-C is still a signal. */
export class GatePrompt {
  readonly #write: (text: string) => void;
  readonly #onAsking: (isAsking: boolean) => void;
  #input: Interface | undefined;
  #hasEnded = false;
  #linesRead = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(write: (text: string) => void, onAsking: (isAsking: boolean) => void) {
    this.#write = write;
    this.#onAsking = onAsking;
  }

  /** No answer means that the person wants to answer later, or that `signal` fired. */
  ask(subject: string, signal: AbortSignal): Promise<GateAnswer | undefined> {
    const answer = this.#queue.then(async () => {
      if (signal.aborted) return undefined;
      const input = await this.#drainedInput();
      if (signal.aborted || this.#hasEnded) return undefined;
      this.#onAsking(true);
      this.#write(subject + QUESTION);
      return this.#answer(input, signal).finally(() => this.#onAsking(false));
    });
    this.#queue = answer;
    return answer;
  }

  close(): void {
    this.#input?.close();
  }

  /** What was typed before a gate is shown is no answer to it. */
  async #drainedInput(): Promise<Interface> {
    this.#input ??= createInterface({ input: process.stdin, terminal: false })
      .on('line', () => this.#linesRead++)
      .on('close', () => (this.#hasEnded = true));
    for (let seen = -1; seen !== this.#linesRead; await nextPoll()) {
      seen = this.#linesRead;
      await sleep(DRAIN_MS);
    }
    return this.#input;
  }

  #answer(input: Interface, signal: AbortSignal): Promise<GateAnswer | undefined> {
    return new Promise((resolve) => {
      const settle = (answer?: GateAnswer) => {
        input.off('line', onLine).off('close', leave);
        signal.removeEventListener('abort', leave);
        resolve(answer);
      };
      const leave = () => {
        this.#write('\n');
        settle();
      };
      const onLine = (line: string) => {
        const [, word, note] = ANSWER.exec(line.trim()) ?? [];
        const letter = word?.charAt(0).toLowerCase();
        if (!letter) this.#write(QUESTION);
        else settle(letter === 'l' ? undefined : { decision: letter === 'y' ? 'approve' : 'reject', note });
      };
      input.on('line', onLine).on('close', leave);
      signal.addEventListener('abort', leave);
    });
  }
}
