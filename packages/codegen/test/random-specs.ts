import { generate } from '../src/index.js';
import { InputError, parseSpec } from '@edgewise/core';

/** Texts that break code which does not escape them, or names which are not kept apart. */
export const AWKWARD = [
  'delete',
  'class',
  'end',
  '__end__',
  'finish',
  'step',
  'args',
  'run_tests',
  'a-b',
  'a_b',
  'A B',
  '7',
  'item',
  'say "hi" <b>',
  "it's",
  'a:b|c',
  '*/ @id x',
  '${6*7}',
  '`ls`',
  'back\\slash',
  'two\nlines',
  '名前',
  'x\u2028y',
  'true',
];

/** A seeded source of choices. */
export function chooser(seed) {
  let state = Buffer.from(String(seed)).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261);
  const below = (limit) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 0x9e3779b9;
    return ((state ^ (state >>> 13)) >>> 0) % limit;
  };
  return {
    below,
    one: (list) => list[below(list.length)],
    sometimes: (odds, value) => (below(odds) === 0 ? value : undefined),
  };
}

const TESTS = [
  { field: 'verdict', equals: 'pass' },
  { field: 'verdict', notEquals: 'pass' },
  { field: 'verdict', in: ['pass', { odd: [null] }] },
  { field: 'score', gte: 1 },
  { field: 'score', gt: -0.5 },
  { field: 'list.1', exists: true },
];

function draw(seed, withProse) {
  const { below, one, sometimes } = chooser(seed);
  const prose = (value) => (withProse ? sometimes(4, value) : undefined);
  const ids = [...new Set(Array.from({ length: 2 + below(6) }, (_, at) => sometimes(2, one(AWKWARD)) ?? `s${at}`))];
  const text = one(['text', ...AWKWARD]);
  const out = { [text]: one(['string', 'url', 'patch']), list: 'string[]', verdict: 'pass|fail', score: 'int' };
  const [nodes, edges] = [[], []];
  const testOn = ({ kind }) => (kind === 'gate' ? { field: 'approved', equals: below(2) === 0 } : one(TESTS));
  for (const id of ids) {
    const node = { id, in: { ...sometimes(4, { topic: 'string' }) } };
    for (const source of nodes.filter(() => below(5) < 2)) {
      const offered = source.kind === 'gate' ? { ...source.in, note: 'string' } : source.out;
      const carries = Object.keys(offered).filter(() => below(3) === 0);
      for (const field of carries) node.in[field] = offered[field];
      const [when, order] = [sometimes(4, testOn(source)), sometimes(6, one(AWKWARD))];
      edges.push({
        from: source.id,
        to: id,
        carries: [...carries, ...(prose(['idle']) ?? [])],
        when,
        order,
        allow: prose({ FAKE_EDGE: one(AWKWARD) }),
      });
    }
    if (edges.at(-1)?.to === id) {
      node.join = sometimes(2, one(['all', 'any', 'majority', 'settled', { atLeast: 1 + below(2) }]));
      node.expects = sometimes(4, 1 + below(4));
    }
    Object.assign(node, { label: prose(one(AWKWARD)), lens: prose(one(AWKWARD)) });
    if (below(8) === 0) nodes.push({ ...node, kind: 'gate' });
    else
      nodes.push({
        ...node,
        out: sometimes(8, {}) ?? out,
        fanOut: sometimes(3, { over: node.in.list ? 'list' : 'copy', cap: 2 + below(2) }),
        optional: sometimes(4, true),
        retry: sometimes(6, { attempts: 2, backoff: prose(0.5), noProgress: prose(1) }),
        accept: sometimes(10, one(TESTS)),
        model: one([undefined, 'cheap', 'strong', ...(withProse ? [null] : [])]),
        ...(withProse && {
          kind: one(['worker', 'verifier', 'reduce']),
          ...prose(
            one([
              { prompt: one(AWKWARD) },
              { command: ['sh', one(AWKWARD)] },
              { op: { name: 'dedupe', literal: [1] } },
            ]),
          ),
          checks: prose([{ id: 'unit', command: ['npm', 'test'], timeout: 5 }]),
          timeout: prose(30),
          worktree: prose(below(2) === 0),
          freshContext: prose(true),
          writes: prose([one(['src/**/*.ts', 'my notes.md', 'api:stripe'])]),
          uses: prose(['mcp:server/tool']),
        }),
      });
  }
  for (const { from, to } of edges.filter(() => below(4) === 0)) {
    const source = nodes.find(({ id }) => id === to);
    const earlier = sometimes(2, edges.find((edge) => edge.to === from && !edge.loop)?.from) ?? from;
    const target = nodes.find(({ id }) => id === earlier);
    if (edges.some((edge) => edge.loop && edge.from === to)) continue;
    const carries = source.out?.verdict ? ['verdict'] : [];
    if (carries.length > 0 && below(2) === 0) target.in.verdict = 'string';
    edges.push({
      from: to,
      to: target.id,
      carries,
      when: testOn(source),
      loop: { max: 2 + below(2), noProgress: sometimes(4, 1) },
    });
  }
  return {
    name: prose(one(AWKWARD)) ?? 'random',
    goal: prose(one(AWKWARD)),
    concurrency: nodes[0].kind === 'gate' ? undefined : sometimes(5, 2),
    nodes,
    edges,
  };
}

/** Valid specs that plain-ts takes. `withProse` adds the keys that a run of scripted functions cannot use. */
export function randomSpecs(count, withProse = false) {
  const workflows = [];
  for (let seed = 0; workflows.length < count; seed++) {
    try {
      const workflow = parseSpec(JSON.stringify(draw(seed, withProse)), `seed-${seed}.json`);
      generate(workflow, 'plain-ts');
      if (workflow.spec.nodes.slice(1).some(({ kind }) => kind !== 'gate')) workflows.push(workflow);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return workflows;
}
