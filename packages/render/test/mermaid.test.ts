import { createRequire } from 'node:module';
import { toMermaid } from '@edgewise/render';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { useChromium } from './chromium.js';
import { AWKWARD, awkwardGraph, chain, FIXTURES, fixture, graphOf, graphs, mark } from './helpers.js';

test('ids that Mermaid can take are kept, and fake edges and findings are marked', () => {
  const graph = graphOf([{ id: 'build' }, { id: 'end' }], [{ from: 'build', to: 'end' }]);
  const findings = [mark('MISSING_INPUT', 'error', ['end'])];
  const text = toMermaid(graph, { findings });
  expect(text).toContain('build -.->|"carries no data"| step_1');
  expect(text).toMatch(/linkStyle 0 stroke:#b81f1f/);
  expect(text).toMatch(/style step_1 stroke:#b81f1f/);
  expect(toMermaid(graph, { findings, plain: true })).not.toMatch(/b81f1f|no data|missing/);
});

test('a loop keeps its arrowhead unless a step can enter it from the side', () => {
  const nodes = [{ id: 'a' }, { id: 'b', out: { ok: 'boolean' } }, { id: 'side' }];
  const edges = [
    { from: 'a', to: 'b' },
    { from: 'b', to: 'a', when: { field: 'ok', equals: false }, loop: { max: 2 } },
  ];
  expect(toMermaid(graphOf(nodes, edges))).toMatch(/ b ==>\|"if ok.*\| a\n/);
  expect(toMermaid(graphOf(nodes, [...edges, { from: 'side', to: 'b' }]))).toMatch(/ a ===\|"loops back up.*\| b\n/);
});

describe('drawn by Mermaid in Chromium', () => {
  const browser = useChromium();
  let count = 0;

  async function draw(text) {
    if (count++ === 0) {
      await browser.page.addScriptTag({ path: createRequire(import.meta.url).resolve('mermaid/dist/mermaid.min.js') });
    }
    return browser.page.evaluate(
      async ([source, id]) => {
        document.body.innerHTML = (await globalThis.mermaid.render(id, source)).svg;
        const all = (selector) => [...document.querySelectorAll(selector)];
        return {
          title: document.querySelector('.flowchartTitleText')?.textContent,
          labels: all('.edgeLabels > .edgeLabel').map(({ textContent }) => textContent),
          edges: all('.flowchart-link').length,
          steps: all('.node,.rough-node').map((node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            return { text: node.textContent, left: x, right: x + width, top: y, bottom: y + height };
          }),
        };
      },
      [text, `drawing${count}`],
    );
  }

  /** Steps that share no height are on different rows. */
  function rowsOf(steps) {
    const floors = [];
    for (const { top, bottom } of steps.toSorted((a, b) => a.top - b.top)) {
      if (!(top < floors.at(-1))) floors.push(bottom);
    }
    return new Map(steps.map(({ text, top }) => [text, floors.findIndex((floor) => top < floor)]));
  }

  async function offTheirRows(original) {
    const nodes = original.spec.nodes.map((step, index) => ({ ...step, label: `[${index}]` }));
    const graph = graphOf(nodes, original.spec.edges);
    const { steps, edges } = await draw(toMermaid(graph));
    const rows = [...rowsOf(steps)];
    expect(edges).toBeGreaterThanOrEqual(graph.links.length);
    const drawn = nodes.map(({ label }) => rows.find(([text]) => text.startsWith(label))?.[1]);
    return graph.vertices.filter(({ rank }, index) => drawn[index] !== rank).map(({ id }) => id);
  }

  test.for(FIXTURES)('%s has every step on its row', async (name) => {
    expect(await offTheirRows(fixture(name))).toEqual([]);
  });

  test('random graphs have every step on its row', async () => {
    for (const graph of fc.sample(graphs(8), { seed: 2, numRuns: 150 })) expect(await offTheirRows(graph)).toEqual([]);
  });

  test('a first step stays on the first row, however late it is needed', async () => {
    const { nodes, edges } = chain(14);
    const graph = graphOf([...nodes, { id: 'late' }], [...edges, { from: 'late', to: 'n13' }]);
    expect(await offTheirRows(graph)).toEqual([]);
  });

  test('awkward ids and labels stay text', async () => {
    const name = '%%{init: {}}%% "a": <b> --- #1 & b';
    const { spec } = awkwardGraph();
    const { title, steps, labels } = await draw(toMermaid(graphOf(spec.nodes, spec.edges, { name })));
    const printable = AWKWARD.filter((text) => !/[\p{Cc}\p{Cs}\p{M}\p{Bidi_Control}]/u.test(text));
    expect(title).toBe(name.replace('<b>', '‹b›'));
    expect(steps).toHaveLength(AWKWARD.length);
    // Mermaid drops the space at which it wraps a line. Text that it read as markup would lose more.
    const unspaced = (text) => text.replaceAll(' ', '');
    const missing = (wanted, drawn) => wanted.filter((text) => !drawn.map(unspaced).includes(unspaced(text)));
    expect(
      missing(
        printable,
        steps.map(({ text }) => text),
      ),
    ).toEqual([]);
    expect(missing(printable.slice(4), labels)).toEqual([]);
  });

  test('a comparison has before on the left of after', async () => {
    const [before, after] = ['old', 'new'].map((label) => {
      const { nodes, edges } = chain(3);
      return graphOf(
        nodes.map((step) => ({ ...step, label })),
        edges,
      );
    });
    const { steps } = await draw(toMermaid(before, { after: { graph: after } }));
    const [old, fresh] = ['old', 'new'].map((label) => steps.filter(({ text }) => text === label));
    expect(Math.max(...old.map(({ right }) => right))).toBeLessThan(Math.min(...fresh.map(({ left }) => left)));
    expect(new Set(fresh.map(({ top }) => Math.round(top / 20))).size).toBe(3);
  });
});
