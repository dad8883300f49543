import { toExcalidraw } from '@edgewise/render';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWKWARD, awkwardGraph, contains, fixture, graphs, overlap, pairs } from './helpers.js';

const sceneOf = (graph, options?) => JSON.parse(toExcalidraw(graph, options)).elements;
const stepsIn = (elements) => elements.filter(({ customData }) => customData);

test('every arrow and label is bound, from both sides', () => {
  const property = fc.property(graphs(10), (graph) => {
    const elements = sceneOf(graph);
    const byId = new Map(elements.map((element) => [element.id, element]));
    expect(byId.size).toBe(elements.length);

    const ends = elements
      .filter(({ type }) => type === 'arrow')
      .map(({ id, startBinding, endBinding }) =>
        [startBinding, endBinding].map(({ elementId }) => {
          expect(byId.get(elementId).boundElements).toContainEqual({ id, type: 'arrow' });
          return byId.get(elementId).customData.node;
        }),
      );
    expect(ends).toEqual(graph.links.map(({ from, to }) => [from.id, to.id]));

    for (const { id, containerId } of elements.filter((element) => element.containerId)) {
      expect(byId.get(containerId).boundElements).toContainEqual({ id, type: 'text' });
    }
    expect(stepsIn(elements).filter((box) => !contains(box, byId.get(`${box.id}-text`)))).toHaveLength(0);
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

test("a label is on its arrow's middle point, where Excalidraw will put it", () => {
  const elements = sceneOf(fixture('loops'));
  const labels = elements.filter(({ containerId }) => containerId?.startsWith('edge'));
  expect(labels).toHaveLength(11);
  for (const label of labels) {
    const { x, y, points } = elements.find(({ id }) => id === label.containerId);
    const [dx, dy] = points[(points.length - 1) / 2];
    expect(x + dx).toBeCloseTo(label.x + label.width / 2, 1);
    expect(y + dy).toBeCloseTo(label.y + label.height / 2, 1);
  }
});

test('a comparison has two sets of steps, apart', () => {
  const graph = fixture('loops');
  const elements = sceneOf(graph, { after: { graph } });
  expect(new Set(elements.map(({ id }) => id)).size).toBe(elements.length);
  expect(stepsIn(elements)).toHaveLength(12);
  expect(pairs(stepsIn(elements)).filter(([a, b]) => overlap(a, b))).toHaveLength(0);
});

test('awkward ids read back as they were, and do nothing to a terminal', () => {
  expect(stepsIn(sceneOf(awkwardGraph())).map(({ customData }) => customData.node)).toEqual(AWKWARD);
  expect(toExcalidraw(awkwardGraph())).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
});
