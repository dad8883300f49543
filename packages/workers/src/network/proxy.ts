// One attempt's proxy on loopback. It sees only the programs that honour the proxy variables.
import { randomBytes } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import type { EventOf } from '@edgewise/trace';
import { type PrepareRequestFunctionOpts, RequestError, Server } from 'proxy-chain';
import { getProxyForUrl } from 'proxy-from-env';

type Observation = Pick<EventOf<'host_observed'>, 'host' | 'port' | 'outcome'>;

export interface ProxyOptions {
  /** With none, every host is let through. */
  allow?: readonly string[];
  /** Called once for each host, port and outcome. */
  onObserved: (observation: Observation) => void;
  /** The proxy to go through for a URL, or an empty text. By default, what our own environment says. */
  upstreamFor?: (url: string) => string;
}

export interface EgressProxy {
  environment: Record<string, string>;
  close(): Promise<void>;
}

// The library knows its own refusals by this name, which a bundler changes.
Object.defineProperty(RequestError, 'name', { value: 'RequestError' });

const plain = (host: string) => host.toLowerCase().replace(/\.$/, '');

/** An entry is `host` or `*.domain`, either with `:port`. */
export function isAllowed(allow: readonly string[], host: string, port: number): boolean {
  return allow.some((entry) => {
    const [, name = '', only] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? [];
    if (only !== undefined && Number(only) !== port) return false;
    return name.startsWith('*.') ? host.endsWith(plain(name.slice(1))) : host === plain(name);
  });
}

/** The library has no event for a tunnel that opens, so this reads its answer to the client. */
function watchTunnel(client: Socket, settle: (reached: boolean) => void): void {
  const write = client.write.bind(client);
  client.write = (answer: string) => {
    client.write = write;
    settle(String(answer).startsWith('HTTP/1.1 200'));
    return write(answer);
  };
  client.once('close', () => settle(false));
}

function watched<Agent extends http.Agent>(agent: Agent, settle: (reached: boolean) => void): Agent {
  const connect = agent.createConnection.bind(agent);
  agent.createConnection = (...args) =>
    connect(...args)
      ?.once('connect', () => settle(true))
      .once('error', () => settle(false))
      .once('close', () => settle(false));
  return agent;
}

function environmentFor(url: string): Record<string, string> {
  const variables = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: '' };
  const lowerCase = Object.entries(variables).map(([name, value]) => [name.toLowerCase(), value] as const);
  return { ...variables, ...Object.fromEntries(lowerCase), NODE_USE_ENV_PROXY: '1' };
}

export async function startProxy({
  allow,
  onObserved,
  upstreamFor = getProxyForUrl,
}: ProxyOptions): Promise<EgressProxy> {
  // Other programs on this machine may neither add to the record nor borrow the upstream proxy's login.
  const secret = randomBytes(16).toString('hex');
  const seen = new Set<string>();
  const unsettled = new Set<(reached: boolean) => void>();
  const observe = (observation: Observation) => {
    const key = JSON.stringify(observation);
    if (!seen.has(key)) onObserved(observation);
    seen.add(key);
  };

  const prepareRequestFunction = ({ request, password, hostname, port, isHttp }: PrepareRequestFunctionOpts) => {
    if (password !== secret) return { requestAuthentication: true };
    const host = plain(hostname);
    if (allow && !isAllowed(allow, host, port)) {
      observe({ host, port, outcome: 'blocked' });
      throw new RequestError(`Edgewise blocked ${host}:${port}, which is not in this step's network.allow\n`, 403);
    }
    const settle = (reached: boolean) => {
      if (unsettled.delete(settle)) observe({ host, port, outcome: reached ? 'reached' : 'failed' });
    };
    unsettled.add(settle);
    const upstreamProxyUrl = upstreamFor(`${isHttp ? 'http' : 'https'}://${host}:${port}`);
    if (!isHttp) {
      watchTunnel(request.socket, settle);
      return { upstreamProxyUrl };
    }
    // The library brings its own agent for SOCKS, so all that we see is the handing over.
    if (upstreamProxyUrl.startsWith('socks')) settle(true);
    const [httpAgent, httpsAgent] = [watched(new http.Agent(), settle), watched(new https.Agent(), settle)];
    return { upstreamProxyUrl, httpAgent, httpsAgent };
  };

  const server = new Server({ host: '127.0.0.1', port: 0, authRealm: 'Edgewise', prepareRequestFunction });
  await server.listen();
  return {
    environment: environmentFor(`http://edgewise:${secret}@127.0.0.1:${server.port}`),
    async close() {
      await server.close(true);
      for (const settle of unsettled) settle(false);
    },
  };
}
