import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, beforeEach } from 'vitest';

const MISSING = 'Chromium was not found: put chromium on PATH, or name its file in CHROMIUM';

const executablePath = [
  process.env.CHROMIUM,
  ...process.env.PATH.split(path.delimiter).flatMap((dir) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(dir, name)),
  ),
].find((file) => file && fs.existsSync(file));

/** One offline page for a file's tests. Without Chromium they are skipped, but under CI they fail. */
export function useChromium() {
  const shared = { page: undefined };
  let browser;
  beforeAll(async () => {
    if (!executablePath && process.env.CI) throw new Error(MISSING);
    if (!executablePath) return void process.stderr.write(`${MISSING}. The browser tests are skipped.\n`);
    browser = await chromium.launch({ executablePath });
    shared.page = await browser.newPage({ offline: true });
  }, 60_000);
  beforeEach(({ skip }) => skip(!executablePath, MISSING));
  afterAll(() => browser?.close(), 60_000);
  return shared;
}
