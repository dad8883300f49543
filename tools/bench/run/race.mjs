import { fork } from 'node:child_process';
import { median } from '../measure.mjs';

/**
 * @typedef {import('./contestant.mjs').Sample} Sample
 * @typedef {import('./contestant.mjs').Trial} Trial
 * @typedef {Partial<Trial> & { engine: string }} Side `engine` is a file here.
 */

/** @type {(engine: string, trial: Trial) => { run(): Promise<Sample>, stop(): void }} */
function enter(engine, trial) {
  // Without the caller's variables, LangChain's tracing is off whatever the shell says.
  const child = fork(new URL('contestant.mjs', import.meta.url), [engine], { env: { PATH: process.env.PATH } });
  return {
    run: () =>
      new Promise((resolve, reject) => {
        child.removeAllListeners('exit').once('exit', () => reject(new Error(`${engine} failed its trial`)));
        child.once('message', (sample) => resolve(/** @type {Sample} */ (sample))).send(trial);
      }),
    stop: () => void child.kill(),
  };
}

/**
 * The median measurements of each side. Each has a process of its own and one round to warm up; they then take turns,
 * so a busy machine slows all alike.
 * @template {string} Name
 * @param {Record<Name, Side>} sides
 * @param {import('./workloads.mjs').Workload} workload
 * @param {number} rounds
 * @param {string} scratch
 * @returns {Promise<Record<Name, Sample & { coldMs: number }>>} `coldMs` is the round that warmed up.
 */
export async function race(sides, workload, rounds, scratch) {
  const entrants = Object.entries(sides).map(([name, side]) => ({
    name,
    samples: /** @type {Sample[]} */ ([]),
    ...enter(side.engine, { ...workload, ...side, scratch }),
  }));
  try {
    for (let round = 0; round <= rounds; round++)
      for (const entrant of entrants) entrant.samples.push(await entrant.run());
  } finally {
    for (const entrant of entrants) entrant.stop();
  }
  const medians = entrants.map(({ name, samples }) => {
    /** @param {keyof Sample} key */
    const of = (key) => median(samples.slice(1).map((sample) => sample[key]));
    return [name, { ms: of('ms'), withBuildMs: of('withBuildMs'), bytes: of('bytes'), coldMs: samples[0]?.ms }];
  });
  return Object.fromEntries(medians);
}
