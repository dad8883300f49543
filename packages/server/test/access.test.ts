import os from 'node:os';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { serve } from '../src/index.js';
import { GATED, served } from './serving.js';

const GATE = '/runs/r/gates/sign%20off';
const ROUTES = [
  ...['', '/r', '/r/spec', '/r/events', '/r/diff', '/r/logs', '/r/heat'].map((rest) => ['GET', `/runs${rest}`]),
  ...['info', 'files', 'file?path=w.yaml', 'provenance?file=a'].map((rest) => ['GET', `/api/${rest}`]),
  ...[GATE, '/runs/r/cancel', '/runs/r/resume', '/api/drill?path=w.yaml'].map((route) => ['POST', route]),
  ['PUT', '/api/file?path=w.yaml'],
  ['GET', '/%72uns/r'],
];

test.each([
  ['no token', { authorization: '' }, 401, true],
  ['a wrong token', { authorization: 'Bearer wrong' }, 401, true],
  ['a foreign Origin', { origin: 'http://other.example' }, 403, true],
  ['an Origin on another port', { origin: 'http://localhost:3210' }, 403, true],
  ['a null Origin', { origin: 'null' }, 403, true],
  ['a foreign Host', { host: 'other.example' }, 403, true],
  ['a foreign Host and its own Origin, without auth', { host: 'o.example', origin: 'http://o.example' }, 403, false],
  ['a foreign Origin, without auth', { origin: 'http://other.example' }, 403, false],
])('a request with %s can neither read a run nor answer a gate', async (_, headers, status, auth) => {
  const { ask, get, run, origin } = await served({ 'w.yaml': GATED }, { auth });
  await run('w.yaml');
  for (const [method, route] of ROUTES) {
    const answer = await ask(method, route, method === 'GET' ? undefined : { decision: 'approve' }, headers);
    expect([route, answer.status, Object.keys(answer.json)]).toEqual([route, status, ['error']]);
    expect(answer.headers['access-control-allow-origin']).toBeUndefined();
  }
  expect((await get('/runs/r')).json.nodes['sign off'].status).toBe('waiting');
  expect((await ask('POST', GATE, { decision: 'approve' }, { origin })).status).toBe(202);
});

test('only an event stream takes the token in its address', async () => {
  const { get, follow, run, token, url, origin } = await served({ 'w.yaml': GATED });
  await run('w.yaml');
  expect(url).toBe(`${origin}/#token=${token}`);
  expect((await follow(`/runs/r/events?token=${token}`, { authorization: '' })).response.statusCode).toBe(200);
  expect((await get(`/runs/r?token=${token}`, { authorization: '' })).status).toBe(401);
});

test.each([
  [{ origin: 'https://team.example/' }, 'https://team.example'],
  [{ auth: false }, 'http://localhost:3210'],
])('with %j, pages of %s may call', async (options, origin) => {
  const { ask, get } = await served({}, options);
  const preflight = await ask('OPTIONS', '/runs/r/gates/g', undefined, { origin, authorization: '' });
  expect(preflight.status).toBe(204);
  expect(preflight.headers['access-control-allow-headers']).toContain('Last-Event-ID');
  expect(await get('/runs', { origin })).toMatchObject({
    status: 200,
    headers: { 'access-control-allow-origin': origin },
  });
});

test('what cannot be served safely is refused before anything listens', async () => {
  const { origin } = await served();
  const refused = (options, dir = os.tmpdir()) => serve(dir, { port: 0, ...options });
  await expect(refused({ auth: false, host: '0.0.0.0' })).rejects.toThrow('--no-auth would let anyone');
  await expect(refused({ origin: '*' })).rejects.toThrow('--origin takes one site');
  await expect(refused({ port: Number(new URL(origin).port) })).rejects.toThrow('address already in use');
  await expect(refused({}, import.meta.filename)).rejects.toThrow('not a directory');
});

test('the page needs no token, may run only its own scripts, and is all that is served as files', async () => {
  const files = {
    'web/index.html': '<script src="/a.js"></script><script>go()</script>',
    'web/a.js': '',
    'w.yaml': GATED,
  };
  const { get } = await served(files, { page: 'web' });
  const { status, headers } = await get('/', { authorization: '' });
  expect(status).toBe(200);
  const hash = createHash('sha256').update('go()').digest('base64');
  expect(headers['content-security-policy']).toContain(`default-src 'none'; script-src 'self' 'sha256-${hash}';`);
  expect((await get('/', { host: 'other.example' })).status).toBe(403);
  for (const route of ['/w.yaml', '/../w.yaml', '/%2e%2e/w.yaml', '/..%2fw.yaml', '/%00'])
    expect([400, 404]).toContain((await get(route)).status);
});
