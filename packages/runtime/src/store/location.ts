import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sha256 } from '../sha256.js';

/** The nearest directory with a `.git`, so that a run is found from anywhere in its checkout; else `cwd` itself. */
export function projectRoot(cwd: string): string {
  for (let dir = cwd; ; dir = path.dirname(dir)) {
    if (fs.existsSync(path.join(dir, '.git'))) return dir;
    if (dir === path.dirname(dir)) return cwd;
  }
}

/** Where the project at `cwd` keeps its journal and artifacts. */
export function stateDirectory(cwd: string, chosen = process.env.EDGEWISE_STATE): string {
  if (chosen) return path.resolve(cwd, chosen);
  const { XDG_STATE_HOME = '' } = process.env;
  const home = path.isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : path.join(os.homedir(), '.local', 'state');
  const root = projectRoot(fs.realpathSync(cwd));
  const name = path
    .basename(root)
    .replace(/[^\w.-]+/g, '-')
    .slice(0, 40);
  return path.join(home, 'edgewise', `${name}-${sha256(root).slice(0, 12)}`);
}
