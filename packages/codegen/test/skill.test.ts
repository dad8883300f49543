import { execFileSync } from 'node:child_process';
import { parseSpec } from '@edgewise/core';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { toSkill } from '../src/index.js';
import { AWKWARD } from './random-specs.js';
import { SURVEY, spec } from './specs.js';

const frontMatter = (text) => parse(text.split('---')[1]);

it.each([...AWKWARD, 'Long--name '.repeat(200)].map((text, at) => [at, text]))(
  'meets the Agent Skills limits with text %i',
  (_, text) => {
    const { name, description, compatibility } = frontMatter(
      toSkill(spec([{ id: 'a' }], [], { name: text, goal: `--- ${text}` })),
    );
    expect(name).toMatch(/^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/);
    expect(description).toContain(text.slice(0, 100));
    expect(description.length).toBeLessThanOrEqual(1024);
    expect(compatibility.length).toBeLessThanOrEqual(500);
  },
);

it('takes a name, a description, a hint and a start line, and refuses those past the limits', () => {
  const text = toSkill(SURVEY, {
    name: 'mine',
    description: 'Use: often',
    argumentHint: '[idea]',
    start: 'edgewise workflow run x',
  });
  expect(frontMatter(text)).toMatchObject({ name: 'mine', description: 'Use: often', 'argument-hint': '[idea]' });
  expect(text).toContain('\nedgewise workflow run x --external --json\n');
  expect(text).toContain('--arg topic=<string>');
  expect(() => toSkill(SURVEY, { name: 'My Skill' })).toThrow("Try 'my-skill'");
  expect(() => toSkill(SURVEY, { description: 'x'.repeat(1025) })).toThrow('1,024');
});

it('gives the shell a file name as one word, with nothing for Claude Code to expand', () => {
  const file = "it's $1 !`date`.yaml";
  const text = toSkill(parseSpec('{ name: a, goal: "$ARGUMENTS !`date`", nodes: [{ id: a }] }', file));
  const [, word] = /^edgewise run (.*) --external/m.exec(text);
  expect(execFileSync('sh', ['-c', `printf %s ${word}`], { encoding: 'utf8' })).toBe(file);
  expect(text.match(/\$\w+|!`/g)).toEqual(['$ARGUMENTS']);
});
