// What every engine is given to do. Each step adds one to a number, so the answer shows that all of them ran.
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * @typedef {object} Workload
 * @property {'chain' | 'fanOut' | 'skew'} shape
 * @property {number} size The steps of a chain, or the items of a fan-out.
 */

/**
 * Builds the graph and an empty database in `dir`. `start` starts the clock, which stops when `execute` has closed the
 * database. `check` throws unless the database holds the whole run.
 * @typedef {(workload: Workload, dir: string, variant: Variant) => Prepared | Promise<Prepared>} Engine
 * @typedef {{ execute(start: () => void): Promise<unknown>, check(): void | Promise<void> }} Prepared
 * @typedef {{ reshaped?: boolean, synchronous?: 'NORMAL' | 'FULL' }} Variant Only LangGraph has variants.
 */

const [SLOW_MS, QUICK_MS] = [400, 20];

/** The milliseconds of each step. Each lane is slow at another depth, which is the worst case for barriers. */
export const LANES = [0, 1, 2, 3].map((lane) => [0, 1, 2, 3, 4].map((depth) => (depth === lane ? SLOW_MS : QUICK_MS)));
export const CRITICAL_PATH_MS = SLOW_MS + 4 * QUICK_MS;

/** @param {number} size */
export const range = (size) => Array.from({ length: size }, (_, index) => index);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(n: number, ms?: number) => Promise<number>} The body of a step. */
export async function addOne(n, ms) {
  if (ms) await sleep(ms);
  return n + 1;
}

/** @param {Workload} workload */
export function answerTo({ shape, size }) {
  return { chain: size, fanOut: (size * (size + 1)) / 2, skew: LANES.flat().length }[shape];
}

/** @param {Workload} workload A fan-out also has a step that lists its items; it and the lanes end in a join. */
export function stepsIn({ shape, size }) {
  return { chain: size, fanOut: size + 2, skew: LANES.flat().length + 1 }[shape];
}
