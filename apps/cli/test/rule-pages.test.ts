import fs from 'node:fs';
import { describeRules } from '@edgewise/lint';
import { expect, test } from 'vitest';
import { project } from './cli.js';

const doc = (name) => fs.readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');
const blocks = (page, language) =>
  Array.from(page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms')), ([, body]) => body);

test.each(describeRules())('the page of $id shows what lint does', ({ id, summary }) => {
  const name = `${id.toLowerCase().replaceAll('_', '-')}.md`;
  const page = doc(`rules/${name}`);
  const [reported, fixed] = blocks(page, 'yaml');
  const { run } = project({ 'workflow.yaml': reported, 'fixed.yaml': fixed });
  const { stdout, stderr } = run(['lint', '--quiet', 'workflow.yaml', 'fixed.yaml']);

  expect({ stdout, stderr }).toEqual({ stdout: blocks(page, 'text')[0], stderr: '' });
  expect(stdout).toMatch(new RegExp(`^(workflow\\.yaml:\\d+:\\d+: \\w+ ${id}: .*\\n)+$`));
  expect(doc('rules/README.md')).toContain(`| [${id}](${name}) `);
  expect(doc('rules/README.md')).toContain(summary);
});

test.each(blocks(doc('lint.md'), 'console').map((block) => block.split('\n')))(
  'the manual shows the output of %s',
  (prompt, ...lines) => {
    const { run } = project({ 'workflow.yaml': blocks(doc('lint.md'), 'yaml')[0] });
    expect(run(prompt.split(' ').slice(2)).stdout).toBe(lines.join('\n'));
  },
);
