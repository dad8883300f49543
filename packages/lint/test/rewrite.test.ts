import { parseSpec } from '@edgewise/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Document, stringify, visit } from 'yaml';
import { rewrite, safeRepair } from '../src/index.js';
import { guardedSpecs, plainSpecs, RUNS, routedSpecs } from './random-specs.js';

const rewritten = (text) => rewrite(parseSpec(text, 'spec.yaml'))?.text;

const STEPS = `# Three steps.
name: "demo"   # odd spacing stays
nodes:
  - {id: a,   out: {x: string}}
  - id: b
    in: { x: string }

  - { id: c, in: { x: string } }
`;

describe.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['no final line break', (text) => text.trimEnd()],
])('with %s', (_, saved) => {
  test.each([
    [
      'repoints a flow edge',
      'edges:\n  - { from: a, to: b, carries: [x] }\n  - { from: b, to: c } # typed in order\n',
      'edges:\n  - { from: a, to: b, carries: [x] }\n  - { from: a, to: c, carries: [x] } # typed in order\n',
    ],
    [
      'repoints a block edge',
      'edges:\n- from: a\n  to: b\n  carries:\n  - x\n# why?\n- from: b # here\n  to: c\n',
      'edges:\n- from: a\n  to: b\n  carries:\n  - x\n# why?\n- from: a # here\n  to: c\n  carries: [x]\n',
    ],
    [
      'drops an edge and keeps its comment',
      'edges:\n  - { from: b, to: c } # note\n  - { from: a, to: b, carries: [x] }\n  - { from: a, to: c, carries: [x] }\n',
      'edges:\n  # note\n  - { from: a, to: b, carries: [x] }\n  - { from: a, to: c, carries: [x] }\n',
    ],
    [
      'adds an edge in the style of the last',
      'edges:\n  - from: a\n    to: b\n    carries: [x]\n# end\n',
      'edges:\n  - from: a\n    to: b\n    carries: [x]\n  - from: a\n    to: c\n    carries: [x]\n# end\n',
    ],
    [
      'edits a list on one line',
      'edges: [{ from: a, to: b, carries: [] }]\n',
      'edges: [{ from: a, to: b, carries: [x] }, { from: a, to: c, carries: [x] }]\n',
    ],
    ...['', 'edges:\n', 'edges: []\n', 'edges: ~\n'].map((none) => [
      `adds the first edges to ${JSON.stringify(none)}`,
      none,
      'edges:\n  - { from: a, to: b, carries: [x] }\n  - { from: a, to: c, carries: [x] }\n',
    ]),
  ])('%s', (_, before, after) => {
    expect(rewritten(saved(STEPS + before))).toBe(saved(STEPS + after));
    expect(rewritten(saved(STEPS + after))).toBeUndefined();
  });
});

test('dropping a last line that has no line break leaves the line above whole', () => {
  const kept = `${STEPS}edges:\n  - { from: a, to: b, carries: [x] }\n  - { from: a, to: c, carries: [x] }\n`;
  expect(rewritten(`${kept}  - { from: b, to: c }`)).toBe(kept);
});

test('changes an expects that was correct', () => {
  const spec = (expects, edge) => `name: n
nodes:
  - { id: a, out: { x: string } }
  - { id: b }
  - { id: c, in: { x: string }, expects: ${expects} } # guard
edges:
  - { from: a, to: c, carries: [x] }
${edge}`;
  expect(rewritten(spec(2, '  - { from: b, to: c }\n'))).toBe(spec(1, ''));
});

test.each([
  'end',
  '__proto__',
  'say "hi" <b>',
  'no',
  '1.10',
  'a: b, [c] # d',
  'two\nlines',
  '*x',
  'é ☃',
  'a\u0085\u2028b',
])('writes the id and field %j so that it reads back', (name) => {
  const port = Object.fromEntries([[name, 'string']]);
  const nodes = [
    { id: name, out: port },
    { id: 'reader', in: port },
  ];
  for (const text of [`name: n\nnodes: ${JSON.stringify(nodes)}\n`, JSON.stringify({ name: 'n', nodes })]) {
    expect(parseSpec(rewritten(text)).spec.edges).toEqual([{ from: name, to: 'reader', carries: [name] }]);
  }
});

test.each([
  ['an alias', 'x-edge: &e { from: a, to: b }\nedges:\n  - *e\n', /comes from the alias \*e/],
  [
    'a shared anchor',
    'edges:\n  - { from: a, to: b, carries: &c [] }\n  - { from: b, to: c, carries: *c }\n',
    /anchor &c/,
  ],
  ['a misspelt key', 'edges:\n  - { from: a, to: b, carrys: [x], carrie: [x] }\n', /misspelt 'carrie'/],
])('refuses to edit through %s, and says where', (_, edges, cause) => {
  expect(() => rewritten(STEPS + edges)).toThrow(cause);
  expect(() => rewritten(STEPS + edges)).toThrow(/^spec\.yaml:\d+:\d+: cannot rewrite/);
});

function commented(spec, flowEdges, options) {
  const document = new Document(spec, { aliasDuplicateObjects: false });
  let count = 0;
  for (const edge of document.get('edges').items) {
    edge.flow = flowEdges;
    edge.commentBefore = ` above ${count++}.`;
  }
  visit(document.get('edges'), {
    Pair: (_, { key, value }) => {
      if (key.value === 'from' || value.items?.length > 0) value.comment = ` beside ${count++}.`;
    },
  });
  return document.toString(options);
}

const LAYOUTS = {
  'block YAML': (spec) => commented(spec, false),
  'block YAML with lists not indented': (spec) => commented(spec, false, { indentSeq: false }),
  'flow edges': (spec) => commented(spec, true),
  'flow YAML': (spec) => stringify(spec, { collectionStyle: 'flow' }),
  'JSON on one line': (spec) => JSON.stringify(spec),
  'JSON with tabs and CRLF': (spec) => JSON.stringify(spec, null, '\t').replaceAll('\n', '\r\n'),
};

test.each(Object.keys(LAYOUTS))('any spec in %s gets the safe repair, once, and keeps its comments', (layout) => {
  const comments = (text) => text.match(/# (above|beside) \d+\./g)?.sort();
  const beforeEdges = (text) => text.slice(0, text.indexOf('edges')).replace(/(expects"?: ?)\d+/g, '$1');
  const property = fc.property(fc.oneof(plainSpecs, guardedSpecs, routedSpecs), (spec) => {
    const before = LAYOUTS[layout](spec);
    const after = rewritten(before) ?? before;
    const reread = layout.startsWith('JSON') ? JSON.stringify(JSON.parse(after)) : after;
    expect(parseSpec(reread).spec).toEqual(safeRepair(parseSpec(before)).graph.spec);
    expect(comments(after)).toEqual(comments(before));
    expect(beforeEdges(after)).toBe(beforeEdges(before));
    expect(/(?<!\r)\n/.test(after) && before.includes('\r')).toBe(false);
    expect(rewritten(after)).toBeUndefined();
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 4 });
});
