import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import os from 'node:os';
import { type ProjectOptions, ServedProject } from '@edgewise/api/serve';
import { InputError } from '@edgewise/core';
import { causeOf } from '@edgewise/core/node';
import { getRequestListener } from '@hono/node-server';
import { appOf } from './app.js';

export interface ServeOptions extends ProjectOptions {
  /** By default 3211. With 0, any that is free. */
  port?: number;
  /** By default 127.0.0.1. */
  host?: string;
  /** One more site whose pages may call. */
  origin?: string;
  /** False asks for no token, which only loopback allows. */
  auth?: boolean;
  /** The directory of the static page. */
  page?: string;
}

export interface Serving {
  /** Such as `http://127.0.0.1:3211`. */
  origin: string;
  token: string | undefined;
  /** The address to open. The token is in its fragment, which a browser never sends. */
  url: string;
  /** Lets answers and event streams finish first, for a moment. */
  close(): Promise<void>;
}

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1)$/;
const EVERYWHERE = ['0.0.0.0', '::'];
/** Where ccgrapher's own canvas runs. */
const CCGRAPHER_ORIGIN = 'http://localhost:3210';
const GRACE_MS = 2_000;

const inUrl = (host: string) => (isIPv6(host) ? `[${host}]` : host.toLowerCase());

function siteOf(origin: string): URL {
  const url = URL.canParse(origin) ? new URL(origin) : undefined;
  if (url?.protocol.startsWith('http') && url.href === `${url.origin}/`) return url;
  throw new InputError(`--origin takes one site, such as ${CCGRAPHER_ORIGIN}, not '${origin}'`);
}

function namesOf(host: string): string[] {
  const interfaces = EVERYWHERE.includes(host) ? Object.values(os.networkInterfaces()).flat() : undefined;
  const own = interfaces ? [os.hostname(), ...interfaces.flatMap((each) => each?.address ?? [])] : [host];
  return ['localhost', '127.0.0.1', '::1', ...own].map(inUrl);
}

/** Serves a directory's workflow files and runs. Throws an `InputError` if it cannot listen. */
export async function serve(dir: string, options: ServeOptions = {}): Promise<Serving> {
  const { port = 3211, host = '127.0.0.1', auth = true, page } = options;
  if (host.trim() === '') throw new InputError('--host needs an address');
  if (!auth && !LOOPBACK.test(host))
    throw new InputError(`--no-auth would let anyone who can reach ${host} answer gates. Leave out it or --host`);
  const other = options.origin ?? (auth ? undefined : CCGRAPHER_ORIGIN);
  const site = other === undefined ? undefined : siteOf(other);
  const token = auth ? randomBytes(24).toString('base64url') : undefined;
  const closing = new AbortController();
  const app = appOf(new ServedProject(dir, options), {
    hostnames: new Set([...namesOf(host), ...(site ? [site.hostname] : [])]),
    origin: site?.origin,
    token,
    page,
    closing: closing.signal,
  });

  // Under `run --serve` the user's functions share this process, so its globals stay as they are.
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    response.on('close', () => closing.signal.aborted && server.closeIdleConnections());
    void answer(request, response);
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new InputError(`cannot listen on ${inUrl(host)}:${port}: ${causeOf(error)}. Choose another --port or --host`);
  });
  const origin = `http://${EVERYWHERE.includes(host) ? '127.0.0.1' : inUrl(host)}:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    token,
    url: token === undefined ? `${origin}/` : `${origin}/#token=${token}`,
    async close() {
      closing.abort();
      const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((done) => server.close(done));
      clearTimeout(impatience);
    },
  };
}
