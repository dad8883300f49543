import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const RULES = '# Written by Edgewise\n/.gitignore\n/*.jsonl\n';

/** Keeps a trace out of `git status`, without hiding or changing any file of the user's. */
export function hideFromGit(file: string): void {
  const [directory, name] = [path.dirname(file), path.basename(file)];
  const rules = path.join(directory, '.gitignore');
  if (fs.existsSync(rules) && fs.readFileSync(rules, 'utf8') === RULES) return;
  if (fs.readdirSync(directory).length === 0) return fs.writeFileSync(rules, RULES);

  // The directory is the user's own, so this one file goes on the checkout's private list.
  const git = (...args: string[]) => spawnSync('git', args, { cwd: directory, encoding: 'utf8' });
  // 0 means that it is ignored already, and anything but 1 that this is no checkout.
  if (git('check-ignore', '--quiet', '--no-index', '--', name).status !== 1) return;
  const [prefix = '', list = ''] = git('rev-parse', '--show-prefix', '--git-path', 'info/exclude').stdout.split('\n');
  const exclude = path.resolve(directory, list);
  fs.mkdirSync(path.dirname(exclude), { recursive: true });
  fs.appendFileSync(exclude, `\n/${(prefix + name).replace(/[\\*?[]/g, '\\$&')}\n`);
}
