import { InputError } from '@edgewise/core';
import { DRAWING_LIMITS, layOut, toExcalidraw, toMermaid, toSvg } from '@edgewise/render';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chain, contains, graphOf, graphs, overlap, pairs } from './helpers.js';

const forAll = (check) =>
  fc.assert(
    fc.property(graphs(16), (graph) => check(layOut(graph), graph)),
    { seed: 7, numRuns: 150 },
  );

const labelsOf = ({ edges }) => edges.flatMap(({ label }) => label ?? []);

/** A curve stays inside the rectangle between its two points. */
const stretchesOf = ({ points }) =>
  points.slice(1).map((to, index) => {
    const from = points[index];
    const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
  });

describe('in any graph', () => {
  test('the drawn rows are the ranks', () => {
    forAll(({ steps, rows }, { vertices }) => {
      const middles = steps.map(({ y, height }) => y + height / 2);
      const drawn = [...new Set(middles)].sort((a, b) => a - b);
      expect(middles.map((middle) => drawn.indexOf(middle))).toEqual(vertices.map(({ rank }) => rank));
      expect(rows.map(({ y, height }) => y + height / 2)).toEqual(drawn);
    });
  });

  test('no two boxes or labels overlap, and all are on the page', () => {
    forAll((layout) => {
      const boxes = [...layout.steps, ...labelsOf(layout)];
      const page = { x: -0.01, y: -0.01, width: layout.width + 0.02, height: layout.height + 0.02 };
      expect(pairs(boxes).filter(([a, b]) => overlap(a, b))).toHaveLength(0);
      expect(boxes.filter((box) => !contains(page, box))).toHaveLength(0);
      expect(layout.steps.filter((step) => !contains(step, step.text))).toHaveLength(0);
    });
  });

  test('an edge joins its own steps, and runs through no other step or label', () => {
    const around = ({ x, y, width, height }) => ({ x: x - 14, y: y - 14, width: width + 28, height: height + 28 });
    forAll((layout) => {
      for (const edge of layout.edges) {
        const [from, to] = [layout.steps[edge.link.from.index], layout.steps[edge.link.to.index]];
        expect(contains(around(from), { ...edge.points[0], width: 0, height: 0 })).toBe(true);
        expect(contains(around(to), { ...edge.points.at(-1), width: 0, height: 0 })).toBe(true);
        const others = [...layout.steps, ...labelsOf(layout)].filter((box) => ![from, to, edge.label].includes(box));
        expect(stretchesOf(edge).filter((stretch) => others.some((box) => overlap(box, stretch)))).toHaveLength(0);
      }
    });
  });
});

describe('a row', () => {
  const leftToRight = (graph, rank) =>
    layOut(graph)
      .steps.filter(({ vertex }) => vertex.rank === rank)
      .sort((a, b) => a.x - b.x)
      .map(({ vertex }) => vertex.id);
  const edge = ([from, to]) => ({ from, to });
  const nodes = ['a', 'b', 'c', 'd'].map((id) => ({ id }));

  test("keeps the spec's order", () => {
    expect(leftToRight(graphOf(nodes, ['ad', 'ac', 'ab'].map(edge)), 1)).toEqual(['b', 'c', 'd']);
  });

  test('gives up that order to undo a crossing', () => {
    expect(leftToRight(graphOf(nodes, ['ad', 'bc'].map(edge)), 1)).toEqual(['d', 'c']);
  });
});

describe('limits', () => {
  const { steps, edges: mostEdges } = DRAWING_LIMITS;

  test('the longest chain is drawn', () => {
    const { nodes, edges } = chain(steps);
    expect(toSvg(graphOf(nodes, edges)).match(/data-wave=/g)).toHaveLength(steps);
  });

  test('the widest fan is drawn', () => {
    const { nodes } = chain(steps);
    const edges = nodes.slice(2).flatMap(({ id }) => [
      { from: 'n0', to: id },
      { from: id, to: 'n1' },
    ]);
    expect(toSvg(graphOf(nodes, edges)).match(/data-edge=/g)).toHaveLength(edges.length);
  });

  const short = chain(200);
  const dense = chain(120).nodes;
  test.for([
    ['steps', chain(steps + 1), `at most ${steps} steps, and this has ${steps + 1}`],
    [
      'edges',
      {
        nodes: dense,
        edges: dense.slice(60).flatMap((a) => dense.slice(0, 60).map((b) => ({ from: a.id, to: b.id }))),
      },
      `at most ${mostEdges} edges, and this has 3600`,
    ],
    [
      'long edges',
      { ...short, edges: [...short.edges, ...short.nodes.slice(2).map(({ id }) => ({ from: 'n0', to: id }))] },
      'waves spanned by all its edges together',
    ],
  ])('too many %s are refused by name, on either side of a comparison', ([, { nodes, edges }, message]) => {
    const graph = graphOf(nodes, edges);
    const small = graphOf([{ id: 'a' }]);
    for (const draw of [layOut, toSvg, toExcalidraw, () => toSvg(small, { after: { graph } })]) {
      expect(() => draw(graph)).toThrow(InputError);
      expect(() => draw(graph)).toThrow(message);
    }
    expect(toMermaid(graph)).toContain('flowchart TD');
  });
});
