import type { AttemptIo } from '@edgewise/runtime';
import type { Subject } from '@edgewise/trace';
import { KeyLines, PRIVATE_KEY } from './secrets/key-lines.js';
import { maskOf, redactedStart } from './secrets/redact.js';

const LONGEST_LINE = 4_000;
const HEAD_LINES = 5_000;
const HEAD_CHARACTERS = 1_000_000;
const TAIL_LINES = 200;

/** An attempt's log. A flood cannot fill the journal: the start is kept as it comes, and the end when it closes. */
export class Log {
  readonly #io: AttemptIo;
  readonly #subject: Subject;
  readonly #keys = new KeyLines();
  #lines = 0;
  #characters = 0;
  #tail: string[] = [];
  #overflow = 0;
  #closed = false;

  constructor(io: AttemptIo, { node, instance }: Subject) {
    this.#io = io;
    this.#subject = { node, instance };
  }

  /** Returns the text without any part of a private key, which only the lines before it give away. */
  write(text: string, prefix = ''): string {
    const key = this.#keys.next(text);
    const rest = key ? text.slice(0, key[0]) + maskOf(PRIVATE_KEY) + text.slice(key[1]) : text;
    if (!this.#closed) this.#keep(prefix + rest);
    return rest;
  }

  #keep(line: string): void {
    if (this.#lines < HEAD_LINES && this.#characters < HEAD_CHARACTERS) {
      this.#lines++;
      this.#characters += Math.min(line.length, LONGEST_LINE + 1);
      return this.#emit(line);
    }
    this.#tail[this.#overflow++ % TAIL_LINES] = line;
  }

  capability(capability: string): void {
    if (!this.#closed) this.#io.note({ type: 'capability_invoked', capability, ...this.#subject });
  }

  /** An abandoned function may go on calling; nothing after this is recorded. */
  close(): void {
    this.#closed = true;
    if (this.#overflow > TAIL_LINES) this.#emit(`[${this.#overflow - TAIL_LINES} lines left out]`);
    const oldest = this.#overflow > TAIL_LINES ? this.#overflow % TAIL_LINES : 0;
    for (const line of [...this.#tail.slice(oldest), ...this.#tail.slice(0, oldest)]) this.#emit(line);
  }

  #emit(line: string): void {
    this.#io.note({ type: 'node_log', ...this.#subject, line: redactedStart(line, LONGEST_LINE) });
  }
}
