// The process of one engine. It runs each trial that it is sent, checks the outcome and answers with the measurements.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { answerTo } from './workloads.mjs';

/**
 * @typedef {import('./workloads.mjs').Workload & import('./workloads.mjs').Variant & { scratch: string }} Trial
 * @typedef {{ ms: number, withBuildMs: number, bytes: number }} Sample
 */

/** @type {{ default: import('./workloads.mjs').Engine }} */
const { default: engine } = await import(new URL(process.argv[2] ?? '', import.meta.url).href);

/** @param {string} dir The database and its artifacts; not the spec, its functions or the trace. */
function storedBytes(dir) {
  const stored = fs
    .readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.db|artifacts./.test(file));
  return stored.reduce((bytes, file) => bytes + fs.statSync(path.join(dir, file)).size, 0);
}

/** @type {(trial: Trial) => Promise<Sample>} */
async function measure(trial) {
  const dir = fs.mkdtempSync(path.join(trial.scratch, 'trial-'));
  const prepared = await engine(trial, dir, trial);
  let started = Number.NaN;
  const called = performance.now();
  const answer = await prepared.execute(() => {
    started = performance.now();
  });
  const ended = performance.now();
  assert.equal(answer, answerTo(trial));
  await prepared.check();
  const bytes = storedBytes(dir);
  fs.rmSync(dir, { recursive: true });
  return { ms: ended - started, withBuildMs: ended - called, bytes };
}

// A rejection ends the process, and with it the benchmark.
process.on('message', (trial) => void measure(/** @type {Trial} */ (trial)).then((sample) => process.send?.(sample)));
