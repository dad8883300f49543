import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError } from '@edgewise/core';
import { GitError, gitIn } from '@edgewise/workers/git';

function writeAll(dir: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text, { mode: 0o600 });
  }
}

/** Gives `use` a temporary repository with these files, and a profile whose program is `agent`, given `turns`. */
export async function inScratchShop<Result>(
  { files, agent, turns, keep }: { files: Record<string, string>; agent: string; turns: object; keep?: boolean },
  use: (options: { cwd: string; state: string; config: string; profile: string }) => Promise<Result>,
): Promise<Result> {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-demo-')));
  const at = (name: string) => path.join(dir, name);
  try {
    const scripted = { adapter: 'command', command: [process.execPath, at('agent.mjs'), at('turns.json')] };
    writeAll(dir, {
      'agent.mjs': agent,
      'turns.json': JSON.stringify(turns),
      'config.yaml': JSON.stringify({ profiles: { scripted } }),
    });
    writeAll(at('shop'), files);
    const git = gitIn(at('shop'));
    await git(['init', '--quiet', '--initial-branch=main']);
    await git(['config', 'user.name', 'Edgewise demo']);
    await git(['config', 'user.email', 'demo@example.com']);
    await git(['add', '--all', '--force']);
    await git(['commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Start the shop']);
    return await use({ cwd: at('shop'), state: at('state'), config: at('config.yaml'), profile: 'scripted' });
  } catch (error) {
    throw error instanceof GitError ? new InputError(`the demo needs git: ${error.message}`) : error;
  } finally {
    if (!keep) fs.rmSync(dir, { recursive: true, force: true });
  }
}
