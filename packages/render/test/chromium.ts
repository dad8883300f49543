import { chromium } from 'playwright-core';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { chromiumPath as executablePath, NO_CHROMIUM } from '../../../tools/chromium.mjs';

/** One offline page for a file's tests. Without Chromium they are skipped, but under CI they fail. */
export function useChromium() {
  const shared = { page: undefined };
  let browser;
  beforeAll(async () => {
    if (!executablePath && process.env.CI) throw new Error(NO_CHROMIUM);
    if (!executablePath) return void process.stderr.write(`${NO_CHROMIUM}. The browser tests are skipped.\n`);
    browser = await chromium.launch({ executablePath });
    shared.page = await browser.newPage({ offline: true });
  }, 60_000);
  beforeEach(({ skip }) => skip(!executablePath, NO_CHROMIUM));
  afterAll(() => browser?.close(), 60_000);
  return shared;
}
