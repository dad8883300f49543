import fc from 'fast-check';
import { fields } from './helpers.js';

export const RUNS = { seed: 20_240_611, numRuns: 400 };

const rarely = (...values) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: fc.constantFrom(...values) });
const names = fc.subarray(['p', 'q', 'r', 's', 't', 'u'], { maxLength: 2 });
const FILES = [['a.md'], ['b.md'], ['a.md', 'c.md']];

const plainStep = { in: names.map(fields), out: names.map(fields) };
const guardedStep = {
  ...plainStep,
  kind: fc.constantFrom('worker', 'worker', 'worker', 'worker', 'worker', 'worker', 'verifier', 'verifier', 'gate'),
  reads: rarely(...FILES),
  writes: fc.oneof(rarely(['api:mail']), fc.constantFrom(undefined, ...FILES)),
  worktree: rarely(true),
  effect: rarely('irreversible', 'idempotent'),
  integrate: rarely(true, false, false),
  expects: rarely(1, 2),
};
const routedStep = {
  ...guardedStep,
  join: rarely('any', 'all', 'settled'),
  optional: rarely(true),
  fanOut: rarely({ over: 'p' }, { over: 'q', cap: 3 }),
};
const when = rarely({ field: 'p', equals: 'yes' }, { field: 'p', equals: 'no' });

/** Mostly a chain, as people type one, with some longer edges. The steps are listed in any order. */
function specs(stepShape, edgeShape, loops = fc.constant(false)) {
  const edge = fc.record({ span: fc.constantFrom(1, 1, 1, 1, 2, 3, 5), carries: names, ...edgeShape });
  const row = fc.record({
    step: fc.record(stepShape),
    inbound: fc.oneof(fc.array(edge, { maxLength: 3 }), fc.array(edge, { minLength: 1, maxLength: 1 })),
    position: fc.nat(20),
  });
  return fc.tuple(fc.array(row, { minLength: 2, maxLength: 10, size: 'max' }), loops).map(([rows, looped]) => {
    const nodes = rows.map(({ step }, index) => ({
      id: `s${index}`,
      ...step,
      ...(step.kind === 'gate' && { integrate: undefined }),
    }));
    const edges = rows.flatMap(({ inbound }, index) =>
      inbound
        .filter(({ span }) => span <= index)
        .map(({ span, ...rest }) => ({ from: `s${index - span}`, to: `s${index}`, ...rest })),
    );
    const last = edges.at(-1);
    if (looped && last) {
      edges.push({ from: last.to, to: last.from, when: { field: 'p', equals: 'again' }, loop: { max: 2 } });
      for (const node of nodes) node.effect = 'idempotent';
    }
    const shuffled = nodes.toSorted((a, b) => rows[nodes.indexOf(a)].position - rows[nodes.indexOf(b)].position);
    return JSON.parse(JSON.stringify({ name: 'random', nodes: shuffled, edges }));
  });
}

/** Nothing but data flow. */
export const plainSpecs = specs(plainStep, {});
/** With gates, verifiers, effects and files. */
export const guardedSpecs = specs(guardedStep, { order: rarely('on purpose') });
/** Also with conditions, joins, fan-outs and a loop. */
export const routedSpecs = specs(routedStep, { order: rarely('on purpose'), when }, fc.boolean());
