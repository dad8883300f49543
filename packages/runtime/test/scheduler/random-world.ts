// A random workflow, and what its steps and people would do. All of it follows from the seed, never from timing.
import { buildGraph, InputError } from '@edgewise/core';
import { scheduleObjections } from '../../src/scheduler/index.js';
import { sha256, stored } from './rig.js';

export function dice(seed) {
  let state = Number.parseInt(sha256(String(seed)).slice(0, 8), 16);
  const next = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const pick = (...choices) => choices[below(choices.length)];
  return { below, pick, chance: (odds) => next() < odds };
}

const OUT = { value: 'string', items: 'string[]', route: 'left|right', verdict: 'pass|fail' };

function randomStep({ chance, pick }, id) {
  const step = { id, label: id, kind: 'worker', in: { value: 'string' }, out: OUT };
  if (chance(0.4)) step.join = pick('any', 'any', 'majority', 'settled', { atLeast: 1 }, { atLeast: 2 });
  if (chance(0.04)) step.expects = pick(1, 2);
  if (chance(0.13)) return { ...step, kind: 'gate', out: {} };
  if (chance(0.2)) step.optional = true;
  if (chance(0.4)) step.retry = { attempts: pick(2, 3), backoff: pick(0, 1), noProgress: pick(1, undefined) };
  if (chance(0.3)) step.writes = pick(['x'], ['y'], ['x', 'y'], ['y/z']);
  if (chance(0.25)) step.checks = [{ id: 'unit', command: ['test'] }];
  if (chance(0.2)) step.effect = 'irreversible';
  return step;
}

function randomInbound({ below, chance, pick }, earlier, step) {
  const sources = new Set(Array.from({ length: pick(0, 1, 1, 1, 1, 2, 2, 3) }, () => earlier.at(-1 - below(3))));
  return [...sources].filter(Boolean).map((source) => {
    const edge = { from: source.id, to: step.id, carries: chance(0.7) ? ['value'] : [] };
    if (source.kind === 'gate')
      return chance(0.2) ? { ...edge, when: { field: 'approved', equals: pick(true, false) } } : edge;
    if (step.kind !== 'gate' && !step.fanOut && !source.fanOut && chance(0.25)) {
      Object.assign(step, {
        in: { ...step.in, items: 'string[]' },
        fanOut: { over: 'items', cap: pick(undefined, 3) },
      });
      return { ...edge, carries: ['items'] };
    }
    if (chance(0.15)) return { ...edge, when: { field: 'route', equals: pick('left', 'right') } };
    return chance(0.1) ? { ...edge, carries: [], order: 'on purpose' } : edge;
  });
}

function canRun(spec) {
  try {
    return [...scheduleObjections(buildGraph(spec))].length === 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function randomSpec(seed) {
  const roll = dice(seed);
  const { below, chance, pick } = roll;
  const spec = { version: 1, name: `random-${seed}`, nodes: [], edges: [] };
  const inOrder = [];
  for (let size = 3 + below(8); size > 0; size--) {
    const step = randomStep(roll, `s${inOrder.length}`);
    spec.edges.push(...randomInbound(roll, inOrder, step));
    inOrder.push(step);
    spec.nodes.splice(below(inOrder.length), 0, step);
  }
  for (let tries = pick(0, 3, 6); tries > 0; tries--) {
    const at = below(inOrder.length);
    const source = inOrder[at];
    const onOutput = source.checks && chance(0.5) ? { check: 'unit' } : { field: 'verdict', equals: 'fail' };
    spec.edges.push({
      from: source.id,
      to: inOrder[Math.max(0, at - pick(0, 1, 1, 2, 2, 3, 4))].id,
      carries: chance(0.5) ? ['value'] : [],
      when: source.kind === 'gate' ? { field: 'approved', equals: false } : onOutput,
      loop: { max: pick(2, 3), noProgress: pick(1, undefined, undefined) },
    });
    if (!canRun(spec)) spec.edges.pop();
  }
  if (chance(0.3)) spec.concurrency = pick(1, 2, 3);
  if (chance(0.15)) spec.budget = { attempts: 1 + below(6) };
  return stored(spec);
}

export function randomWorld(seed) {
  const mortality = dice(`${seed} mortality`).pick(0, 0.05, 0.15, 0.3);
  return {
    spec: randomSpec(seed),
    /** The output follows from all that the step was given, so a wrong input shows in every step below. */
    perform({ node, step, pass, input, item, feedback }, failures, healed) {
      const given = JSON.stringify([seed, node, pass, input, item, feedback?.value]);
      const { below, chance, pick } = dice(given);
      const output = {
        value: sha256(given).slice(0, 6),
        items: Array.from({ length: below(chance(0.1) ? 5 : 4) }, () => pick('p', 'q', 'r')),
        route: pick('left', 'right'),
        verdict: chance(0.4) ? 'fail' : 'pass',
      };
      const luck = dice(`${given} ${failures}`);
      if (!healed && luck.chance(mortality))
        return { outcome: 'failed', failure: { code: 'THREW', error: luck.pick('boom', 'bang') } };
      if (healed || !step.checks || !luck.chance(0.25)) return { outcome: 'accepted', output };
      const failedChecks = [{ id: 'unit', output: luck.pick('1 fails', '2 fail') }];
      return { outcome: 'failed', output, failure: { code: 'CHECK_FAILED', error: 'unit failed', failedChecks } };
    },
    decide: (node, pass) => (dice(`${seed} ${node} ${pass}`).chance(0.2) ? 'reject' : 'approve'),
  };
}
