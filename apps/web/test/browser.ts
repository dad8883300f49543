import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { chromiumPath, NO_CHROMIUM } from '../../../tools/chromium.mjs';

/**
 * One Chromium for a file's tests; without it they are skipped, but under CI they fail. Returns `open(url, options)`,
 * whose page fails its test on an uncaught error, a dialog or a request off the origin, which is also blocked.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    if (!chromiumPath && process.env.CI) throw new Error(NO_CHROMIUM);
    if (chromiumPath) browser = await chromium.launch({ executablePath: chromiumPath });
  }, 60_000);
  beforeEach(({ skip }) => skip(!chromiumPath, NO_CHROMIUM));
  afterAll(() => browser?.close(), 60_000);

  return async function open(url, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    const faults = [];
    await context.route(
      ({ origin }) => origin !== new URL(url).origin,
      (route) => {
        faults.push(`a request to ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('dialog', (dialog) => {
      if (dialog.type() !== 'beforeunload') faults.push(`a dialog: ${dialog.message()}`);
      return dialog.accept();
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** The address of the page that the CLI ships, on a plain static host that lasts until the test ends. */
export async function playground() {
  const server = http.createServer(sirv(path.join(import.meta.dirname, '../../cli/dist/web'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Checks the page as it stands with axe, in the light scheme and in the dark. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    expect({ colorScheme, serious }).toEqual({ colorScheme, serious: [] });
  }
}
