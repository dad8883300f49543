import path from 'node:path';
import type { ToolCall } from '@edgewise/trace';
import type { Attempt } from '../attempt.js';
import { redactedStart } from '../secrets/redact.js';

const MOST_CALLS = 2_000;
const MOST_PATHS = 100;
const LONGEST_TEXT = 1_000;

export interface Call extends Pick<ToolCall, 'tool' | 'access'> {
  paths?: readonly (string | undefined)[];
  input?: unknown;
}

function excerpt(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) as string | undefined);
  return text && redactedStart(text, LONGEST_TEXT);
}

/** Journals one event for each tool call of an attempt, once its result is known. */
export class ToolCalls {
  readonly #attempt: Attempt;
  readonly #root: string;
  readonly #open = new Map<unknown, Omit<ToolCall, 'status'>>();
  #recorded = 0;
  leftOut = 0;

  constructor(attempt: Attempt, root: string) {
    this.#attempt = attempt;
    this.#root = root;
  }

  begin(id: unknown, { tool, access, paths = [], input }: Call): void {
    const files = paths.flatMap((file) => (file ? this.#located(file) : []));
    const call = { tool: excerpt(tool) ?? '', access, input: excerpt(input) };
    this.#open.set(id, files.length > 0 ? { ...call, paths: files } : call);
  }

  end(id: unknown, status: ToolCall['status'], result?: unknown): void {
    const call = this.#open.get(id);
    if (!call) return;
    this.#open.delete(id);
    const { node, instance, attempt } = this.#attempt.task;
    const event = { type: 'tool_called', node, instance, attempt, ...call, status, result: excerpt(result) } as const;
    // A call with very many paths becomes several events, so that none of them is lost.
    for (let at = 0; at === 0 || at < (call.paths?.length ?? 0); at += MOST_PATHS) {
      if (this.#recorded++ >= MOST_CALLS) this.leftOut++;
      else this.#attempt.io.note({ ...event, paths: call.paths?.slice(at, at + MOST_PATHS) });
    }
  }

  /** For the calls that never got a result. */
  flush(): void {
    for (const id of this.#open.keys()) this.end(id, 'unknown');
  }

  #located(file: string): string {
    const absolute = path.resolve(this.#attempt.cwd, file);
    const parts = path.relative(this.#root, absolute).split(path.sep);
    return excerpt(parts[0] === '..' ? absolute : parts.join('/') || '.') ?? '';
  }
}
