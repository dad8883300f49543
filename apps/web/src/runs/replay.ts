import type { RunEvent } from '@edgewise/trace';
import { emptyHistory, extendHistory, type History } from './history';

/** A run's events so far, and its history at any position among them. */
export class Replay {
  readonly events: RunEvent[] = [];
  /** Each event is folded into this once, as it arrives. */
  readonly head: History;
  #past: History;

  constructor(runId: string) {
    this.head = emptyHistory(runId);
    this.#past = emptyHistory(runId);
  }

  append(event: RunEvent): void {
    extendHistory(this.head, event);
    this.events.push(event);
  }

  /** After the first `length` events. The result is updated in place by later calls; only going back folds again. */
  at(length: number): History {
    if (length >= this.events.length) return this.head;
    if (length < this.#past.length) this.#past = emptyHistory(this.head.run.runId);
    for (const event of this.events.slice(this.#past.length, length)) extendHistory(this.#past, event);
    return this.#past;
  }
}
