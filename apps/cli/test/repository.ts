import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sh, spec, workflow } from './runs.js';

/** A step that runs a shell script in a worktree. */
export const writer = (id, script, rest) => ({ id, worktree: true, command: sh(script), ...rest });

export { check } from './runs.js';

/** A `workflow` whose files are committed. `$OUT` is a directory outside the repository, for steps to report to. */
export function committed(text, files = {}) {
  const base = workflow(text, files);
  const { dir, env, home } = base;
  env.OUT = home;
  const git = (...args) => execFileSync('git', args, { cwd: dir, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  const commit = (message = 'start') => {
    git('add', '--all');
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--message', message);
  };
  const writeHome = (name, content, mode = 0o600) => {
    const file = path.join(home, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content), { mode });
    return file;
  };
  git('init', '--initial-branch=main');
  commit();
  const out = (name) => (fs.existsSync(path.join(home, name)) ? fs.readFileSync(path.join(home, name), 'utf8') : '');
  return {
    ...base,
    git,
    commit,
    out,
    writeHome,
    configure: (config) => writeHome('.config/edgewise/config.yaml', config),
    /** The lines of a file in the home directory, where an agent can leave word from any worktree. */
    noted: (name) => (out(name) ? out(name).trimEnd().split('\n') : []),
    eventsOf: (type, node) =>
      base.events().filter((event) => event.type === type && (node === undefined || event.node === node)),
    /** Unlike `launch`, it leaves this process free to serve a model. */
    go: (...flags) => base.start([...base.runArgs, '--json', ...flags]).ended,
    goOn: (...flags) => base.start(['resume', 'r', '--json', ...flags]).ended,
    onBranch: (file, run = 'r') => git('show', `edgewise/${run}:${file}`),
    changed: (run = 'r') => git('diff', '--name-status', 'main', `edgewise/${run}`).replaceAll('\t', ' ').split('\n'),
    subjects: () => git('log', '--reverse', '--format=%s', 'main..edgewise/r').split('\n'),
    worktrees: () => git('worktree', 'list').split('\n').length - 1,
  };
}

/** The same from steps and edges, with a file `a.txt` for them to change. */
export function repository(nodes, edges = [], { files = {}, ...top } = {}) {
  const base = committed(spec(nodes, edges, top), { 'a.txt': 'one\n', ...files });
  return {
    ...base,
    amend(changedNodes, ...flags) {
      base.write('w.json', spec(changedNodes, edges, top));
      return base.resume('--amend', 'w.json', ...flags);
    },
  };
}
