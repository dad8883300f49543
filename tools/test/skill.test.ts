import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { project } from '../../apps/cli/test/cli.js';
import { ROOT } from '../workspace.mjs';

const read = (...parts) => fs.readFileSync(path.join(ROOT, ...parts), 'utf8');
const skill = read('skills/parallel-plan/SKILL.md');
const template = read('skills/parallel-plan/template.yaml');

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

test('every command in the skill succeeds on its template', () => {
  const { run } = project({ 'plan.yaml': template });
  const commands = Array.from(skill.matchAll(/(?:^|`)edgewise ([^`\n]+)/gm), ([, words]) => words);
  expect(commands).toContain('lint --strict plan.yaml');
  for (const command of commands) expect({ command, ...run(command.split(' ')) }).toMatchObject({ command, code: 0 });
});

test('the template has independent steps, and lint objects once two of them share a file', () => {
  const { run } = project({ 'plan.yaml': template, 'clash.yaml': template.replace('[docs/export.md]', '[web]') });
  const { waves } = run(['plan', '--json', 'plan.yaml']).json();
  expect(waves.map(({ nodes }) => nodes.map(({ id }) => id).join(' '))).toEqual([
    'design',
    'server client docs',
    'review',
  ]);
  expect(run(['lint', '--strict', 'clash.yaml'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('HIDDEN_EDGE'),
  });
});
