// The JSONL trace is a projection of the journal: line n is event n. Losing it loses nothing.
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '@edgewise/core';
import { causeOf, makeDirectory } from '@edgewise/core/node';
import { type Launch, parseTraceLine, type RunEvent } from '@edgewise/trace';
import { redacted } from '../shown.js';
import { hideFromGit } from './hide-from-git.js';

type Trace = NonNullable<Launch['trace']>;

const NEWLINE = 10;

/** An event without its secrets, or what only the runner may know. */
export const publicEvent = (event: RunEvent): RunEvent => redacted(withoutRunnerFields(event));

export function withoutRunnerFields(event: RunEvent): RunEvent {
  if (event.type === 'node_started' && event.token !== undefined) return { ...event, token: undefined };
  if (event.type === 'run_forked') return { ...event, launch: undefined };
  if (event.type === 'run_started' || event.type === 'run_resumed')
    return { ...event, definition: undefined, launch: undefined };
  return event;
}

/** Where a run's trace goes unless the user says. */
export function defaultTrace(cwd: string, runId: string): Trace {
  return { file: path.join(cwd, 'runs', `${runId}.jsonl`), runId };
}

/** Creates the file that the user named. An existing one is refused, and never added to. */
export function claimTrace(file: string): void {
  try {
    makeDirectory(path.dirname(file));
    fs.writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const exists = fs.existsSync(file);
    throw new InputError([
      { file, message: exists ? 'this trace already exists; name another' : `cannot write it: ${causeOf(error)}` },
    ]);
  }
}

/** Appends a run's events to its trace. After one failure it warns and stops: the run itself goes on. */
export class TraceFile {
  readonly #trace: Trace;
  readonly #isDefault: boolean;
  readonly #warn: (message: string) => void;
  #earlier: readonly RunEvent[];
  #descriptor: number | undefined;
  #failed = false;

  /** `earlier` are the events already in the journal, of which the file may lack the last few. */
  constructor(trace: Trace, cwd: string, earlier: readonly RunEvent[], warn: (message: string) => void) {
    this.#trace = trace;
    this.#isDefault = trace.file === defaultTrace(cwd, trace.runId).file;
    this.#earlier = earlier;
    this.#warn = warn;
  }

  /** Takes events that have been through `publicEvent`. `texts` is the JSON of each, if it is at hand. */
  append(events: readonly RunEvent[], texts: readonly (string | undefined)[] = []): void {
    if (this.#failed) return;
    try {
      const due = this.#descriptor === undefined ? [...this.#open().map(publicEvent), ...events] : events;
      const { runId } = this.#trace;
      let text = '';
      for (const [index, event] of due.entries()) {
        const known = event.runId === runId && due === events ? texts[index] : undefined;
        text += `${known ?? JSON.stringify({ ...event, runId })}\n`;
        if (text.length < 2 ** 20 && index < due.length - 1) continue;
        fs.appendFileSync(this.#descriptor ?? this.#trace.file, text);
        text = '';
      }
    } catch (error) {
      this.#failed = true;
      this.#warn(`cannot write the trace ${this.#trace.file}: ${causeOf(error)}. The journal has every event`);
    }
  }

  close(): void {
    if (this.#descriptor !== undefined) fs.closeSync(this.#descriptor);
  }

  /** Returns the earlier events that the file lacks. */
  #open(): readonly RunEvent[] {
    const { file } = this.#trace;
    makeDirectory(path.dirname(file));
    if (this.#isDefault) hideFromGit(file);
    this.#descriptor = fs.openSync(file, 'a+', 0o600);
    const bytes = fs.readFileSync(this.#descriptor);
    let [lines, end] = [0, 0];
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, end)) [lines, end] = [lines + 1, at + 1];
    const first = lines > 0 ? parseTraceLine(bytes.toString('utf8', 0, bytes.indexOf(NEWLINE))) : undefined;
    if (lines > 0 && (lines > this.#earlier.length || first?.ts !== this.#earlier[0]?.ts))
      throw new Error('it holds another run');
    if (end < bytes.length) fs.ftruncateSync(this.#descriptor, end);
    const lacking = this.#earlier.slice(lines);
    this.#earlier = [];
    return lacking;
  }
}
