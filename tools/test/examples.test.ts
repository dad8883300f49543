import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../workspace.mjs';

const SPEC = 'examples/release-check.yaml';
const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const edgewise = (...args) =>
  spawnSync(process.execPath, ['apps/cli/bin.js', ...args], { cwd: ROOT, encoding: 'utf8' }).stdout;

test('the README shows what lint prints', () => {
  const [, shown] = /```text\n\$ edgewise lint examples\/review\.js\n(.*?)```/s.exec(read('README.md'));
  expect(edgewise('lint', 'examples/review.js')).toContain(shown);
});

test('the README shows what render draws; update it with vitest --update', async () => {
  await expect(edgewise('render', SPEC, '--compare')).toMatchFileSnapshot('../../docs/images/release-check.svg');
});
