// Who may ask.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';

/**
 * Another site can point its own name at this machine, or call it from a visitor's browser, so both headers are
 * checked. Any port goes, as a tunnel changes it.
 */
export function onlyFrom(hostnames: ReadonlySet<string>, otherOrigin: string | undefined): MiddlewareHandler {
  return async (c, next) => {
    const { host = '', origin } = c.req.header();
    if (!hostnames.has(host.toLowerCase().replace(/:\d+$/, '')))
      throw new HTTPException(403, { message: 'this Host is not served. Name its site with --origin' });
    if (origin !== undefined && origin !== `http://${host.toLowerCase()}` && origin !== otherOrigin)
      throw new HTTPException(403, { message: 'this Origin is not allowed. Name it with --origin' });
    await next();
  };
}

const digestOf = (text: string) => createHash('sha256').update(text).digest();

export function needsToken(token: string): MiddlewareHandler {
  const wanted = digestOf(token);
  return async (c, next) => {
    // A browser's EventSource cannot send a header.
    const inQuery = c.req.method === 'GET' && c.req.path.endsWith('/events') ? c.req.query('token') : undefined;
    const given = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? inQuery ?? '';
    if (timingSafeEqual(digestOf(given), wanted)) return next();
    c.header('WWW-Authenticate', 'Bearer');
    throw new HTTPException(401, { message: 'this needs the token. Open the address that edgewise printed' });
  };
}
