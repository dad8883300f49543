import { expect, test } from 'vitest';
import { completionsAt } from '../src/edit/worker/complete.js';

const labelsAt = (text) => completionsAt(...text.split('|')).map(({ label }) => label);

test.each([
  ['|', 'nodes', 'id'],
  ['name: w\n|\nnodes: []', 'edges', 'name'],
  ['nodes:\n  - id: a\n    |\n    kind: gate', 'label', 'kind'],
  ['nodes:\n  - |', 'id', 'nodes'],
  ['nodes:\n  - { id: a, retry: { | } }', 'attempts', 'label'],
  ['nodes:\n  - { id: a, kind: |', 'verifier', 'label'],
  ['nodes:\n  - id: a\n    join: |', 'majority', 'atLeast'],
  ['nodes:\n  - id: a\n    optional: |', 'true', 'id'],
  ['nodes: [{ id: first }]\nedges:\n  - { from: | }', 'first', 'to'],
  ['{ "nodes": [{ "id": "a", "|" }] }', 'prompt', 'id'],
])('%j offers %s and not %s', (text, offered, withheld) => {
  expect(labelsAt(text)).toContain(offered);
  expect(labelsAt(text)).not.toContain(withheld);
});

test.each(['# a |', 'nodes:\n  - label: some |', 'nodes:\n  - in: { | }', 'constructor:\n  |'])(
  '%j offers nothing',
  (text) => {
    expect(labelsAt(text)).toEqual([]);
  },
);
