import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { LIMITS } from '../src/index.js';
import { readSpec } from '../src/node.js';

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-'));
afterAll(() => fs.rmSync(dir, { recursive: true }));

function saved(content) {
  const file = path.join(dir, 'spec.yaml');
  fs.writeFileSync(file, content);
  return file;
}

const TEXT = 'name: café\nnodes: [{ id: a }]\n';

test('a file keeps its name, and that it had a BOM', async () => {
  const file = saved(`\uFEFF${TEXT}`);
  expect(await readSpec(file)).toMatchObject({ spec: { name: 'café' }, source: { file, bom: true, text: TEXT } });
});

test.each([
  ['a missing file', () => path.join(dir, 'none.yaml'), 'none.yaml: cannot read it: no such file or directory'],
  ['a directory', () => dir, 'this is a directory'],
  ['Latin-1', () => saved(Buffer.from(TEXT, 'latin1')), 'save it with the UTF-8 encoding'],
  ['UTF-16', () => saved(Buffer.from(`\uFEFF${TEXT}`, 'utf16le')), 'save it with the UTF-8 encoding'],
  ['too many bytes', () => saved('é'.repeat(LIMITS.specBytes / 2 + 1)), '16 MiB'],
])('%s is refused with the cause', async (_, file, message) => {
  await expect(readSpec(file())).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});
