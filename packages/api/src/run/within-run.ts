import fs from 'node:fs';

/** Empty off Linux, and for a process of another user's. */
function procFile(pid: number, name: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const parentOf = (pid: number) => Number(/^PPid:\s*(\d+)/m.exec(procFile(pid, 'status'))?.[1] ?? 0);

/** Whether a step of the run started this process. MCP clients drop most variables, so its ancestors count too. */
export function isWithinRun(runId: string): boolean {
  if (process.env.EDGEWISE_RUN_ID === runId) return true;
  for (let pid = process.ppid; pid > 0; pid = parentOf(pid))
    if (procFile(pid, 'environ').split('\0').includes(`EDGEWISE_RUN_ID=${runId}`)) return true;
  return false;
}
