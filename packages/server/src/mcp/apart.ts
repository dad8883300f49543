// A function step can print, read stdin, block or exit. So a call that may run one gets a process of its own, which
// holds neither stream of the protocol, and which loads the step's module afresh.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { answer, type Call, type Caller, type Reply, refusal } from './answer.js';

type Report = { ready: true } | { progress: string } | { reply: Reply };

/** `program` is a script and its arguments, and must call `answerParent`. */
export async function answerApart(program: readonly string[], call: Call, caller: Caller): Promise<Reply> {
  caller.signal.throwIfAborted();
  const [script = '', ...words] = program;
  const child = fork(script, words, { stdio: ['ignore', 2, 2, 'ipc'] });
  let reply: Reply | undefined;
  child.on('message', (report: Report) => {
    if ('reply' in report) reply = report.reply;
    else if ('progress' in report) caller.onProgress(report.progress);
    else child.send(call, () => {});
  });
  // The child sees the same if we are killed, so there is one way to stop.
  caller.signal.addEventListener('abort', () => child.connected && child.disconnect());
  await Promise.all([once(child, 'exit'), once(child, 'disconnect')]);
  const ending = `the process of this call ended (${child.signalCode ?? `exit code ${child.exitCode}`}). Finished work is kept`;
  return reply ?? refusal(ending, ['status']);
}

/** Answers the one call of the server that started this process. `stop` cancels it. */
export async function answerParent(stop: AbortSignal): Promise<void> {
  const send = process.send?.bind(process);
  if (!send || !process.connected) return;
  // Some libraries report to any parent that listens.
  process.send = undefined;
  const tell = (report: Report) => new Promise((sent) => send(report, sent));
  const gone = new AbortController();
  process.once('disconnect', () => gone.abort('the MCP client cancelled the call, or went away'));
  const asked = once(process, 'message', { signal: gone.signal }).catch(() => []);
  await tell({ ready: true });
  const [call] = (await asked) as Call[];
  if (!call) return;
  const signal = AbortSignal.any([stop, gone.signal]);
  await tell({ reply: await answer(call, { signal, onProgress: (progress) => void tell({ progress }) }) });
}
