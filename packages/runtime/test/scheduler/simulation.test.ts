// `npm run simulate` is the long mode. SIM_CRASHES sets how many crashes to try, and SIM_SEED the first seed.
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { dice, randomWorld } from './random-world.js';
import { simulate } from './simulate.js';

const isLong = import.meta.env.MODE === 'long';
const CRASHES = Number(process.env.SIM_CRASHES ?? (isLong ? 100_000 : 2_000));
const FIRST_SEED = Number(process.env.SIM_SEED ?? 1);
const STORMS = 3;
const CRASHES_IN_A_STORM = 12;

/** What the worlds must lead to between them, or the test has stopped testing it. */
const MUST_HAPPEN = [
  ['succeeded', 'failed', 'rejected', 'cancelled', 'waiting', 'needs_reconciliation'],
  ['loop_repeated', 'node_not_taken', 'node_reused', 'fan_out', 'join_decided', 'done', 'retry'],
  ['BLOCKED', 'CHECK_FAILED', 'EXPECTS_UNMET', 'LOOP_EXHAUSTED'],
].flat();

/** Crashes one world after each of its events in turn, then many times in one run. */
function crashEverywhere(seed, seen) {
  const world = randomWorld(seed);
  const calm = simulate(world, seed);
  const { chance } = dice(`${seed} storms`);
  const plans = [
    ...calm.journal.map((event) => ({ order: seed, diesAfter: (seq) => seq === event.seq })),
    ...Array.from({ length: STORMS }, (_, storm) => ({
      order: `${seed} ${storm}`,
      diesAfter: (_seq, crashes) => crashes < CRASHES_IN_A_STORM && chance(0.5 / (storm + 1)),
    })),
  ];
  let crashes = 0;
  for (const { order, diesAfter } of plans) {
    const crashed = simulate(world, order, diesAfter);
    assert.deepEqual(crashed.endings, calm.endings);
    for (const { type, status, code, as } of crashed.journal) seen.add(type).add(status).add(code).add(as);
    crashes += crashed.crashes;
  }
  return crashes;
}

test('a crash after any event changes no result, repeats no work and hides no death', { timeout: 0 }, () => {
  const seen = new Set();
  let [seed, crashes] = [FIRST_SEED, 0];
  for (; crashes < CRASHES; seed++) {
    try {
      crashes += crashEverywhere(seed, seen);
    } catch (error) {
      throw new Error(`SIM_SEED=${seed}: ${error.message}\n${JSON.stringify(randomWorld(seed).spec)}`, {
        cause: error,
      });
    }
  }
  expect(MUST_HAPPEN.filter((name) => !seen.has(name))).toEqual([]);
  if (isLong) console.log(`${crashes} crashes, seeds ${FIRST_SEED} to ${seed - 1}`);
});
