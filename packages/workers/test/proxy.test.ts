import { once } from 'node:events';
import http from 'node:http';
import { Server } from 'proxy-chain';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { isAllowed, startProxy } from '../src/network/proxy.js';

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});

async function site(handle = (_, response) => response.end('hello')) {
  const server = http.createServer(handle).listen(0, '127.0.0.1');
  const seen = { connections: 0 };
  server.on('connection', () => seen.connections++);
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port, address: `127.0.0.1:${port}`, seen };
}

async function proxyWith(options = {}) {
  const observed = [];
  const proxy = await startProxy({ ...options, onObserved: ({ port, outcome }) => observed.push([port, outcome]) });
  onTestFinished(() => proxy.close());
  const url = new URL(proxy.environment.HTTP_PROXY);
  const ask = (method, path, password = url.password) =>
    new Promise((resolve) => {
      const headers = { 'proxy-authorization': `Basic ${btoa(`${url.username}:${password}`)}` };
      const answered = (response) => resolve(response.resume().statusCode);
      http
        .request({ host: url.hostname, port: url.port, method, path, headers, agent: false }, answered)
        .on('connect', (response, socket) => (socket.destroy(), resolve(response.statusCode)))
        .on('error', () => resolve('no answer'))
        .end();
    });
  const get = ({ address }, password) => ask('GET', `http://${address}/`, password);
  const tunnel = ({ address }, password) => ask('CONNECT', address, password);
  return { proxy, observed, get, tunnel };
}

test.each(['get', 'tunnel'])('%s: a host is recorded once, and a blocked one is never contacted', async (how) => {
  const [open, closed] = [await site(), await site()];
  const { observed, [how]: ask } = await proxyWith({ allow: [open.address] });
  expect([await ask(open), await ask(open), await ask(closed), await ask(closed)]).toEqual([200, 200, 403, 403]);
  expect(observed).toEqual([
    [open.port, 'reached'],
    [closed.port, 'blocked'],
  ]);
  expect(closed.seen.connections).toBe(0);
});

test.each(['get', 'tunnel'])('%s: without the password, nothing passes or is recorded', async (how) => {
  const target = await site();
  const { observed, [how]: ask } = await proxyWith();
  expect(await ask(target, 'wrong')).toBe(407);
  expect([observed, target.seen.connections]).toEqual([[], 0]);
});

test.each(['get', 'tunnel'])('%s: goes through an upstream proxy, with its login', async (how) => {
  const [target, logins] = [await site(), []];
  const prepareRequestFunction = ({ username, password }) => void logins.push(`${username}:${password}`);
  const upstream = new Server({ host: '127.0.0.1', port: 0, prepareRequestFunction });
  await upstream.listen();
  onTestFinished(() => upstream.close(true));
  const { observed, [how]: ask } = await proxyWith({ upstreamFor: () => `http://a:b@127.0.0.1:${upstream.port}` });
  expect(await ask(target)).toBe(200);
  expect([logins, observed]).toEqual([['a:b'], [[target.port, 'reached']]]);
});

test('a tunnel that the upstream proxy turns down has failed', async () => {
  // A server with no handler for CONNECT hangs up.
  const [target, upstream] = [await site(), await site()];
  const { proxy, observed, tunnel } = await proxyWith({ upstreamFor: () => `http://${upstream.address}` });
  expect(await tunnel(target)).not.toBe(200);
  await proxy.close();
  expect([observed, target.seen.connections]).toEqual([[[target.port, 'failed']], 0]);
});

test('closing does not wait for a request that is never answered', async () => {
  const target = await site(() => {});
  const { proxy, observed, get } = await proxyWith();
  const asking = get(target);
  await vi.waitFor(() => expect(observed).toEqual([[target.port, 'reached']]));
  await proxy.close();
  expect(await asking).toBe('no answer');
});

test.each([
  ['a.example', 'a.example', true],
  ['A.Example.', 'a.example', true],
  ['a.example', 'b.a.example', false],
  ['*.a.example', 'c.b.a.example', true],
  ['*.a.example', 'a.example', false],
  ['*.a.example', 'nota.example', false],
  ['a.example:443', 'a.example', true],
  ['a.example:80', 'a.example', false],
  ['[::1]', '[::1]', true],
  ['[::1]:80', '[::1]', false],
])('the entry %s, for %s on port 443: %s', (entry, host, allowed) => {
  expect(isAllowed([entry], host, 443)).toBe(allowed);
});
