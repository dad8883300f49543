import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { project } from '../../apps/cli/test/cli.js';
import { committed } from '../../apps/cli/test/repository.js';
import { ROOT } from '../workspace.mjs';

const read = (...parts) => fs.readFileSync(path.join(ROOT, ...parts), 'utf8');
const skill = read('skills/parallel-plan/SKILL.md');
const template = read('skills/parallel-plan/template.md');

test('the marketplace leads to skills that keep to the Agent Skills format', () => {
  const [{ name, source }] = JSON.parse(read('.claude-plugin/marketplace.json')).plugins;
  const plugin = JSON.parse(read(source, '.claude-plugin/plugin.json'));
  expect(plugin).toMatchObject({ name, skills: expect.arrayContaining(['./parallel-plan']) });
  for (const dir of plugin.skills) {
    const front = parse(read(source, dir, 'SKILL.md').split('---\n')[1]);
    expect(front.name).toBe(path.basename(dir));
    expect(front.name).toMatch(/^(?=.{1,64}$)[a-z\d]+(-[a-z\d]+)*$/);
    expect(front.description).toMatch(/^.{1,1024}$/s);
  }
});

test("the skill's commands carry its template to a tested branch", () => {
  const { run, write, changed } = committed('{}', { 'package.json': '{ "scripts": { "test": "true" } }' });
  write('plan.md', template);
  const commands = Array.from(skill.matchAll(/(?:^|`)edgewise ([^`\n]+)/gm), ([, words]) => words);
  const follow = (command, values = {}) =>
    run(command.match(/'[^']*'|\S+/g).map((word) => ({ RUN: 'r', ...values })[word] ?? word.replaceAll("'", '')));
  const [version, lint, plan, start, next, submit, resume, amend, ...untested] = commands;
  expect(untested).toEqual([]);
  expect([version, lint, plan, start].map((command) => follow(command).code)).toEqual([0, 0, 0, 4]);

  const rounds = [];
  for (let code = 4; code === 4 && rounds.length < 5; code = follow(resume).code) {
    const { steps } = follow(next).json();
    rounds.push(steps.map(({ node }) => node).join(' '));
    for (const { node, cwd, token } of steps) {
      if (node === 'task-5') fs.writeFileSync(path.join(cwd, 'fix.txt'), '');
      follow(submit, { TASK: node, TOKEN: token });
    }
  }
  expect(rounds).toEqual(['task-1 task-2 task-3', 'task-4', 'task-5']);
  expect(follow(amend).code).toBe(0);
  expect(changed()).toEqual(['A fix.txt']);
});

test('two tasks of the template no longer share a wave once they share a file', () => {
  const { run } = project({ 'plan.md': template.replace('docs/export.md', 'web/orders.html') });
  const { waves } = run(['plan', '--fix', '--json', 'plan.md']).json();
  expect(waves[0].nodes.map(({ id }) => id)).toEqual(['task-1', 'task-2']);
});

test("Codex's manifest agrees with Claude Code's, and the skills name only tools that the server has", () => {
  const [claude, codex] = ['claude', 'codex'].map((name) => JSON.parse(read(`skills/.${name}-plugin/plugin.json`)));
  expect(codex).toMatchObject(claude);
  const named = claude.skills.flatMap((dir) => read('skills', dir, 'SKILL.md').match(/\b(supervise|graph)_\w+/g) ?? []);
  expect(named).toContain('supervise_go');
  expect(project().run(['capabilities', '--json']).json().mcp.tools).toEqual(expect.arrayContaining(named));
});
