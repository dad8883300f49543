import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasAgents } from '../../../tools/test/model/programs.js';
import { realAgentProject } from './agents.js';
import { spec } from './runs.js';
import { toolbox } from './toolbox.js';

const AGENTS = ['claude', 'codex', 'gemini'];

describe.runIf(hasAgents && process.platform === 'linux')('real agents in the sandbox', () => {
  test.each(AGENTS)('%s works in its worktree, and nowhere else', async (profile) => {
    const step = { id: 'a', prompt: 'Work', profile, sandbox: true, out: { ok: 'boolean' } };
    const script = `echo x > "$HOME/outside"; echo x > "$HOME/.${profile}/planted"; cat "$HOME/.ssh/id" > seen.txt; echo ran >> seen.txt`;
    const turns = [{ write: 'b.txt', content: 'new\n' }, { shell: 'sh reach.sh' }, { answer: { ok: true } }];
    const project = await realAgentProject(spec([step]), { '': turns }, { 'reach.sh': script });
    project.writeHome('.ssh/id', 'key\n');
    project.writeHome('.claude/settings.json', {});

    const { json } = await project.go();
    expect(json().nodes.a).toMatchObject({ status: 'succeeded', output: { ok: true } });
    expect(project.git('show', 'edgewise/r:b.txt')).toBe('new');
    expect(project.git('show', 'edgewise/r:seen.txt')).toBe('ran');
    for (const name of ['outside', `.${profile}/planted`])
      expect(fs.existsSync(path.join(project.home, name))).toBe(false);
  });

  test("Codex's shell has its apply_patch", async () => {
    const turns = [{ shell: 'command -v apply_patch > found.txt' }, { say: 'Done' }];
    const project = await realAgentProject(spec([{ id: 'a', prompt: 'Work', profile: 'codex', sandbox: true }]), {
      '': turns,
    });
    expect((await project.go()).code).toBe(0);
    expect(project.onBranch('found.txt')).toMatch(/apply_patch$/);
    expect(project.run(['logs', 'r', 'a']).stdout).not.toContain('WARNING');
  });

  test('a saved login reaches the model', async () => {
    const step = { id: 'a', prompt: 'Work', profile: 'claude', sandbox: true };
    const project = await realAgentProject(spec([step]), { '': [{ say: 'Done' }] });
    delete project.env.ANTHROPIC_API_KEY;
    const claudeAiOauth = { accessToken: 'saved-dummy', expiresAt: Date.now() + 3_600_000, scopes: ['user:inference'] };
    project.writeHome('.claude/.credentials.json', { claudeAiOauth });
    expect((await project.go()).code).toBe(0);
    expect(project.model.requests[0].headers.authorization).toBe('Bearer saved-dummy');
  });

  test('doctor calls their models only with --smoke', async () => {
    const project = await realAgentProject('', { '': [{ answer: { ok: true } }] });
    toolbox(project, ['git', 'sh', 'bwrap', 'node']);
    const profiles = async (...flags) => (await project.start(['doctor', '--json', ...flags]).ended).json().profiles;
    for (const { program, login } of await profiles()) {
      expect(program.detail).toMatch(/version \d/);
      expect(login.status).toBe('ok');
    }
    expect(project.model.requests).toEqual([]);
    const smoked = await profiles('--smoke');
    expect(smoked.map(({ name, smoke, model }) => [name, smoke.code, model.status])).toEqual(
      AGENTS.map((name) => [name, 'OK', 'ok']),
    );
  }, 120_000);
});
