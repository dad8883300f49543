// Whether a process that the journal names still runs. A pid alone cannot say, since pids are used again.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';

export interface ProcessIdentity {
  pid: number;
  host: string;
  /** Where the pid means something: one boot of one pid namespace. */
  space?: string;
  /** When it started, in the system's own terms. */
  started?: string;
}

interface Sighting {
  started?: string;
  suspended: boolean;
}

function look(pid: number): Sighting | undefined {
  let fields: string[];
  if (process.platform === 'linux') {
    try {
      const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
      const afterName = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      fields = [afterName[0] ?? '', afterName[19] ?? ''];
    } catch {
      return undefined;
    }
  } else if (process.platform === 'win32') {
    return signal(pid, 0) ? { suspended: false } : undefined;
  } else {
    const { stdout } = spawnSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
      encoding: 'utf8',
      env: { PATH: '/bin:/usr/bin', TZ: 'UTC' },
    });
    fields = stdout.trim().split(/\s+/);
  }
  const [state = '', ...started] = fields;
  // A zombie has ended, whether or not its parent has noticed.
  return /^[^ZX]/.test(state) ? { started: started.join(' '), suspended: /^t/i.test(state) } : undefined;
}

function signal(pid: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

let cachedPlace: Pick<ProcessIdentity, 'host' | 'space'> | undefined;

function here(): Pick<ProcessIdentity, 'host' | 'space'> {
  const boot = () => fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  cachedPlace ??= {
    host: os.hostname(),
    space: process.platform === 'linux' ? `${boot()} ${fs.readlinkSync('/proc/self/ns/pid')}` : undefined,
  };
  return cachedPlace;
}

export function identify(pid: number): ProcessIdentity {
  return { pid, ...here(), started: look(pid)?.started };
}

export function livenessOf({
  pid,
  host,
  space,
  started,
}: ProcessIdentity): 'running' | 'suspended' | 'dead' | 'unknown' {
  if (host !== here().host || space !== here().space) return 'unknown';
  const seen = look(pid);
  if (!seen || seen.started !== started) return 'dead';
  return seen.suspended ? 'suspended' : 'running';
}

/** Ends what is left of the process group that a dead runner started. */
export function killGroup(leader: ProcessIdentity): void {
  if (livenessOf(leader) === 'unknown') return;
  // A group outlives its leader, and while it does, nothing else gets that pid.
  const seen = look(leader.pid);
  if (seen ? seen.started === leader.started : leader.space !== undefined) signal(-leader.pid, 'SIGKILL');
}
