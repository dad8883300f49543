import { expect, test } from 'vitest';
import { asProvenance, blastOf, buildProvenance, filterGraph, graphFiles, pathBetween } from '../src/index.js';

const SIGNED = { ok: true, integrity: 'signed', failures: [] };
const FAILED = { ok: false, integrity: 'failed', failures: ['no trusted key signed its statement'] };

const wrote = (node, path) => [
  { type: 'node_started', node },
  { type: 'node_finished', node, changeset: { commit: path, files: [{ path, change: 'added' }] } },
];

function source(name, bodies, { runId = name, ts = '2026-01-01T00:00:00Z', ...rest } = {}) {
  const events = [{ type: 'run_started', spec: { name: 'w' }, source: 'edgewise' }, ...bodies].map((body, seq) => ({
    v: 1,
    runId,
    seq,
    ts,
    ...body,
  }));
  return { name, sha256: name, origin: 'journal', verify: SIGNED, events, ...rest };
}

const idsOf = ({ nodes }, kind) => nodes.filter((node) => node.kind === kind).map(({ id }) => id);
const edgesTo = ({ edges }, id) => edges.filter(({ dst }) => dst === id).map(({ grade, kind }) => `${grade} ${kind}`);

test('tells verified runs of one id apart, and lets no failed source rename a run', () => {
  const later = { runId: 'r', ts: '2026-02-02T00:00:00Z' };
  expect(idsOf(buildProvenance([source('r', []), source('b', [], later)]), 'run')).toEqual([
    'run:r@2026-01-01T00:00:00Z',
    'run:r@2026-02-02T00:00:00Z',
  ]);
  expect(idsOf(buildProvenance([source('r', []), source('b', [], { ...later, verify: FAILED })]), 'run')).toEqual([
    'run:r',
  ]);
});

test('a later export of a run closes the gap that an earlier one left', () => {
  const early = source('a', wrote('x', 'f'), { runId: 'r' });
  const late = source('b', [...wrote('x', 'f'), { type: 'run_finished', ok: true }], { runId: 'r' });
  expect(idsOf(buildProvenance([early]), 'gap')).toEqual(['gap:r:2:end']);
  expect(idsOf(buildProvenance([early, late]), 'gap')).toEqual([]);
});

test('grades a signed trace below a journal, and takes none of its claims as seen', () => {
  const bodies = [...wrote('x', 'f'), { type: 'host_observed', node: 'x', host: 'h', port: 443, outcome: 'reached' }];
  const seen = (origin) =>
    ['file:f', 'host:h'].flatMap((id) => edgesTo(buildProvenance([source('r', bodies, { origin })]), id));
  expect(seen('journal')).toEqual(['SIGNED wrote', 'OBSERVED reached :443']);
  expect(seen('trace')).toEqual(['INFERRED reported writing', 'INFERRED reported reaching :443']);
});

test('a source with a field of the wrong type is unreadable, and spoils no other', () => {
  const base = source('bad', [...wrote('x', 'f'), { type: 'gate_resolved', node: 'g', decision: 'approve', by: 'b' }]);
  let unreadable = 0;
  for (const [at, event] of base.events.entries()) {
    for (const field of Object.keys(event)) {
      for (const junk of [null, 7, {}, [[]], undefined]) {
        const bad = { ...base, verify: FAILED, events: base.events.with(at, { ...event, [field]: junk }) };
        const graph = asProvenance(
          JSON.parse(graphFiles(buildProvenance([bad, source('r', wrote('x', 'g'))]))['graph.json']),
        );
        expect(edgesTo(graph, 'file:g')).toEqual(['SIGNED wrote']);
        if (graph.sources[1].unreadable === undefined) continue;
        unreadable++;
        expect(idsOf(graph, 'run')).toEqual(['run:r']);
      }
    }
  }
  expect(unreadable).toBeGreaterThan(10);
});

test('joins the longest whole Graphify path, and not for certain where only a failed source names the file', () => {
  const nodes = ['b.py', 'src/b.py', 'lib/src/b.py', 'rc/b.py', 'c.py'].map((path) => ({
    id: path,
    source_file: path,
  }));
  const graph = buildProvenance(
    [source('r', wrote('x', 'app/src/b.py')), source('s', wrote('x', 'c.py'), { verify: FAILED })],
    {
      graphify: { name: 'g.json', sha256: '', data: { nodes } },
    },
  );
  expect(idsOf(graph, 'code').map((id) => [id, ...edgesTo(graph, id)])).toEqual([
    ['code:c.py', 'UNVERIFIED contains'],
    ['code:src/b.py', 'INFERRED contains'],
  ]);
  expect(filterGraph(graph, 'file', 'b.py').code).toEqual(['code:src/b.py']);
});

test('of the shortest ways, takes the one whose weakest grade is the strongest', () => {
  const lines = ['a b SIGNED', 'a c OBSERVED', 'b d UNVERIFIED', 'c d SIGNED', 'd a SIGNED', 'd e SIGNED'];
  const graph = {
    nodes: 'a b c d e z'.split(' ').map((id) => ({ id, kind: 'call', label: id < 'e' ? 'twin' : id })),
    edges: lines
      .map((line) => line.split(' '))
      .map(([src, dst, grade]) => ({ src, dst, grade, kind: 'k', record: {} })),
  };
  expect(blastOf(graph, 'a').reached.map(({ id, grade }) => `${id} ${grade}`)).toEqual([
    'b SIGNED',
    'c OBSERVED',
    'd OBSERVED',
    'e OBSERVED',
  ]);
  expect(pathBetween(graph, 'c', 'b').edges.map(({ src, dst }) => src + dst)).toEqual(['ac', 'ab']);
  expect(pathBetween(graph, 'a', 'z')).toMatchObject({ found: false, edges: [] });
  expect(() => blastOf(graph, 'twin')).toThrow('Name one of them: a, b, c, d');
});

test('a path is as short and as well graded as the best of all ways', () => {
  let seed = 7;
  const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const grades = ['SIGNED', 'OBSERVED', 'INFERRED', 'UNVERIFIED'];
  const nodes = 'abcdefghijkl'.split('').map((id) => ({ id, kind: 'file', label: id }));
  for (let round = 0; round < 300; round++) {
    const edges = Array.from({ length: 16 }, () => ({
      src: nodes[pick(12)].id,
      dst: nodes[pick(12)].id,
      grade: grades[pick(4)],
    }));
    edges.sort((a, b) => a.src.localeCompare(b.src));
    const ways = (at, seen, worst) =>
      at === 'l'
        ? [10 * (seen.length - 1) + worst]
        : edges.flatMap(({ src, dst, grade }) => {
            const next = src === at ? dst : dst === at && src;
            return !next || seen.includes(next)
              ? []
              : ways(next, [...seen, next], Math.max(worst, grades.indexOf(grade)));
          });
    const path = pathBetween({ nodes, edges }, 'a', 'l');
    const cost = 10 * path.edges.length + Math.max(...path.edges.map(({ grade }) => grades.indexOf(grade)));
    expect(path.found ? cost : Infinity).toBe(Math.min(...ways('a', ['a'], 0)));
    const end = path.edges.reduce((at, { src, dst }) => (src === at ? dst : dst === at && src), 'a');
    expect(end).toBe(path.found ? 'l' : 'a');
  }
});

test('answers for the newest runs alone, and counts the rest', () => {
  const graph = buildProvenance([1, 2, 3].map((day) => source(`r${day}`, wrote('x', 'f'), { ts: `2026-01-0${day}` })));
  const [all, newest] = [filterGraph(graph, 'file', 'f'), filterGraph(graph, 'file', 'f', 2)];
  expect([newest.runs, newest.older, all.older]).toEqual([all.runs.slice(0, 2), 1, undefined]);
  expect(newest.runs.map(({ label }) => label)).toEqual(['r3', 'r2']);
});

const host = (node, outcome) => ({ type: 'host_observed', node, host: 'h', port: 443, outcome });

test('takes a directory, a host as it is printed, and the end of a path as a node', () => {
  const bodies = [...wrote('x', 'src/a.ts'), ...wrote('y', 'mysrc/b.ts'), host('y', 'reached')];
  const graph = buildProvenance([source('r', bodies)]);
  expect(filterGraph(graph, 'file', 'src/').matched).toEqual(['file:src/a.ts']);
  expect(filterGraph(graph, 'host', 'H:443').matched).toEqual(['host:h']);
  expect(pathBetween(graph, 'a.ts', 'b.ts')).toMatchObject({ from: 'file:src/a.ts', to: 'file:mysrc/b.ts' });
});

test("the report's one line for a host does not hide that it was also blocked", () => {
  const bodies = [...wrote('x', 'f'), host('x', 'reached'), ...wrote('y', 'f'), host('y', 'blocked')];
  expect(graphFiles(buildProvenance([source('r', bodies)]))['GRAPH_REPORT.md']).toMatch(
    /reached `h`:443.*; attempts that were blocked: 1\n/,
  );
});
