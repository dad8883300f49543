import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { membersOf, ROOT, readmeExample } from '../workspace.mjs';
import { scratch } from './scratch.js';

const documented = membersOf('packages').filter(({ dir }) => fs.existsSync(path.join(dir, 'README.md')));

test.each(documented)('the example in the README of $name prints what it says', ({ dir }) => {
  const { code, output } = readmeExample(dir);
  const cwd = scratch({ 'example.mjs': code });
  fs.mkdirSync(path.join(cwd, 'node_modules'));
  fs.symlinkSync(path.join(ROOT, 'packages'), path.join(cwd, 'node_modules/@edgewise'), 'junction');
  const env = { PATH: process.env.PATH, HOME: cwd };
  expect(execFileSync(process.execPath, ['example.mjs'], { cwd, env, encoding: 'utf8', timeout: 50_000 })).toBe(output);
});
