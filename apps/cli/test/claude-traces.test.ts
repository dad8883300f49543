import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { hasAgents } from '../../../tools/test/model/programs.js';
import { claudeSession } from './claude-session.js';
import { spec, workflow } from './runs.js';

const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
const parsed = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const callsIn = (events) =>
  events
    .filter(({ type }) => type === 'tool_called')
    .map(({ tool, status, paths = [] }) => [tool, status, ...paths].join(' '))
    .sort();

test.runIf(hasAgents)(
  'the hook, the transcript and the journal of a real session all name its dead agent',
  async () => {
    const { code, run, find, dir, home, read } = await claudeSession(TOKEN);
    expect(code).toBe(0);
    const hooked = `runs/${fs.readdirSync(path.join(dir, 'runs')).find((name) => name.startsWith('cc-'))}`;
    const transcript = find(/[\da-f-]{36}\.jsonl$/);
    const inSession = [
      'Agent succeeded',
      'Bash failed',
      'Workflow succeeded',
      ...['api', 'main', 'scout'].map((name) => `Write succeeded ${name}.txt`),
    ];
    for (const [file, source, dead, calls] of [
      [hooked, 'claude-code-hooks', /^workflow-subagent-/, inSession],
      [
        transcript,
        'claude-code-transcript',
        /^storage$/,
        [...inSession, `Read denied ${home}/.codex/config.toml`].sort(),
      ],
      [find(/journal\.jsonl$/), 'claude-code-workflow', /^storage$/, ['Write succeeded api.txt']],
      [find(/workflows\/wf_[^/]+\.json$/), 'claude-code-workflow', /^storage$/, ['Write succeeded api.txt']],
    ]) {
      const audit = run(['trace', 'audit', file, '--json']);
      expect(audit).toMatchObject({ code: 1, stderr: '' });
      expect(audit.json().findings).toMatchObject([
        {
          rule: 'SILENT_DEATH',
          nodes: [expect.stringMatching(dead)],
          message: expect.stringContaining('the model is gone'),
        },
      ]);
      const { stdout } = run(['trace', 'export', file, '-f', 'jsonl']);
      const events = parsed(stdout);
      expect([events[0].source, callsIn(events)]).toEqual([source, calls]);
      expect(events.map(({ seq }) => seq)).toEqual([...events.keys()]);
      expect(stdout).not.toContain(TOKEN);
    }
    expect(read(hooked)).toContain('[redacted:');

    run(['trace', 'export', transcript, '-o', 'session.jsonl']);
    const stats = run(['trace', 'stats', transcript, '--json']).json();
    expect(Object.keys(stats.nodes).sort()).toEqual(['api', 'main', 'scout', 'storage']);
    expect(run(['trace', 'stats', 'session.jsonl', '--json']).json()).toEqual(stats);
    const scout = parsed(read('session.jsonl')).find(({ type, node }) => type === 'node_finished' && node === 'scout');
    expect(scout.usage).toMatchObject({ inputTokens: 2000, cachedTokens: 400, outputTokens: 100 });
    const { spans } = run(['trace', 'export', transcript]).json().resourceSpans[0].scopeSpans[0];
    expect(spans.filter(({ status }) => status.code === 2).map(({ name }) => name)).toEqual([
      'execute_tool Bash',
      'execute_tool Read',
      'invoke_agent storage',
    ]);

    run(['bundle', transcript, '-o', 'session.ewb']);
    for (const [file, grade] of [
      [hooked, 'UNVERIFIED'],
      [transcript, 'UNVERIFIED'],
      ['session.ewb', 'INFERRED'],
    ]) {
      run(['graph', 'build', file, '--trust', 'trust.json', '--content']);
      const graph = read('edgewise-graph/graph.json');
      const { edges } = JSON.parse(graph);
      expect([...new Set(edges.map((edge) => edge.grade))]).toEqual([grade]);
      expect(edges.filter(({ dst }) => dst === 'file:scout.txt')).toMatchObject([{ kind: 'reported writing' }]);
      expect(graph).toContain('SILENT_DEATH');
      expect(graph).not.toContain(TOKEN);
    }

    // With no record of its end, the workflow may still be running.
    fs.rmSync(find(/workflows\/wf_[^/]+\.json$/));
    expect(run(['trace', 'audit', find(/journal\.jsonl$/)])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('unknown how'),
    });
  },
);

const payload = (name, rest?) => JSON.stringify({ session_id: '../s 1', hook_event_name: name, ...rest });

test('the hook records capabilities, which a spec of any name can be held against', () => {
  const { run, events } = workflow(spec([{ id: 'a', uses: ['mcp:docs/search'] }]));
  const hook = (...words) =>
    expect(run(['hook'], { input: payload(...words) })).toMatchObject({ code: 0, stdout: '', stderr: '' });
  const search = { tool_name: 'mcp__docs__search' };
  hook('PostToolUse', { tool_name: 'Skill', tool_input: { skill: 'pdf' } });
  hook('PostToolUseFailure', { ...search, error: 'no such page' });
  hook('PostToolUseFailure', { ...search, error: 'MCP error -32000: Connection closed' });
  hook('PostToolUse', { ...search, tool_response: { isError: true, content: 'Not connected' } });
  hook('Notification');
  hook('SessionEnd');
  expect(
    events('cc--s-1').flatMap(({ type, capability = '' }) =>
      type === 'tool_called' ? [] : `${type} ${capability}`.trim(),
    ),
  ).toEqual([
    'run_started',
    'capability_invoked skill:pdf',
    'capability_invoked mcp:docs/search',
    'capability_lost mcp:docs/search',
    'capability_lost mcp:docs/search',
    'run_finished',
  ]);
  expect(run(['trace', 'audit', 'runs', '--spec', 'w.json', '--json']).json().findings).toMatchObject([
    { rule: 'UNDECLARED_CAPABILITY', capability: 'skill:pdf' },
  ]);
});

test('hooks that fire together number their events without a gap, even after a torn line', async () => {
  const { start, run, read, write } = workflow('');
  run(['hook'], { input: payload('SessionStart') });
  write('runs/cc--s-1.jsonl', `${read('runs/cc--s-1.jsonl')}{"v":1,"ru`);
  const hooks = Array.from({ length: 6 }, () => start(['hook']));
  for (const { child } of hooks) child.stdin.end(payload('PostToolUse', { tool_name: 'Bash' }));
  await Promise.all(hooks.map(({ ended }) => ended));
  expect(parsed(read('runs/cc--s-1.jsonl').replace('{"v":1,"ru\n', '')).map(({ seq }) => seq)).toEqual([
    0, 1, 2, 3, 4, 5, 6,
  ]);
});

test('the hook fails with 1, since 2 would block the tool call', () => {
  const { run } = workflow('', { runs: 'a file' });
  for (const [words, input] of [
    [[], 'not JSON'],
    [[], '{}'],
    [['--bogus'], '{}'],
    [[], payload('SessionStart')],
  ])
    expect(run(['hook', words].flat(), { input })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^edgewise hook: .+\n$/),
    });
  expect(run(['hook', '--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('SessionStart') });
});
