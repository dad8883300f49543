import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { GATED, line, SECRET, served } from './serving.js';

const GATE = '/runs/r/gates/sign%20off';
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });
const upTo = (length) => Array.from({ length }, (_, seq) => seq);

test("a journal's run is listed once, read, and answered only with its gate's digest", async () => {
  const { get, ask, run, at } = await served({ 'w.yaml': GATED });
  await run('w.yaml');
  const bytes = fs.statSync(at('runs/r.jsonl')).size;
  expect((await get('/runs')).json.runs).toMatchObject([
    { id: 'r', bytes, source: 'journal', status: 'waiting', live: false },
  ]);
  expect((await get('/runs/r/spec')).json.spec.nodes).toHaveLength(3);
  expect((await get('/runs/r/logs?step=build')).json.logs.at(-1).line).toBe('compiled');
  expect((await get('/runs/r/heat')).json).toMatchObject({ v: 1, unit: 'ms', values: { build: expect.any(Number) } });
  expect((await get('/runs/r/heat?metric=cost-usd')).json.values).toEqual({});

  const { digest } = (await get('/runs/r')).json.nodes['sign off'].gate;
  for (const [route, body, status] of [
    [GATE, 'not JSON', 400],
    [GATE, { decision: 'maybe' }, 400],
    [GATE, { decision: 'approve', note: 'x'.repeat(2 ** 16) }, 413],
    [GATE, { decision: 'approve', digest: 'f'.repeat(64) }, 409],
    ['/runs/r/gates/build', { decision: 'approve' }, 409],
    ['/runs/other/gates/g', { decision: 'approve' }, 404],
  ])
    expect((await ask('POST', route, body)).status).toBe(status);
  const chunked = { 'transfer-encoding': 'chunked' };
  expect((await ask('POST', GATE, { decision: 'approve', note: 'x'.repeat(2 ** 16) }, chunked)).status).toBe(413);

  const answered = await ask('POST', GATE, { decision: 'approve', note: 'fine', digest }, chunked);
  expect(answered).toMatchObject({ status: 202, json: { run: 'r', node: 'sign off', decision: 'approve' } });
  expect((await get('/runs/r')).json.nodes['sign off'].gate).toMatchObject({ by: 'Tester', note: 'fine' });
  expect((await ask('POST', GATE, { decision: 'reject' })).status).toBe(409);
  expect((await get('/api/provenance?approved-by=Tester')).json.answer.map.nodes).toContainEqual(
    expect.objectContaining({ kind: 'person', label: 'Tester' }),
  );
  expect((await get('/api/provenance')).status).toBe(400);
  expect((await ask('POST', '/runs/r/cancel')).json.status).toBe('cancelled');
});

test('a run also answers to the name of its trace', async () => {
  const { get, run } = await served({ 'w.yaml': GATED });
  await run('w.yaml', { trace: 'named.jsonl' });
  expect((await get('/runs')).json.runs).toMatchObject([{ id: 'named', source: 'journal' }]);
  for (const id of ['named', 'r']) expect((await get(`/runs/${id}`)).json.runId).toBe('r');
});

test('no view of a run shows a secret', async () => {
  const command = ['sh', '-c', `echo ${SECRET} | tee made.txt >&2`];
  const spec = JSON.stringify({ name: 'w', nodes: [{ id: 'a', worktree: true, command }] });
  const { get, follow, run, at } = await served({
    'w.json': spec,
    't.jsonl': `${line(0, 'node_log', { line: SECRET })}${SECRET}\n`,
  });
  const commit = 'git init -q && git add w.json && git -c user.name=t -c user.email=t@example.com commit -qm first';
  execFileSync('sh', ['-c', commit], { cwd: at('.') });
  await run('w.json');
  for (const route of ['r/spec', 'r/logs', 'r/diff', 't/logs']) {
    const { text } = await get(`/runs/${route}`);
    expect(text).toContain('[redacted');
    expect(text).not.toContain(SECRET);
  }
  for (const [id, last] of [
    ['r', 'run_finished'],
    ['t', 'ccg.unparsed'],
  ]) {
    const { frames } = await follow(`/runs/${id}/events`);
    await eventually(() => expect(JSON.stringify(frames)).toContain(last));
    expect(JSON.stringify(frames)).not.toContain(SECRET);
  }
});

test('a plain trace is replayed, followed and resumed, and other files are not served', async () => {
  const start = `\uFEFF${line(0, 'run_started', { spec: { name: 'plain' } })}junk\n${line(1, 'node_started')}`;
  const files = { 't.jsonl': start.replaceAll('\n', '\r\n'), 'data.jsonl': '{"row":1}\n', '../out/o.jsonl': line(0) };
  const { get, ask, follow, at } = await served(files);
  fs.symlinkSync(at('../out/o.jsonl'), at('link.jsonl'));
  fs.symlinkSync(at('../out'), at('runs'));
  expect((await get('/runs')).json.runs).toMatchObject([
    { id: 't', source: 'trace', name: 'plain', status: 'running' },
  ]);
  for (const id of ['data', 'link', 'o', '..%2Fout%2Fo']) expect((await get(`/runs/${id}/events`)).status).toBe(404);
  expect((await ask('POST', '/runs/t/gates/a', { decision: 'approve' })).status).toBe(501);

  const [whole, resumed] = [
    await follow('/runs/t/events', { 'last-event-id': 'x' }),
    await follow('/runs/t/events', { 'last-event-id': '0' }),
  ];
  const next = Buffer.from(line(2, 'node_finished', { durationMs: 7 }));
  const insideLetter = next.indexOf('é') + 1;
  fs.appendFileSync(at('t.jsonl'), next.subarray(0, insideLetter));
  await eventually(() => expect(whole.ids()).toEqual([0, 1]));
  fs.appendFileSync(at('t.jsonl'), next.subarray(insideLetter));
  fs.appendFileSync(at('t.jsonl'), line(3, 'novel').replace('\n', '\r') + line(4, 'run_finished', { ok: true }).trim());
  await eventually(() => expect([whole.ids(), resumed.ids()]).toEqual([upTo(5), [1, 2, 3, 4]]));
  expect(whole.frames.filter(({ id }) => !id)).toEqual([
    { retry: '2000' },
    { event: 'ccg.unparsed', data: '{"raw":"junk"}' },
  ]);
  expect(resumed.frames.filter(({ event }) => event)).toEqual([]);
  expect(JSON.parse(resumed.frames[2].data).line).toBe('é');
  expect((await get('/runs/t')).json).toMatchObject({ status: 'succeeded', nodes: { a: { status: 'succeeded' } } });
  expect((await get('/runs/t/heat')).json.values).toEqual({ a: 7 });

  fs.truncateSync(at('t.jsonl'));
  await eventually(() => expect(whole.frames.at(-1).event).toBe('ccg.error'));
});

test('100 readers of a live run of 10,000 events each get every event once, though one stalls and some leave', async () => {
  const impl = `export async function a({ log }) {
    await globalThis.readersAreReady;
    for (let n = 0; n < 2500; n++) { log('line ' + n); if (n % 500 === 0) await new Promise(setImmediate); }
  }`;
  const { get, follow, run } = await served({
    'w.yaml': 'name: w\nnodes: [{ id: a, fanOut: { over: n, cap: 4 } }]',
    'impl.mjs': impl,
  });
  let start;
  vi.stubGlobal('readersAreReady', new Promise((resolve) => (start = resolve)));
  const running = run('w.yaml', { impl: 'impl.mjs' });
  await eventually(async () => expect((await get('/runs/r')).status).toBe(200));
  const [leaver, stalled, ...others] = await Promise.all(upTo(101).map(() => follow('/runs/r/events')));
  stalled.response.pause();
  leaver.response.destroy();
  start();
  await running;

  const [{ events }] = (await get('/runs')).json.runs;
  expect(events).toBeGreaterThan(10_000);
  await eventually(() => expect(others.every(({ frames }) => frames.length > events)).toBe(true));
  expect(stalled.ids().length).toBeLessThan(events);
  stalled.response.resume();
  await eventually(() => expect(stalled.frames.length).toBeGreaterThan(events));
  for (const reader of [stalled, ...others]) expect(reader.ids().join()).toBe(upTo(events).join());

  const late = await follow(`/runs/r/events?after=${events - 3}`);
  await eventually(() => expect(late.ids()).toEqual([events - 2, events - 1]));
});
