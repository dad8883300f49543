import { redact } from '@edgewise/api/secrets';
import type { Refusal, ServedProject } from '@edgewise/api/serve';
import { InputError } from '@edgewise/core';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { needsToken, onlyFrom } from './access.js';
import { Feeds } from './feeds.js';
import { pageHeaders } from './page.js';
import { projectRoutes, runRoutes } from './routes.js';

interface Settings {
  hostnames: ReadonlySet<string>;
  origin: string | undefined;
  token: string | undefined;
  page: string | undefined;
  closing: AbortSignal;
}

const STATUS = { missing: 404, conflict: 409, unsupported: 501 } as const;

function statusOf(error: Error) {
  if (error instanceof HTTPException) return error.status;
  if (!(error instanceof InputError)) return 500;
  return 'reason' in error ? STATUS[(error as Refusal).reason] : 400;
}

export function appOf(project: ServedProject, { hostnames, origin, token, page, closing }: Settings): Hono {
  const app = new Hono();
  app.use(
    pageHeaders(page),
    onlyFrom(hostnames, origin),
    cors({
      origin: origin ?? [],
      allowMethods: ['GET', 'POST', 'PUT', 'OPTIONS'],
      allowHeaders: ['Authorization', 'Content-Type', 'Last-Event-ID'],
    }),
  );
  const guarded = { '/api': projectRoutes(project), '/runs': runRoutes(project, new Feeds(closing)) };
  for (const [prefix, routes] of Object.entries(guarded)) {
    if (token !== undefined) app.use(`${prefix}/*`, needsToken(token));
    app.use(`${prefix}/*`, (c, next) => {
      c.header('Cache-Control', 'no-store');
      return next();
    });
    app.route(prefix, routes);
  }
  if (page !== undefined) app.get('*', serveStatic({ root: page }));
  app.notFound((c) => c.json({ error: 'there is no such route' }, 404));
  app.onError((error, c) => c.json({ error: redact(error.message) }, statusOf(error)));
  return app;
}
