import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasAgents } from '../../../tools/test/model/programs.js';
import { ROOT } from '../../../tools/workspace.mjs';
import { realAgentProject } from './agents.js';
import { BIN } from './cli.js';
import { counted, spec } from './runs.js';

const SKILLS = ['parallel-plan', 'supervised-change', 'provenance-questions'];
const RUN = { spec: 'w.json', runId: 'r' };
const SEARCH = { search: 'edgewise run approve' };

/** A project with `edgewise` on PATH, in which `program` runs a real agent to its end and gives its stdout. */
async function withAgents(turns, text = spec([counted('a')])) {
  const p = await realAgentProject(text, { TASK: [...turns, { say: 'done' }] });
  fs.symlinkSync(BIN, path.join(p.home, 'bin/edgewise'));
  async function program(name, ...args) {
    const started = p.startProgram(name, args);
    started.child.stdin.end();
    const { code, stdout, output } = await started.ended;
    expect({ code, output }).toMatchObject({ code: 0 });
    return stdout;
  }
  return { ...p, program };
}

/** The skills that the model was offered, whether it saw the run succeed, and the steps that really ran. */
function outcomeOf(p) {
  const { text } = p.model.requests.at(-1);
  return [
    SKILLS.filter((skill) => text.includes(`edgewise:${skill}`)),
    text.includes('"status":"succeeded"'),
    p.calls(),
  ];
}

describe.runIf(hasAgents)('the plugin', () => {
  test('Claude Code validates it, installs it, and runs a workflow through its server', async () => {
    const tool = 'mcp__plugin_edgewise_edgewise__run';
    const p = await withAgents([{ tool, input: RUN }]);
    for (const dir of [ROOT, path.join(ROOT, 'skills')])
      await p.program('claude', 'plugin', 'validate', '--strict', dir);
    await p.program('claude', 'plugin', 'marketplace', 'add', ROOT);
    await p.program('claude', 'plugin', 'install', 'edgewise@edgewise');
    await p.program('claude', '-p', 'TASK', '--allowedTools', tool);
    expect(outcomeOf(p)).toEqual([SKILLS, true, ['a']]);
  });

  test('Codex installs it, and runs a workflow through its server', async () => {
    const p = await withAgents([SEARCH, { namespace: 'mcp__edgewise', tool: 'run', input: RUN }]);
    await p.program('codex', 'plugin', 'marketplace', 'add', ROOT);
    await p.program('codex', 'plugin', 'add', 'edgewise@edgewise');
    const allow = '[plugins."edgewise@edgewise".mcp_servers.edgewise]\ndefault_tools_approval_mode = "approve"\n';
    fs.appendFileSync(path.join(p.home, '.codex/config.toml'), allow);
    await p.program('codex', 'exec', '--disable', 'apps', 'TASK');
    expect(outcomeOf(p)).toEqual([SKILLS, true, ['a']]);
  });

  test.each([
    ['claude', { tool: 'mcp__edgewise__approve' }],
    ['codex', { namespace: 'mcp__edgewise', tool: 'approve' }],
  ])("%s, as a run's worker, is refused that run's gate by the server that it starts", async (profile, tool) => {
    const work = { id: 'work', prompt: 'TASK', profile, mcp: ['edgewise'] };
    const input = { runId: 'r', step: 'signoff', confirm: true };
    const p = await withAgents(
      [...(tool.namespace ? [SEARCH] : []), { ...tool, input }],
      spec([{ id: 'signoff', kind: 'gate' }, work]),
    );
    const args = ['-c', 'echo "$EDGEWISE_RUN_ID $EDGEWISE_STATE" > ~/given; exec edgewise mcp'];
    p.writeHome('.claude.json', {
      mcpServers: { edgewise: { command: 'sh', args, env: { EDGEWISE_STATE: p.state } } },
    });
    const table = `[mcp_servers.edgewise]\ncommand = "sh"\nargs = ${JSON.stringify(args)}\nenv.EDGEWISE_STATE = "${p.state}"\n`;
    fs.appendFileSync(path.join(p.home, '.codex/config.toml'), table);
    expect((await p.go('--park')).code).toBe(4);
    expect(p.model.requests.at(-1).text).toContain("a step of 'r' cannot answer its gates");
    expect(p.noted('given')).toEqual([`r ${p.state}`]);
    expect(p.status().nodes.signoff.status).toBe('waiting');
  });
});
