import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { agentEnvironment } from '../../../tools/test/model/programs.js';
import { scriptedModel } from '../../../tools/test/model/server.js';
import { workflow } from './runs.js';

/** A committed git repository whose spec is `w.json`, with a private config in its user's home. */
export function agentProject(text, files = {}) {
  const base = workflow(text, files);
  const { dir, env, home } = base;
  const git = (...args) => execFileSync('git', args, { cwd: dir, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const writeHome = (name, content, mode = 0o600) => {
    const file = path.join(home, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content), { mode });
    return file;
  };
  const commit = () => [git('add', '-A'), git('commit', '-qm', 'Start')];
  writeHome('.gitconfig', '[user]\nname = Tester\nemail = tester@example.com\n');
  git('init', '-qb', 'main');
  commit();
  const eventsOf = (type, node) =>
    base.events().filter((event) => event.type === type && (node === undefined || event.node === node));
  return {
    ...base,
    git,
    commit,
    writeHome,
    eventsOf,
    configure: (config) => writeHome('.config/edgewise/config.yaml', config),
    /** The lines of a file in the home directory, where an agent can leave word from any worktree. */
    noted: (name) =>
      fs.existsSync(path.join(home, name)) ? fs.readFileSync(path.join(home, name), 'utf8').trimEnd().split('\n') : [],
    /** Unlike `launch`, it leaves this process free to serve a model. */
    go: (...flags) => base.start([...base.runArgs, '--json', ...flags]).ended,
    goOn: (...flags) => base.start(['resume', 'r', '--json', ...flags]).ended,
  };
}

/** A profile whose agent is a shell script. */
export const shellAgent = (script, rest = {}) => ({ adapter: 'command', command: ['sh', '-c', script], ...rest });

/** An `agentProject` in which the profiles `claude`, `codex` and `gemini` are the real programs on a scripted model. */
export async function realAgentProject(text, scripts, files = {}) {
  const base = agentProject(text, files);
  const model = await scriptedModel(scripts);
  Object.assign(base.env, agentEnvironment(base.home, model.url));
  return { ...base, model };
}
