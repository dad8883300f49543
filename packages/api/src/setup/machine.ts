// What Edgewise needs of the machine, whatever the agent.
import fs from 'node:fs';
import path from 'node:path';
import { causeOf } from '@edgewise/core/node';
import type { Diagnosis } from '@edgewise/workers/agents';
import { GitError, gitVersion } from '@edgewise/workers/git';
import { sandboxFault } from '@edgewise/workers/sandbox';

const OLDEST_NODE = '20.19';

export function nodeDiagnosis(): Diagnosis {
  const detail = process.versions.node;
  return detail.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0
    ? { status: 'problem', detail, fix: `Install Node ${OLDEST_NODE} or later` }
    : { status: 'ok', detail };
}

export async function gitDiagnosis(cwd: string): Promise<Diagnosis> {
  try {
    return { status: 'ok', detail: await gitVersion(cwd) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { status: 'problem', detail: error.message, fix: 'Install a current git, and put it on PATH' };
  }
}

/** It writes where a run would, and leaves nothing. */
export function stateDiagnosis(dir: string): Diagnosis {
  let nearest = dir;
  while (!fs.existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
  try {
    fs.rmdirSync(fs.mkdtempSync(path.join(nearest, '.edgewise-doctor-')));
    return { status: 'ok', detail: nearest === dir ? dir : `${dir}, which the first run makes` };
  } catch (error) {
    const fix = 'Make it a directory that you can write in, or name another in EDGEWISE_STATE';
    return { status: 'problem', detail: `cannot write in ${nearest}: ${causeOf(error)}`, fix };
  }
}

export async function sandboxDiagnosis(isNeeded: boolean): Promise<Diagnosis> {
  const fault = await sandboxFault();
  if (!fault) return { status: 'ok', detail: 'bwrap works' };
  return { status: isNeeded ? 'problem' : 'absent', detail: fault.cause, fix: fault.fix };
}
