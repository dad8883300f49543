import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { agentEnvironment } from '../../../tools/test/model/programs.js';
import { scriptedModel } from '../../../tools/test/model/server.js';
import { BIN, project } from './cli.js';

const WORKFLOW = `export const meta = { name: 'review', description: 'Review' };
const [api, storage] = await parallel([
  () => agent('MARK_API', { label: 'api' }),
  () => agent('MARK_STORAGE', { label: 'storage' }),
]);
return { api, storage };`;

const HOOKS = 'SessionStart PostToolUse PostToolUseFailure SubagentStart SubagentStop StopFailure SessionEnd'.split(
  ' ',
);

/** Runs the real `claude` with our hook: it writes a file, fails a tool, is denied one, and starts a subagent and a workflow. */
export async function claudeSession(secret) {
  const command = `'${process.execPath}' '${BIN}' hook`;
  const base = project({ '.claude/workflows/review.js': WORKFLOW });
  const inProject = (name) => path.join(base.dir, name);
  const model = await scriptedModel({
    MARK_MAIN: [
      { write: inProject('main.txt'), content: secret },
      { shell: 'exit 3' },
      { tool: 'Read', input: { file_path: path.join(base.home, '.codex/config.toml') } },
      {
        tool: 'Agent',
        input: {
          description: 'scout',
          prompt: 'MARK_SCOUT',
          subagent_type: 'general-purpose',
          run_in_background: false,
        },
      },
      { tool: 'Workflow', input: { name: 'review' } },
      { say: 'All done.' },
    ],
    MARK_SCOUT: [{ write: inProject('scout.txt'), content: 'found' }, { say: 'Scouted.' }],
    MARK_API: [{ write: inProject('api.txt'), content: 'fine' }, { say: 'Fine.' }],
    MARK_STORAGE: [{ status: 400, message: 'the model is gone' }],
  });
  const hooks = Object.fromEntries(HOOKS.map((name) => [name, [{ hooks: [{ type: 'command', command }] }]]));
  const flags = ['--settings', JSON.stringify({ hooks }), '--allowedTools', 'Write,Bash,Agent,Workflow'];
  const claude = spawn('claude', ['-p', 'MARK_MAIN', ...flags], {
    cwd: base.dir,
    env: agentEnvironment(base.home, model.url),
    stdio: ['ignore', 'ignore', 'inherit'],
    timeout: 50_000,
  });
  const [code] = await once(claude, 'close');
  const saved = path.join(base.home, '.claude/projects');
  const files = fs.readdirSync(saved, { recursive: true }).map((name) => path.join(saved, name));
  return { ...base, code, find: (pattern) => files.find((file) => pattern.test(file)) };
}
