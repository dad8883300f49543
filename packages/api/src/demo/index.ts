import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError } from '@edgewise/core';
import { GitError, gitIn } from '@edgewise/workers/git';
import type { Watcher } from '../run/conduct.js';
import type { RunReport } from '../run/report.js';
import { runSpec } from '../run/run.js';
import { AGENT, PROJECT, TURNS } from './shop.js';

export interface DemoReport {
  /** Its workers follow a script; no model is called. */
  scripted: true;
  run: RunReport;
  /** The subjects of the commits on the run's branch, oldest first. */
  commits: string[];
  /** Present if they were kept. */
  kept?: { repository: string; state: string };
}

function writeAll(dir: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text, { mode: 0o600 });
  }
}

/** Has three scripted agents change a temporary repository at once. All else is a real run. */
export async function runDemo({ keep, ...watcher }: Watcher & { keep?: boolean } = {}): Promise<DemoReport> {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-demo-')));
  const at = (name: string) => path.join(dir, name);
  const [repository, state] = [at('shop'), at('state')];
  try {
    const scripted = { adapter: 'command', command: [process.execPath, at('agent.mjs'), at('turns.json')] };
    writeAll(dir, {
      'agent.mjs': AGENT,
      'turns.json': JSON.stringify(TURNS),
      'config.yaml': JSON.stringify({ profiles: { scripted } }),
    });
    writeAll(repository, PROJECT);
    const git = gitIn(repository);
    await git(['init', '--quiet', '--initial-branch=main']);
    await git(['config', 'user.name', 'Edgewise demo']);
    await git(['config', 'user.email', 'demo@example.com']);
    await git(['add', '--all', '--force']);
    await git(['commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Start the shop']);

    const options = { ...watcher, cwd: repository, state, config: at('config.yaml'), profile: 'scripted' };
    const run = await runSpec('shop.yaml', { ...options, runId: 'demo' });
    const log = run.branch ? await git(['log', '--reverse', '--format=%s', `main..${run.branch.commit}`]) : '';
    return {
      scripted: true,
      run,
      commits: log.split('\n').filter(Boolean),
      kept: keep ? { repository, state } : undefined,
    };
  } catch (error) {
    throw error instanceof GitError ? new InputError(`the demo needs git: ${error.message}`) : error;
  } finally {
    if (!keep) fs.rmSync(dir, { recursive: true, force: true });
  }
}
