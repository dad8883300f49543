// The longest task on the page's main thread while someone types, from Chromium's own trace.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumPath, NO_CHROMIUM } from '../../chromium.mjs';
import { CLI, median } from '../measure.mjs';
import { generateSpec, SHAPES } from '../shapes.mjs';

const ROUNDS = 3;
const FRAME_MS = 1000 / 60;
/** It widens the first step and then wraps, which moves the steps below. */
const TYPED = ' then some more words to end';

/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

/** @param {TraceEvent[]} events */
function longestTask(events) {
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid}/${tid}`;
  const mains = new Set(events.filter(({ args }) => args.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'ThreadControllerImpl::RunTask' && mains.has(threadOf(event)));
  assert.ok(tasks.length > TYPED.length, 'the trace holds no typing');
  const most = (/** @type {'dur' | 'tdur'} */ key) =>
    tasks.reduce((ms, task) => Math.max(ms, (task[key] ?? 0) / 1000), 0);
  return { wall: most('dur'), CPU: most('tdur') };
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 */
async function typeInto(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url);
  await page.locator('[data-step="n0"]').waitFor();
  // A click on the left of the comma puts the cursor after the first step's label.
  const comma = page.locator('.cm-line', { hasText: 'id: n0,' }).getByText(',', { exact: true }).nth(1);
  await comma.click({ position: { x: 1, y: 5 } });

  await browser.startTracing(page, { categories: ['toplevel'] });
  await page.keyboard.type(TYPED, { delay: 120 });
  await page.locator(`[data-step="n0"][title^="step 0${TYPED}"]`).waitFor();
  const trace = await browser.stopTracing();
  await page.close();
  return longestTask(JSON.parse(trace.toString()).traceEvents);
}

/** @param {import('node:stream').Readable[]} outputs */
const addressFrom = (...outputs) =>
  new Promise((resolve, reject) => {
    for (const output of outputs) {
      output.on('data', (text) => {
        const [address] = /http:\S+/.exec(String(text)) ?? [];
        if (address) resolve(address);
      });
      output.on('end', () => reject(new Error('edgewise serve ended before it printed an address')));
    }
  });

/** @type {import('../main.mjs').Suite} */
export default async function* canvasSuite(scratch) {
  assert.ok(chromiumPath, NO_CHROMIUM);
  const specs = {
    small: generateSpec('chain', 6, 2),
    ...Object.fromEntries(SHAPES.map((shape) => [shape, generateSpec(shape, 200, 10)])),
  };
  for (const [name, text] of Object.entries(specs)) fs.writeFileSync(path.join(scratch, `${name}.yaml`), text);
  const env = { PATH: process.env.PATH, HOME: scratch };
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], { cwd: scratch, env });
  try {
    const address = await addressFrom(server.stdout, server.stderr);
    /** @type {(ReturnType<typeof longestTask> & { name: string })[]} */
    const samples = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const name of Object.keys(specs)) {
        samples.push({
          name,
          ...(await typeInto(browser, `${address}&route=${encodeURIComponent(`edit?file=${name}.yaml`)}`)),
        });
      }
    }
    for (const clock of /** @type {const} */ (['CPU', 'wall'])) {
      const of = (/** @type {string} */ spec) =>
        median(samples.filter(({ name }) => name === spec).map((sample) => sample[clock]));
      for (const shape of SHAPES) {
        const detail = `${of(shape).toFixed(0)} ms against ${of('small').toFixed(0)} ms`;
        const name = `200 steps, ${shape}: longest task over 6, ${clock}`;
        yield { name, value: (of(shape) - of('small')) / FRAME_MS, unit: 'frames', atMost: 2, detail };
      }
    }
  } finally {
    server.kill();
    await browser.close();
  }
}
