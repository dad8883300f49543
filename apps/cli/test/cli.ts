import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const BIN = path.join(import.meta.dirname, '../bin.js');

/** A scratch project with the given files, and the built CLI running inside it. */
export function project(files = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-')));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const dir = path.join(home, 'project');
  const env = { PATH: process.env.PATH, HOME: home, XDG_STATE_HOME: path.join(home, 'state') };

  const write = (name, content) => {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), content);
  };
  const read = (name) => fs.readFileSync(path.join(dir, name), 'utf8');
  const run = (args, options = {}) => {
    const result = spawnSync(process.execPath, [BIN, ...args], {
      cwd: dir,
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: 50_000,
      ...options,
    });
    return { code: result.status, stdout: result.stdout, stderr: result.stderr, json: () => JSON.parse(result.stdout) };
  };

  fs.mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { home, dir, env, write, read, run };
}
