import fs from 'node:fs';
import path from 'node:path';
import { makeDirectory } from '@edgewise/core/node';
import { parseTraceLine } from '@edgewise/trace';
import { lock } from 'proper-lockfile';
import { hideFromGit } from '../run/hide-from-git.js';
import { redacted } from '../shown.js';
import { runIdOf } from './calls.js';
import { hookEvents, sessionStart } from './hook-events.js';
import { rowOf, textAt } from './rows.js';

/** Far longer than a line, so a tool call finds the last `seq` without reading the whole session. */
const TAIL_BYTES = 65_536;
const LOCKING = { realpath: false, stale: 30_000, retries: { retries: 200, factor: 1, minTimeout: 10 } };

const eventsIn = (text: string) => text.split('\n').flatMap((line) => parseTraceLine(line) ?? []);

function tailOf(file: string): string {
  if (!fs.existsSync(file)) return '';
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new Error(`${file} is not a regular file`);
  const tail = Buffer.alloc(Math.min(stats.size, TAIL_BYTES));
  const descriptor = fs.openSync(file, 'r');
  fs.readSync(descriptor, tail, { position: stats.size - tail.length });
  fs.closeSync(descriptor);
  return tail.toString();
}

function append(file: string, runId: string, payload: Record<string, unknown>): void {
  const tail = tailOf(file);
  const earlier = () => (tail ? eventsIn(fs.readFileSync(file, 'utf8')) : []);
  const now = new Date();
  const bodies = hookEvents(payload, earlier, now.getTime());
  if (bodies.length === 0) return;
  const last = eventsIn(tail).at(-1) ?? earlier().at(-1);
  // A hook that was added in mid-session still says where the trace came from.
  if (!last && bodies[0]?.type !== 'run_started') bodies.unshift(sessionStart(payload));
  const lines = bodies.map((body, index) => {
    const seq = (last?.seq ?? -1) + 1 + index;
    return `${JSON.stringify(redacted({ v: 1, runId, seq, ts: now.toISOString(), ...body }))}\n`;
  });
  fs.appendFileSync(file, (tail === '' || tail.endsWith('\n') ? '' : '\n') + lines.join(''), { mode: 0o600 });
}

/** Adds the payload of one Claude Code hook to its session's trace. */
export async function recordHook(text: string, env = process.env): Promise<void> {
  const payload = rowOf(text);
  const sessionId = textAt(payload, 'session_id');
  if (!payload || !sessionId)
    throw new Error("standard input must be a Claude Code hook's JSON, with a session_id. See edgewise hook --help");
  // The payload's cwd follows the agent's `cd`, which would scatter one session over several files.
  const cwd = env.CLAUDE_PROJECT_DIR || textAt(payload, 'cwd');
  const chosen = env.EDGEWISE_TRACE_DIR || env.CCG_TRACE_DIR;
  const runId = runIdOf(sessionId);
  const file = path.resolve(chosen || path.join(cwd ?? '', 'runs'), `${runId}.jsonl`);
  makeDirectory(path.dirname(file));
  if (!chosen && !fs.existsSync(file)) hideFromGit(file);
  const release = await lock(file, LOCKING);
  try {
    append(file, runId, { ...payload, cwd });
  } finally {
    await release();
  }
}
