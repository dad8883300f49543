import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { GATED, SECRET, served } from './serving.js';

const SCRIPT = fs.readFileSync(path.join(import.meta.dirname, '../../../examples/review.js'), 'utf8');
const FAKE = 'name: w\nnodes: [{ id: a }, { id: b }]\nedges: [{ from: a, to: b }]\n';
const FILE = '/api/file?path=w.yaml';

test('workflows of every format are listed, opened and drilled', async () => {
  const files = { 'w.yaml': FAKE, 'sub/review.js': SCRIPT, 'broken.yaml': 'name: b\nnodes: [', 'other.json': '{}' };
  const { get, ask } = await served(files);
  expect((await get('/api/files')).json.files).toMatchObject([
    { path: 'broken.yaml', workflows: [], writable: true },
    { path: 'sub/review.js', workflows: [{ format: 'claude-script' }], writable: false },
    { path: 'w.yaml', workflows: [{ name: 'w', format: 'edgewise', steps: 2 }], writable: true },
  ]);
  expect((await get(FILE)).json).toMatchObject({
    text: FAKE,
    workflows: [{ findings: [{ rule: 'FAKE_EDGE', file: 'w.yaml', line: 3 }], repairs: [{ kind: 'drop' }] }],
  });
  expect((await get('/api/file?path=broken.yaml')).json.problems).toMatchObject([{ file: 'broken.yaml' }]);
  const script = (await get('/api/file?path=sub/review.js')).json;
  expect(script).toMatchObject({
    text: SCRIPT,
    writable: false,
    workflows: [{ specText: expect.stringContaining('nodes:') }],
  });
  expect((await ask('PUT', '/api/file?path=sub/review.js', { text: FAKE, version: script.version })).status).toBe(400);
  const [drilled] = (await ask('POST', '/api/drill?path=sub/review.js')).json.reports;
  expect(drilled.steps).toContainEqual(expect.objectContaining({ outcome: 'silent', file: 'sub/review.js' }));
});

test('a save keeps the BOM and CRLF, and never overwrites a change on disk', async () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const { get, ask, at } = await served({ 'w.yaml': windows(FAKE) });
  const { text, version } = (await get(FILE)).json;
  expect(text).toBe(FAKE);
  const saves = await Promise.all([1, 2].map((n) => ask('PUT', FILE, { text: `${text}# ${n}\n`, version })));
  expect(saves.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  const won = saves.findIndex(({ status }) => status === 200);
  expect(fs.readFileSync(at('w.yaml'), 'utf8')).toBe(windows(`${FAKE}# ${won + 1}\n`));
  const latest = saves[won].json.version;
  expect((await get(FILE)).json.version).toBe(latest);
  expect((await ask('PUT', FILE, { text: 'not a spec', version: latest })).status).toBe(400);

  fs.writeFileSync(at('w.yaml'), GATED);
  expect((await ask('PUT', FILE, { text, version: latest })).status).toBe(409);
  expect((await ask('PUT', FILE, '', { 'content-length': String(2 ** 26) })).status).toBe(413);
  expect(fs.readFileSync(at('w.yaml'), 'utf8')).toBe(GATED);
});

test('no other file is read or written, and no link is followed', async () => {
  const { get, ask, at } = await served({ '../out/w.yaml': FAKE, '.env': 'A=1', 'package.json': '{"name":"p"}' });
  fs.symlinkSync(at('../out/w.yaml'), at('link.yaml'));
  fs.symlinkSync(at('../out'), at('linked'));
  expect((await get('/api/files')).json.files).toEqual([]);
  for (const name of [
    '../out/w.yaml',
    at('../out/w.yaml'),
    'link.yaml',
    'linked/w.yaml',
    '.env',
    'package.json',
    'new.yaml',
    '-',
    '\0',
  ]) {
    const query = `?path=${encodeURIComponent(name)}`;
    const answers = [
      await get(`/api/file${query}`),
      await ask('PUT', `/api/file${query}`, { text: GATED, version: '' }),
      await ask('POST', `/api/drill${query}`),
    ];
    expect([name, ...answers.map(({ status }) => status)]).toEqual([name, 404, 404, 404]);
  }
});

test('an import is followed only inside the project', async () => {
  const graph = (from) => `import { StateGraph, START } from '@langchain/langgraph';
import { NAME } from '${from}/names.js';
export const graph = new StateGraph({}).addNode('first', () => ({})).addNode(NAME, () => ({})).addEdge(START, 'first').compile();`;
  const names = "export const NAME = 'imported_step';";
  const { get } = await served({ 'in.ts': graph('.'), 'names.ts': names, 'out.ts': graph('..'), '../names.ts': names });
  expect((await get('/api/file?path=in.ts')).text).toContain('imported_step');
  expect((await get('/api/file?path=out.ts')).text).not.toContain('imported_step');
});

test('a secret is masked, and the mask is never saved over it', async () => {
  const { get, ask } = await served({ 'w.yaml': `name: w\nnodes: [{ id: a, command: [echo, ${SECRET}] }]\n` });
  const { text, json } = await get(FILE);
  expect(text).not.toContain(SECRET);
  expect(json).toMatchObject({ redacted: true, writable: false, workflows: [{ name: 'w' }] });
  expect((await ask('PUT', FILE, { text: json.text, version: json.version })).json.error).toContain('holds a secret');
});
