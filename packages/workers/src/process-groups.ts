// The process groups of the steps, none of which may outlive this process.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import type { ProcessTree } from '@edgewise/runtime';

/** Each line that it reads lists the groups. Its input ends when we do, even by SIGKILL, which no handler sees. */
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const groups = new Map<number, ProcessTree | undefined>();
let watchdog: Writable | undefined;

export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, signal);
  } catch {
    // It has already ended.
  }
}

function killAll(): void {
  for (const [pid, tree] of groups) {
    tree?.kill();
    signalGroup(pid, 'SIGKILL');
  }
}

/** Call before starting a process. Without a watchdog, what a killed runner leaves is ended by the next one. */
export function startWatchdog(): void {
  if (watchdog || process.platform === 'win32') return;
  const child = spawn('/bin/sh', ['-c', WATCHDOG], { cwd: '/', detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  child.on('error', () => {}).unref();
  watchdog = child.stdin.on('error', () => {});
  (watchdog as Socket).unref();
}

const tellWatchdog = () => watchdog?.write(`${Array.from(groups.keys(), (pid) => -pid).join(' ')}\n`);

/** Ends the group if this process ends first. Call the result once the group has ended. */
export function adoptGroup(pid: number, tree?: ProcessTree): () => void {
  if (groups.size === 0) process.once('exit', killAll);
  groups.set(pid, tree);
  tellWatchdog();
  return () => {
    groups.delete(pid);
    tellWatchdog();
    if (groups.size === 0) process.off('exit', killAll);
  };
}
