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
  const [, shown] = /```text\n\$ edgewise lint examples\/release-check\.yaml\n(.*?)```/s.exec(read('README.md'));
  const printed = edgewise('lint', SPEC);
  for (const part of shown.split('...\n')) expect(printed).toContain(part);
});

test('the README shows what render draws; update it with vitest --update', async () => {
  await expect(edgewise('render', SPEC, '--compare')).toMatchFileSnapshot('../../docs/images/release-check.svg');
});
