import { toSvg } from '@edgewise/render';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useChromium } from './chromium.js';
import { awkwardGraph, contains, FIXTURES, fixture, graphs, mark, overlap, pairs } from './helpers.js';

const browser = useChromium();

async function show(svg) {
  await browser.page.setContent(svg);
  await browser.page.evaluate(() => Promise.all([...document.fonts].map((face) => face.load())));
}

/** Runs in the page. Where Chromium really puts each line, shape and edge. */
function measure() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const ownerOf = (element) => element.closest('[data-node],[data-edge]');
  const owners = all('[data-node],[data-edge]');
  const frontOf = (step) => all('path[fill]', step).at(-1);
  return {
    page: boxOf(document.querySelector('svg')),
    texts: all('text').map((text) => {
      const box = boxOf(text);
      // A text's box has the font's line gap, which holds no ink.
      const spare = Math.max(0, box.height - Number(text.getAttribute('font-size'))) / 2;
      const ink = { x: box.x, y: box.y + spare, width: box.width, height: box.height - 2 * spare };
      const shape = text.closest('[data-node]') && frontOf(ownerOf(text));
      const isInside = (x, y) =>
        shape.isPointInFill(new DOMPoint(x, y).matrixTransform(shape.getScreenCTM().inverse()));
      const fits = !shape || [box.left, box.right].every((x) => isInside(x, ink.y) && isInside(x, ink.y + ink.height));
      return { ...ink, fits, text: text.textContent, owner: owners.indexOf(ownerOf(text)) };
    }),
    steps: all('[data-node]').map((step) => ({
      ...boxOf(frontOf(step)),
      owner: owners.indexOf(step),
      rank: Number(step.dataset.rank),
      stripe: boxOf(step.closest('[data-panel],svg').querySelector(`[data-wave="${+step.dataset.rank + 1}"] rect`)),
    })),
    icons: all('[data-node] path[transform]').map(boxOf),
    dots: all('[data-edge] > g > path:first-child').flatMap((line) => {
      const matrix = line.getScreenCTM();
      return Array.from({ length: line.getTotalLength() / 14 }, (_, index) => {
        const { x, y } = DOMPoint.fromPoint(line.getPointAtLength(index * 14)).matrixTransform(matrix);
        return { x, y, width: 0, height: 0, owner: owners.indexOf(ownerOf(line)) };
      });
    }),
  };
}

async function faultsOf(svg) {
  await show(svg);
  const { page, texts, steps, icons, dots } = await browser.page.evaluate(measure);
  expect(steps.length).toBeGreaterThan(0);
  const faults = (name, found) => found.map(({ text, rank }) => `${name}: ${text ?? rank}`);
  const meets = (others) => (one) => others.some((other) => other.owner !== one.owner && overlap(one, other));
  return [
    faults(
      'overflows its box',
      texts.filter(({ fits }) => !fits),
    ),
    faults(
      'off the page',
      [...texts, ...steps].filter((box) => !contains(page, box)),
    ),
    faults('on a box or an icon', texts.filter(meets([...steps, ...icons]))),
    faults(
      'on other text',
      pairs(texts).flatMap(([a, b]) => (overlap(a, b) ? [a] : [])),
    ),
    faults('crossed by an edge', texts.filter(meets(dots))),
    faults(
      'off its row',
      steps.filter((step) => !contains(step.stripe, step)),
    ),
  ].flat();
}

const drawings = [...FIXTURES.map((name) => [name, fixture(name)]), ['awkward ids', awkwardGraph()]];

test.for(drawings)('nothing overlaps or overflows in %s', async ([, graph]) => {
  const findings = graph.vertices.map(({ id }) => mark('READ_BEFORE_WRITE', 'warn', [id]));
  expect(await faultsOf(toSvg(graph))).toEqual([]);
  expect(await faultsOf(toSvg(graph, { findings, after: { graph }, embedFont: false }))).toEqual([]);
});

test('nothing overlaps or overflows in random graphs', async () => {
  for (const graph of fc.sample(graphs(8), { seed: 3, numRuns: 12 })) expect(await faultsOf(toSvg(graph))).toEqual([]);
});

test('the measuring notices text that has outgrown its place', async () => {
  const faults = await faultsOf(toSvg(fixture('loops')).replace(/textLength="[\d.]+"/g, 'textLength="400"'));
  const names = new Set(faults.map((fault) => fault.split(':')[0]));
  expect([...names]).toEqual(
    expect.arrayContaining(['overflows its box', 'on a box or an icon', 'on other text', 'crossed by an edge']),
  );
});

test('the embedded font loads, and its text needs no stretching to fit', async () => {
  await show(toSvg(fixture('awkward-text')));
  const errors = await browser.page.evaluate(() =>
    [...document.querySelectorAll('text:not(:has(tspan))')].map((text) => {
      const planned = Number(text.getAttribute('textLength'));
      text.removeAttribute('textLength');
      return Math.abs(text.getComputedTextLength() - planned);
    }),
  );
  expect(errors.length).toBeGreaterThan(20);
  expect(Math.max(...errors)).toBeLessThan(1);
});
