import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { secureHeaders } from 'hono/secure-headers';

/** The exported page starts from inline scripts. Just those may run. */
function inlineScriptsIn(dir: string): string[] {
  const pages = fs.readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  const scripts = pages.flatMap((file) =>
    Array.from(
      fs.readFileSync(path.join(dir, file), 'utf8').matchAll(/<script\b[^>]*>(.*?)<\/script>/gs),
      ([, code = '']) => code,
    ),
  );
  const distinct = [...new Set(scripts)].filter((code) => code !== '');
  return distinct.map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
}

export function pageHeaders(dir: string | undefined) {
  const [self, none] = ["'self'", "'none'"];
  return secureHeaders({
    strictTransportSecurity: false,
    xFrameOptions: 'DENY',
    contentSecurityPolicy: {
      defaultSrc: [none],
      scriptSrc: [self, ...(dir === undefined ? [] : inlineScriptsIn(dir))],
      workerSrc: [self],
      connectSrc: [self],
      // The editor and the canvas write their styles as they run.
      styleSrc: [self, "'unsafe-inline'"],
      imgSrc: [self, 'data:', 'blob:'],
      fontSrc: [self, 'data:'],
      baseUri: [none],
      formAction: [none],
      frameAncestors: [none],
    },
  });
}
