import { toExcalidraw, toMermaid, toSvg } from '@edgewise/render';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWKWARD, awkwardGraph, elementsOf, fixture, graphOf, graphs, KINDS, mark } from './helpers.js';

const having = (attribute, svg) => elementsOf(svg).filter((element) => attribute in element);
const visibleText = (svg) => elementsOf(svg).flatMap(({ name, text }) => (name === 'text' ? [text] : []));
/** The group with this attribute and its first paths. */
const pathsAfter = (svg, attribute, value) => {
  const all = elementsOf(svg);
  return all.slice(all.findIndex((element) => element[attribute] === value)).filter(({ name }) => name === 'path');
};

const fake = graphOf(
  [{ id: 'a', out: { x: 'string', y: 'string' } }, { id: 'b', in: { x: 'string', y: 'string' } }, { id: 'c' }],
  [
    { from: 'a', to: 'b', carries: ['x', 'y'] },
    { from: 'b', to: 'c' },
  ],
);

test('any graph gives well-formed XML with each step on its rank, and the same bytes again', () => {
  const property = fc.property(graphs(8), (graph) => {
    const drawn = having('data-node', toSvg(graph)).map((step) => [
      step['data-node'],
      step['data-kind'],
      +step['data-rank'],
    ]);
    expect(drawn).toEqual(graph.vertices.map(({ id, step, rank }) => [id, step.kind, rank]));
    expect(toSvg(graph, { embedFont: false })).not.toMatch(/NaN|Infinity|undefined/);
    for (const draw of [toSvg, toMermaid, toExcalidraw]) expect(draw(graph) === draw(graph)).toBe(true);
  });
  fc.assert(property, { seed: 11, numRuns: 30 });
});

test('an edge says what it carries, and whether it is fake', () => {
  const svg = toSvg(fake);
  expect(having('data-edge', svg).map((edge) => [edge['data-edge'], edge['data-carries'], edge['data-fake']])).toEqual([
    ['a->b', 'x,y', undefined],
    ['b->c', '', 'true'],
  ]);
  expect(visibleText(svg)).toEqual(
    expect.arrayContaining(['x, y', 'carries no data', '3 steps in 3 waves, 1 fake edge']),
  );
});

test('a fake edge that the spec allows is drawn as a wait', () => {
  const graph = graphOf([{ id: 'a' }, { id: 'b' }], [{ from: 'a', to: 'b', allow: { FAKE_EDGE: 'rate limit' } }]);
  expect(having('data-style', toSvg(graph))[0]['data-style']).toBe('order');
});

test('edges are told apart without colour', () => {
  const looks = [fixture('fix-and-ship'), fake].flatMap((graph) => {
    const svg = toSvg(graph);
    return having('data-edge', svg).map((edge) => {
      const [line, , third] = pathsAfter(svg, 'data-edge', edge['data-edge']);
      return [edge['data-style'], [line['stroke-dasharray'], edge['data-style'] === 'when' && third.fill].join()];
    });
  });
  expect(new Set(new Map(looks).keys())).toEqual(new Set(['data', 'fake', 'loop', 'order', 'when']));
  expect(new Set(new Map(looks).values()).size).toBe(5);
});

test('each kind has its own shape, fill and icon', () => {
  const looks = KINDS.map((kind) => pathsAfter(toSvg(graphOf([{ id: 'a', kind }])), 'data-node', 'a'));
  for (const part of [([shape]) => shape.d, ([shape]) => shape.fill, ([, , icon]) => icon.d]) {
    expect(new Set(looks.map(part)).size).toBe(KINDS.length);
  }
});

test('a fan-out is a stack', () => {
  const sheets = (fanOut) =>
    pathsAfter(toSvg(graphOf([{ id: 'a', fanOut }]), { header: false }), 'data-node', 'a').filter(({ fill }) => fill);
  expect([sheets(undefined).length, sheets({ over: 'files' }).length]).toEqual([1, 3]);
});

test('findings are marked on their steps or their edge, unless the drawing is plain', () => {
  const findings = [
    mark('HIDDEN_EDGE', 'warn', ['a', 'c']),
    mark('MISSING_INPUT', 'error', ['c']),
    mark('TYPE_MISMATCH', 'warn', ['a', 'b'], { from: 'a', to: 'b' }),
  ];
  const svg = toSvg(fake, { findings });
  expect(having('data-findings', svg).map((at) => [at['data-node'] ?? at['data-edge'], at['data-findings']])).toEqual([
    ['a->b', 'TYPE_MISMATCH'],
    ['a', 'HIDDEN_EDGE'],
    ['c', 'HIDDEN_EDGE MISSING_INPUT'],
  ]);
  expect(visibleText(svg)).toEqual(
    expect.arrayContaining(['! missing input', '! hidden edge with c', '! hidden edge with a']),
  );
  expect(svg).toContain('MISSING_INPUT: about MISSING_INPUT');
  expect(toSvg(fake, { findings, plain: true })).not.toMatch(/data-findings|data-fake|fake edge|no data|missing input/);
});

test('awkward ids and labels stay text', () => {
  const svg = toSvg(awkwardGraph());
  const namesIn = (markup) => new Set(elementsOf(markup).map(({ name }) => name));
  expect(namesIn(svg)).toEqual(new Set([...namesIn(toSvg(fake)), 'tspan']));
  expect(svg).not.toMatch(/[^\P{Cc}\n]|[\p{Cs}\p{Bidi_Control}]/u);
  const ids = having('data-node', svg).map((step) => step['data-node']);
  expect(AWKWARD.filter((id) => !ids.includes(id))).toEqual(['nul\0 bell\x07 esc\x1b[31m', 'half \ud83d']);
  expect(ids).toContain('half \\ud83d');
  expect(visibleText(svg)).toEqual(expect.arrayContaining(['say "hi" <b>', '__proto__', '&amp;', 'two lines']));
});

test('a label too long for its box is cut, and is whole in the tooltip', () => {
  const label = 'word '.repeat(60).trim();
  const svg = toSvg(graphOf([{ id: 'a', label }]), { header: false });
  expect(visibleText(svg).at(-1)).toMatch(/word…$/);
  expect(having('data-node', svg)[0].text).toContain(label);
});

test('the font comes with its licence, and only the scripts in use are embedded', () => {
  const faces = (label) => toSvg(graphOf([{ id: 'a', label }])).match(/@font-face/g).length;
  expect([faces('review'), faces('Проверка')]).toEqual([1, 2]);
  expect(toSvg(fake)).toContain('SIL Open Font License');
});

test.for([
  ['embedFont', /base64|Open Font License/],
  ['grain', /feTurbulence/],
  ['header', /data-legend|>test<\/text>/],
])('%s can be turned off', ([option, sign]) => {
  expect(toSvg(fake)).toMatch(sign);
  expect(toSvg(fake, { [option]: false })).not.toMatch(sign);
});

test('the manual shows what is drawn; update it with vitest --update', async () => {
  await expect(toSvg(fixture('fix-and-ship'))).toMatchFileSnapshot('../../../docs/images/fix-and-ship.svg');
});
