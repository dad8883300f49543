import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lint, safeRepair } from '../src/index.js';
import { parseData } from './helpers.js';
import {
  collide,
  delivered,
  fakeEdges,
  lacking,
  nearestAncestor,
  pairs,
  paths,
  safeguard,
  suppliers,
} from './oracle.js';
import { guardedSpecs, plainSpecs, RUNS, routedSpecs } from './random-specs.js';

const anySpecs = fc.oneof(guardedSpecs, routedSpecs);
const samples = (specs) => fc.sample(specs, RUNS);
const forAll = (specs, check) => fc.assert(fc.property(specs, check), RUNS);

function lostOrder(before, after, matters) {
  const [was, is] = [paths(before), paths(after)];
  return pairs(before)
    .filter(([a, b]) => was(a, b) && !is(a, b) && matters(a, b))
    .map(([a, b]) => `${a.id} before ${b.id}`);
}

test('the random specs put each safeguard at risk, so the properties below can fail', () => {
  const atRisk = (kind) =>
    samples(anySpecs).filter((spec) => {
      const fakes = fakeEdges(spec);
      const stripped = { ...spec, edges: spec.edges.filter((edge) => !fakes.includes(edge)) };
      return lostOrder(spec, stripped, (a, b) => safeguard(a, b) === kind).length > 0;
    });
  for (const kind of ['barrier', 'verifier', 'reads']) expect(atRisk(kind).length).toBeGreaterThan(2);
});

describe.each([
  [
    'the repair that is shown',
    (spec) => (({ repaired, repairs }) => ({ graph: repaired, repairs }))(lint(parseData(spec))),
  ],
  ['the repair that is run or saved', (spec) => safeRepair(parseData(spec))],
])('%s', (_, repair) => {
  test('keeps the three safeguards', () => {
    forAll(anySpecs, (spec) => {
      expect(lostOrder(spec, repair(spec).graph.spec, safeguard)).toEqual([]);
    });
  });

  test('settles in one pass, with no fake edge left', () => {
    forAll(anySpecs, (spec) => {
      const repaired = repair(spec).graph.spec;
      expect(fakeEdges(repaired)).toEqual([]);
      expect(repair(repaired).repairs).toEqual([]);
    });
  });

  test('leaves no input missing that has a supplier', () => {
    forAll(fc.oneof(plainSpecs, guardedSpecs), (spec) => {
      const repaired = repair(spec).graph.spec;
      const missed = repaired.nodes.flatMap((step) =>
        lacking(repaired, step).filter((field) =>
          [spec, repaired].some((version, isRepaired) => {
            const own = version.nodes.find(({ id }) => id === step.id);
            return suppliers(version, own, field).some((from) => isRepaired || paths(version)(from, own));
          }),
        ),
      );
      expect(missed).toEqual([]);
    });
  });

  test('keeps every edge that delivers data, or has an order, a condition or a loop', () => {
    forAll(anySpecs, (spec) => {
      const { edges } = repair(spec).graph.spec;
      for (const edge of spec.edges.filter((it) => delivered(spec, it).length > 0 || it.order || it.when)) {
        expect(edges).toContainEqual({ ...edge, carries: expect.arrayContaining(edge.carries ?? []) });
      }
    });
  });

  test('leaves only the waits for data where there is nothing to safeguard', () => {
    forAll(plainSpecs, (spec) => {
      const repaired = repair(spec).graph.spec;
      const ends = ({ from, to }) => `${from}>${to}`;
      const carrying = repaired.edges.filter((edge) => delivered(repaired, edge).length > 0);
      expect(new Set(repaired.edges.map(ends))).toEqual(new Set(carrying.map(ends)));
    });
  });
});

test('the repair that is run or saved keeps colliding writers in their order', () => {
  forAll(anySpecs, (spec) => {
    expect(lostOrder(spec, safeRepair(parseData(spec)).graph.spec, collide)).toEqual([]);
  });
});

test('an input comes from the nearest ancestor that outputs it', () => {
  forAll(plainSpecs, (spec) => {
    const { edges } = safeRepair(parseData(spec)).graph.spec;
    for (const step of spec.nodes) {
      for (const field of lacking(spec, step).filter((name) => nearestAncestor(spec, step, name))) {
        const from = nearestAncestor(spec, step, field).id;
        expect(edges).toContainEqual({ from, to: step.id, carries: expect.arrayContaining([field]) });
      }
    }
  });
});

test('a correct expects stays correct', () => {
  forAll(anySpecs, (spec) => {
    const wrong = (findings) =>
      findings.filter(({ message }) => / expects \d/.test(message)).map(({ nodes }) => nodes[0]);
    const before = wrong(lint(parseData(spec)).findings.filter(({ phase }) => phase === 'raw'));
    expect(before).toEqual(expect.arrayContaining(wrong(safeRepair(parseData(spec)).findings)));
  });
});

test('FAKE_EDGE and HIDDEN_EDGE agree with a comparison of every pair', () => {
  forAll(guardedSpecs, (spec) => {
    const { findings } = lint(parseData(spec));
    const raw = (rule) => findings.filter((finding) => finding.rule === rule && finding.phase === 'raw');
    const named = (rule) => new Set(raw(rule).map(({ nodes }) => nodes.join()));
    expect(named('FAKE_EDGE')).toEqual(new Set(fakeEdges(spec).map(({ from, to }) => `${from},${to}`)));

    fc.pre(!raw('HIDDEN_EDGE').some(({ message }) => message.includes('more steps collide')));
    const leads = paths(spec);
    const rivals = pairs(spec).filter(
      ([a, b]) => spec.nodes.indexOf(a) < spec.nodes.indexOf(b) && collide(a, b) && !leads(a, b) && !leads(b, a),
    );
    expect(named('HIDDEN_EDGE')).toEqual(new Set(rivals.map(([a, b]) => `${a.id},${b.id}`)));
  });
});
