import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { runSpec } from '@edgewise/api/run';
import { onTestFinished } from 'vitest';
import { serve } from '../src/index.js';

export const SECRET = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

export const GATED = `name: ship
nodes:
  - { id: build, command: [sh, -c, 'echo compiled >&2'] }
  - { id: sign off, kind: gate }
  - { id: deploy, command: ['true'] }
edges:
  - { from: build, to: sign off, order: first }
  - { from: sign off, to: deploy }
`;

export const line = (seq, type = 'node_log', rest = {}) =>
  `${JSON.stringify({ v: 1, runId: 't', seq, ts: '2026-01-01T00:00:00.000Z', type, node: 'a', line: 'é', ...rest })}\n`;

/** A scratch project, served on loopback. */
export async function served(files = {}, options = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-')));
  const [dir, state] = [path.join(home, 'project'), path.join(home, 'state')];
  const at = (name) => path.join(dir, name);
  fs.mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
  const server = await serve(dir, { port: 0, state, by: 'Tester', ...options, page: options.page && at(options.page) });
  const responses = [];
  onTestFinished(async () => {
    for (const response of responses) response.destroy();
    await server.close();
    fs.rmSync(home, { recursive: true, force: true });
  });

  /** Unlike fetch, this sends the path and the Host header as they are given. */
  const open = (method, route, body, headers = {}) =>
    new Promise((resolve, reject) => {
      const all = Object.entries({ authorization: `Bearer ${server.token}`, ...headers }).filter(([, value]) => value);
      http
        .request(server.origin, { method, path: route, headers: Object.fromEntries(all), agent: false }, (response) => {
          responses.push(response);
          resolve(response);
        })
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  const ask = async (...request) => {
    const response = await open(...request);
    const text = await textOf(response);
    const json = response.headers['content-type']?.includes('json') && text ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, json };
  };
  const follow = async (route, headers) => {
    const response = await open('GET', route, undefined, headers);
    const frames = [];
    let rest = '';
    response.setEncoding('utf8').on('error', () => {});
    response.on('data', (text) => {
      const blocks = (rest + text).split('\n\n');
      rest = blocks.pop();
      for (const block of blocks)
        frames.push(Object.fromEntries(block.split('\n').map((field) => field.split(/: (.*)/s, 2))));
    });
    return { response, frames, ids: () => frames.filter(({ id }) => id).map(({ id }) => Number(id)) };
  };
  return {
    ...server,
    at,
    ask,
    follow,
    get: (route, headers) => ask('GET', route, undefined, headers),
    run: (spec, more = {}) => runSpec(spec, { cwd: dir, state, runId: 'r', park: true, ...more }),
  };
}
