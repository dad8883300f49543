import { once } from 'node:events';
import http from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { shellAgent } from './agents.js';
import { committed } from './repository.js';
import { refusal, sh, spec, workflow } from './runs.js';

async function site() {
  const requests = [];
  const server = http.createServer(({ url }, response) => (requests.push(url), response.end())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();
  return { port, requests, address: `127.0.0.1:${port}` };
}

// Git honours the proxy variables as curl does, and every machine that runs these tests has it.
const fetchFrom = ({ address }) => ['git', 'ls-remote', `http://${address}/repo`];

test("a step's hosts and its checks' are journalled for each attempt, and the rest are blocked", async () => {
  const [open, closed, unwatched] = [await site(), await site(), await site()];
  const checks = [{ id: 'c', command: fetchFrom(closed) }];
  const p = workflow(
    spec([
      { id: 'seen', command: fetchFrom(open), network: { observe: true } },
      {
        id: 'held',
        command: fetchFrom(open),
        network: { allow: [open.address] },
        checks,
        retry: { attempts: 2, backoff: 0 },
      },
      { id: 'free', command: fetchFrom(unwatched) },
    ]),
  );
  p.env.no_proxy = '127.0.0.1';
  expect((await p.start(p.runArgs).ended).code).toBe(1);

  const observed = p.events().filter(({ type }) => type === 'host_observed');
  const of = (id) => observed.filter(({ node }) => node === id).map((e) => [e.attempt, e.host, e.port, e.outcome]);
  expect(of('seen')).toEqual([[1, '127.0.0.1', open.port, 'reached']]);
  expect(of('held')).toEqual(
    [1, 2].flatMap((attempt) => [
      [attempt, '127.0.0.1', open.port, 'reached'],
      [attempt, '127.0.0.1', closed.port, 'blocked'],
    ]),
  );
  expect([of('free'), closed.requests]).toEqual([[], []]);
  expect(unwatched.requests).not.toEqual([]);
  const finished = p.events().filter(({ type }) => type === 'node_finished');
  expect(finished.filter(({ receipt }) => receipt.proxied).map(({ node }) => node)).toEqual(['seen']);
  expect(p.run(['logs', 'r', 'held']).stdout).toContain(`blocked ${closed.address}`);
  const { stdout } = p.run(['graph', 'query', '--host', '127.0.0.1']);
  expect(stdout).toContain(`OBSERVED   step seen reached ${open.address}`);
  expect(stdout).toContain(`OBSERVED   step held, attempt 2 was blocked from reaching ${closed.address}`);
  expect(stdout).not.toContain(unwatched.address);
});

test.runIf(process.platform === 'linux')('an agent in the sandbox goes through the proxy', async () => {
  const [open, closed] = [await site(), await site()];
  const network = { allow: [open.address] };
  const p = committed(spec([{ id: 'a', prompt: 'Work', profile: 'mine', sandbox: true, network }]));
  const script = [closed, open].map((target) => fetchFrom(target).join(' ')).join('; ');
  const config = p.writeHome('config.json', { profiles: { mine: shellAgent(script) } });
  const { code, output } = await p.start([...p.runArgs, '--config', config]).ended;
  expect({ code, output }).toEqual({ code: 0, output: expect.stringContaining(`blocked ${closed.address}`) });
  const observed = p.events().filter(({ type }) => type === 'host_observed');
  expect(observed.map(({ outcome }) => outcome)).toEqual(['blocked', 'reached']);
  expect(closed.requests).toEqual([]);
});

test.each([
  [{ network: { observe: true } }, 'a function runs inside Edgewise itself'],
  [{ kind: 'gate', network: { observe: true } }, 'it starts no program'],
  [{ command: sh(':'), sandbox: true, network: { allow: [] } }, 'only an agent has a network'],
  [{ command: sh(':'), network: { allow: ['http://localhost/'] } }, 'with no scheme or path'],
  [{ command: sh(':'), network: { alow: ['localhost'] } }, 'UNKNOWN_KEY'],
])('%j is refused before anything starts', (step, cause) => {
  const p = workflow(spec([{ id: 'a', ...step }]), { 'impl.mjs': 'export const a = () => {};' });
  expect(refusal(p.run(p.runArgs))).toContain(cause);
});

test("a step's proxy goes on through the user's own, except where NO_PROXY says", async () => {
  const [upstream, far, near, closed] = [await site(), await site(), await site(), await site()];
  const script = [far, near, closed].map((target) => fetchFrom(target).join(' ')).join('; ');
  const p = workflow(
    spec([{ id: 'a', command: sh(`${script}; true`), network: { allow: [far.address, near.address] } }]),
  );
  Object.assign(p.env, { HTTP_PROXY: `http://${upstream.address}`, NO_PROXY: near.address });
  expect((await p.start(p.runArgs).ended).code).toBe(0);

  // A proxy is asked for the whole URL. This one answers for itself.
  expect(new Set(upstream.requests.map((url) => new URL(url).host))).toEqual(new Set([far.address]));
  expect([far, near, closed].map(({ requests }) => requests.length > 0)).toEqual([false, true, false]);
  const observed = p.events().filter(({ type }) => type === 'host_observed');
  expect(observed.map(({ port, outcome }) => [port, outcome])).toEqual([
    [far.port, 'reached'],
    [near.port, 'reached'],
    [closed.port, 'blocked'],
  ]);
});
