// One agent's transcript, boiled down as it is read: it can be very large.
import { valueAt } from '@edgewise/core';
import type { EventBody, Usage } from '@edgewise/trace';
import { type Call, callEvents, excerpt, MAIN } from './calls.js';
import { amountAt, listAt, textAt } from './rows.js';

export type Fate = { state: 'finished' | 'open' } | { state: 'failed'; error: string };

export class Conversation {
  sessionId?: string;
  cwd?: string;
  from?: number;
  to?: number;
  fate: Fate = { state: 'open' };
  readonly #calls: { at: number; body: EventBody }[] = [];
  readonly #open = new Map<unknown, Pick<Call, 'tool' | 'input'> & { at: number }>();
  /** A message is saved as one row for each of its blocks, and each row repeats its usage. */
  readonly #usage = new Map<unknown, unknown>();
  #model?: string;

  constructor(cwd?: string) {
    this.cwd = cwd;
  }

  take(row: Record<string, unknown>): void {
    const at = Date.parse(textAt(row, 'timestamp') ?? '');
    if ((row.type !== 'user' && row.type !== 'assistant') || Number.isNaN(at)) return;
    this.sessionId ??= textAt(row, 'sessionId');
    this.cwd ??= textAt(row, 'cwd');
    this.from = Math.min(at, this.from ?? at);
    this.to = Math.max(at, this.to ?? at);
    if (row.type === 'assistant') return this.#takeAnswer(row, at);
    for (const block of listAt(row, 'message.content')) {
      const id = valueAt(block, 'tool_use_id');
      const call = this.#open.get(id);
      if (!call) continue;
      this.#open.delete(id);
      const isDenied = textAt(row, 'permissionDecision.decision') === 'reject';
      const status = isDenied ? 'denied' : valueAt(block, 'is_error') ? 'failed' : 'succeeded';
      this.#record({ ...call, status, result: valueAt(block, 'content'), durationMs: Math.max(0, at - call.at) }, at);
      // An agent that answers through a schema ends with this call.
      if (call.tool === 'StructuredOutput' && status === 'succeeded') this.fate = { state: 'finished' };
    }
  }

  /** The events of its tool calls, each under the step `MAIN`. */
  end(): { at: number; body: EventBody }[] {
    for (const call of this.#open.values()) this.#record({ ...call, status: 'unknown' }, this.to ?? call.at);
    this.#open.clear();
    return this.#calls;
  }

  get usage(): Usage | undefined {
    const sum = (...names: string[]) => {
      const counts = [...this.#usage.values()].flatMap((used) => names.flatMap((name) => amountAt(used, name) ?? []));
      return counts.length > 0 ? counts.reduce((a, b) => a + b) : undefined;
    };
    if (this.#usage.size === 0) return undefined;
    return {
      model: this.#model,
      inputTokens: sum('input_tokens', 'cache_creation_input_tokens'),
      cachedTokens: sum('cache_read_input_tokens'),
      outputTokens: sum('output_tokens'),
    };
  }

  #record(call: Call, at: number): void {
    for (const body of callEvents({ ...call, cwd: this.cwd }, { node: MAIN })) this.#calls.push({ at, body });
  }

  #takeAnswer({ message, isApiErrorMessage }: Record<string, unknown>, at: number): void {
    if (isApiErrorMessage === true) {
      this.fate = { state: 'failed', error: excerpt(textAt(message, 'content.0.text')) ?? 'an API error' };
      return;
    }
    if (textAt(message, 'model') === '<synthetic>') return;
    this.#model = textAt(message, 'model') ?? this.#model;
    this.#usage.set(valueAt(message, 'id'), valueAt(message, 'usage'));
    const uses = listAt(message, 'content').filter((block) => textAt(block, 'type') === 'tool_use');
    for (const use of uses)
      this.#open.set(valueAt(use, 'id'), { tool: textAt(use, 'name') ?? '', input: valueAt(use, 'input'), at });
    this.fate = { state: uses.length > 0 || textAt(message, 'stop_reason') === 'tool_use' ? 'open' : 'finished' };
  }
}
