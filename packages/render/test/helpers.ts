import fs from 'node:fs';
import path from 'node:path';
import { InputError, parseSpec } from '@edgewise/core';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';

export const KINDS = ['goal', 'split', 'worker', 'verifier', 'reduce', 'synthesize', 'gate'];
export const FIXTURES = ['fix-and-ship', 'loops', 'awkward-text'];

export const AWKWARD = [
  ['end', '__proto__', 'constructor', 'say "hi" <b>', 'a->b', 'a b', 'a_b', 'step_1', 'o', 'x', 'graph', 'class'],
  ['click', 'style', 'default', 'root', 'direction TB', 'my_direction', 'before', 'worker', '%%{init: {}}%%', '1'],
  ['`code`', '**bold**', '1. item', '- item', '$$x$$', 'fa:fa-user', '&amp;', '#35;', ']]>', 'a\\nb', 'www.a.example'],
  ['W'.repeat(90), 'word '.repeat(60).trim(), '変更内容をレビューして、結果を日本語でまとめる', 'Проверка', 'مراجعة'],
  ['🚀 👩‍👩‍👧', 'nul\0 bell\x07 esc\x1b[31m', 'two\nlines', '\u202eflip', `e${'\u0301'.repeat(30)}`, 'half \ud83d'],
].flat();

export const graphOf = (nodes, edges = [], top = {}) =>
  parseSpec(JSON.stringify({ name: 'test', ...top, nodes, edges })).graph;

export const fixture = (name) =>
  parseSpec(fs.readFileSync(path.join(import.meta.dirname, `fixtures/${name}.yaml`), 'utf8')).graph;

/** Every awkward text as an id and a label, and on an edge. */
export const awkwardGraph = () =>
  graphOf(
    AWKWARD.map((id, index) => ({ id, kind: KINDS[index % KINDS.length] })),
    AWKWARD.slice(4).map((to, index) => ({ from: AWKWARD[index], to, order: to })),
  );

export function chain(length, edge = {}) {
  const nodes = Array.from({ length }, (_, index) => ({ id: `n${index}` }));
  return { nodes, edges: nodes.slice(1).map(({ id }, index) => ({ from: `n${index}`, to: id, ...edge })) };
}

export const mark = (rule, severity, nodes, edge?) => ({ rule, severity, message: `about ${rule}`, nodes, edge });

const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary, weight: 1 });
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.lorem({ maxCount: 8 }));
const FIELDS = { a: 'string', summary: 'string', a_rather_long_name_for_one_field: 'string' };

const step = fc.record({
  label: text,
  kind: fc.constantFrom(...KINDS),
  model: sometimes(fc.constantFrom('cheap', null)),
  fanOut: sometimes(fc.constant({ over: 'a', cap: 4 })),
});
const edge = fc.record({
  ends: fc.tuple(fc.nat(99), fc.nat(99)),
  carries: fc.subarray(Object.keys(FIELDS)),
  order: sometimes(text),
  when: sometimes(fc.record({ field: fc.constant('a'), equals: text })),
});

/** Graphs of every shape: all kinds, fan-outs, long edges, loops and awkward text, in no topological order. */
export const graphs = (most) =>
  fc
    .tuple(
      fc.array(step, { minLength: 1, maxLength: most, size: 'max' }),
      fc.array(edge, { maxLength: 2 * most, size: 'max' }),
      fc.array(fc.tuple(fc.nat(99), fc.nat(3)), { maxLength: 5 }),
    )
    .map(([steps, drafts, loops]) => {
      const nodes = steps.map((each, index) => ({ ...each, id: `n${index}`, in: FIELDS, out: FIELDS }));
      nodes.sort((a, b) => a.label.length - b.label.length);
      const edges = drafts.flatMap(({ ends, ...rest }) => {
        const [from, to] = ends.map((end) => end % steps.length).sort((a, b) => a - b);
        return from === to ? [] : [{ ...rest, from: `n${from}`, to: `n${to}` }];
      });
      let graph = graphOf(nodes, edges);
      for (const [index, [pick, length]] of loops.entries()) {
        const from = graph.vertices[pick % steps.length];
        let to = from;
        for (let back = 0; back < length; back++) to = to.inbound[0]?.from ?? to;
        const loop = { from: from.id, to: to.id, when: { field: 'a', equals: index }, loop: { max: 2 } };
        try {
          graph = graphOf(nodes, [...edges, loop]);
          edges.push(loop);
        } catch (error) {
          // Loops that partly overlap are no valid spec.
          if (!(error instanceof InputError)) throw error;
        }
      }
      return graph;
    });

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (outer, inner) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export const pairs = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

/** Every element, in document order, each with all the text inside it. Throws unless the XML is well formed. */
export function elementsOf(svg) {
  const [all, open] = [[], []];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    open.push({ name, ...attributes, text: '' });
    all.push(open.at(-1));
  });
  parser.on('text', (text) => {
    for (const element of open) element.text += text;
  });
  parser.on('closetag', () => open.pop());
  parser.write(svg).close();
  return all;
}
