// Runs one program, with no shell, in a process group of its own, so that a deadline ends all that it started.
import { createHash, randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@edgewise/core';
import { causeOf } from '@edgewise/core/node';
import { ProcessTree } from '@edgewise/runtime';
import type { ProcessReceipt } from '@edgewise/trace';
import { execa } from 'execa';
import which from 'which';
import type { Attempt } from './attempt.js';
import { AttemptFailure, Interrupted } from './failure.js';
import { withoutGitLocation } from './git/git.js';
import { adoptGroup, signalGroup, startWatchdog } from './process-groups.js';
import { redactedSlice } from './secrets/redact.js';
import { confined, type Grants } from './sandbox/bubblewrap.js';

const KILL_GRACE_MS = 2_000;
const TAIL_CHARACTERS = 2_000;
const LONGEST_LINE = 8_000;
/** A progress bar ends each of its states with a bare carriage return. */
const LINE_END = /\r\n?|\n/;
const STREAM_BYTES = 256 * 1024 * 1024;

export interface ProcessRequest {
  command: string[];
  stdin: string;
  /** In seconds. */
  timeout?: number;
  /** Stdout is the result, so it is kept whole and not logged. */
  keepsStdout: boolean;
  logPrefix?: string;
  /** Takes stdout in place of the log. It may throw an `AttemptFailure` to stop the program. */
  onStdoutLine?: (line: string) => void;
  /** In place of our own. */
  environment?: Record<string, string | undefined>;
  /** Also ends what it starts in other sessions, at the cost of a look at every process. */
  endsTree?: boolean;
  /** If the attempt has a sandbox: what this program needs besides. */
  grants?: Grants;
}

export interface ProcessResult {
  receipt: ProcessReceipt;
  stdout: Buffer;
  /** The end of what it logged. */
  tail: string;
  /** Why it did not succeed. */
  failure?: AttemptFailure;
}

export const SANDBOX_ENVIRONMENT = { TMPDIR: '/tmp' };

function environmentOf({ task }: Attempt): Record<string, string | undefined> {
  // No variable can hold a NUL or a very long text; stdin always has the whole input.
  const fits = (text: string | undefined) =>
    text !== undefined && text.length <= 16_384 && !text.includes('\0') ? text : undefined;
  return {
    ...(task.isolation && withoutGitLocation()),
    EDGEWISE_RUN_ID: task.runId,
    EDGEWISE_STEP: fits(task.node),
    EDGEWISE_ATTEMPT: String(task.attempt),
    EDGEWISE_PASS: String(task.pass),
    EDGEWISE_INSTANCE: task.instance?.toString(),
    EDGEWISE_ITEM: fits(typeof task.item === 'string' ? task.item : JSON.stringify(task.item)),
    EDGEWISE_IDEMPOTENCY_KEY: task.idempotencyKey,
  };
}

/** Undefined if there is no such program, which bubblewrap would report as if the program had run and failed. */
function argvOf({ sandbox, cwd }: Attempt, command: string[], grants?: Grants): string[] | undefined {
  if (!sandbox) return command;
  const [name = ''] = command;
  const program = which.sync(name.includes('/') ? path.resolve(cwd, name) : name, { nothrow: true });
  return program ? confined(sandbox, { command, program, cwd }, grants) : undefined;
}

/** Hashes and counts a stream while passing it on. */
function meter(stream: Readable, onChunk: (chunk: Buffer, total: number) => void): () => ProcessReceipt['stdout'] {
  const hash = createHash('sha256');
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    hash.update(chunk);
    bytes += chunk.length;
    onChunk(chunk, bytes);
  });
  return () => ({ bytes, sha256: hash.copy().digest('hex') });
}

/** `readline` would hold a line of any length; this passes on an endless one in pieces. */
function lineSplitter(onLine: (line: string) => void, longest = LONGEST_LINE): (chunk?: Buffer) => void {
  const decoder = new TextDecoder();
  let rest = '';
  let heldBack = '';
  return (chunk) => {
    // Only what is new is searched. A carriage return waits to see whether a line feed follows.
    const text = heldBack + decoder.decode(chunk, { stream: chunk !== undefined });
    heldBack = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - heldBack.length).split(LINE_END);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest && (!chunk || rest.length > longest)) {
      lines.push(rest);
      rest = '';
    }
    for (const line of lines) onLine(line);
  };
}

export async function runProcess(
  attempt: Attempt,
  { command, stdin, timeout, keepsStdout, logPrefix = '', onStdoutLine, environment, endsTree, grants }: ProcessRequest,
): Promise<ProcessResult> {
  const { io, cwd, log } = attempt;
  if (io.signal.aborted) throw new Interrupted();
  const [program = '', ...args] = command;
  const startedAt = performance.now();
  const advice = args.length === 0 && /\s/.test(program) ? '. There is no shell: give each word as its own item' : '';
  const cannotStart = (error: unknown) =>
    new AttemptFailure('SPAWN_FAILED', `cannot start ${program}: ${causeOf(error)}${advice}`);
  if (command.some((word) => word.includes('\0'))) throw cannotStart('an argument holds a NUL character');
  const argv = argvOf(attempt, command, grants);
  if (!argv) throw cannotStart('it is not there, or is not executable');
  const treeMark = endsTree ? io.treeMark + randomBytes(8).toString('hex') : undefined;
  startWatchdog();
  const child = execa(argv[0] ?? '', argv.slice(1), {
    cwd,
    env: {
      ...(attempt.sandbox && SANDBOX_ENVIRONMENT),
      ...environment,
      // With a loopback of its own, a program cannot reach the proxy.
      ...((!attempt.sandbox || grants?.network) && attempt.proxy?.environment),
      ...environmentOf(attempt),
      ...(treeMark && { [treeMark]: '1' }),
    },
    extendEnv: !environment,
    input: stdin,
    detached: process.platform !== 'win32',
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) throw cannotStart((await child).cause);

  const tree = treeMark === undefined ? undefined : new ProcessTree(pid, treeMark);
  const disown = adoptGroup(pid, tree);
  const untrack = io.track(pid);
  const exited = new Promise<[number | null, string | null]>((resolve) =>
    child.once('exit', (...status) => resolve(status)),
  );

  let stopped: Error | undefined;
  let escalation: NodeJS.Timeout | undefined;
  const stop = (reason: Error) => {
    if (stopped) return;
    stopped = reason;
    tree?.survey();
    signalGroup(pid, 'SIGTERM');
    escalation = setTimeout(() => signalGroup(pid, 'SIGKILL'), KILL_GRACE_MS);
  };
  const interrupt = () => stop(new Interrupted());
  io.signal.addEventListener('abort', interrupt);
  if (io.signal.aborted) interrupt();
  const deadline =
    timeout === undefined
      ? undefined
      : setTimeout(() => stop(new AttemptFailure('TIMEOUT', `timed out after ${timeout} s`)), timeout * 1000);

  // Whole lines, so that the cut is made after secrets are found.
  const ends: string[] = [];
  let kept = 0;
  const onLine = (line: string) => {
    const logged = `${log.write(line, logPrefix)}\n`;
    ends.push(logged);
    kept += logged.length;
    while (kept - (ends[0]?.length ?? 0) >= TAIL_CHARACTERS) kept -= ends.shift()?.length ?? 0;
  };
  const passOn = (line: string) => {
    try {
      onStdoutLine?.(line);
    } catch (error) {
      stop(error as Error);
    }
  };
  const logStdout = onStdoutLine ? lineSplitter(passOn, LIMITS.outputBytes) : lineSplitter(onLine);
  const logStderr = lineSplitter(onLine);
  const chunks: Buffer[] = [];
  const keep = (chunk: Buffer, total: number) => {
    if (total <= LIMITS.outputBytes) chunks.push(chunk);
    else stop(new AttemptFailure('OUTPUT_LIMIT', 'an output may be at most 32 MiB'));
  };
  const stream = (chunk: Buffer, total: number) => {
    if (!onStdoutLine || total <= STREAM_BYTES) logStdout(chunk);
    else stop(new AttemptFailure('OUTPUT_LIMIT', "an agent's events may be at most 256 MiB"));
  };
  const [stdout, stderr] = [meter(child.stdout, keepsStdout ? keep : stream), meter(child.stderr, logStderr)];

  const [exitCode, signal] = await exited;
  clearTimeout(deadline);
  io.signal.removeEventListener('abort', interrupt);
  // What it left in the background may hold the pipes open, or may still be writing what it was given.
  const drained = () => Promise.race([child.then(() => true), sleep(KILL_GRACE_MS / 2, false, { ref: false })]);
  const hasDrained = await drained();
  tree?.kill();
  signalGroup(pid, 'SIGKILL');
  if (!hasDrained && !(await drained())) for (const stream of [child.stdout, child.stderr]) stream.destroy();
  logStdout();
  logStderr();
  clearTimeout(escalation);
  disown();
  untrack();

  if (stopped && !(stopped instanceof AttemptFailure)) throw stopped;
  const receipt = {
    command,
    exitCode: exitCode ?? undefined,
    signal: signal ?? undefined,
    durationMs: Math.round(performance.now() - startedAt),
    stdout: stdout(),
    stderr: stderr(),
  };
  const ending = signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
  const tail = redactedSlice(ends.join(''), Math.max(0, kept - TAIL_CHARACTERS), kept);
  const lastLines = tail.trim().split('\n').slice(-10).join('\n');
  const failure =
    stopped instanceof AttemptFailure
      ? stopped
      : exitCode === 0
        ? undefined
        : new AttemptFailure('EXITED', `${program} ${ending}${lastLines && `\n${lastLines}`}`);
  return { receipt, stdout: Buffer.concat(chunks), tail, failure };
}
