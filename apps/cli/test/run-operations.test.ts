import { expect, test } from 'vitest';
import { carry, spec, workflow } from './runs.js';

/** Runs every case as a step of one spec, and returns each one's result or failure. */
function evaluate(ops) {
  const { nodes } = workflow(spec(ops.map((op, index) => ({ id: `s${index}`, op: { output: 'it', ...op } }))))
    .launch()
    .json();
  return Object.values(nodes).map(({ output, reason }) => (output ? output.it : reason));
}

const schema = { type: 'object', properties: { n: { type: 'integer' } } };
const risk = (literal) => ({ name: 'risk_router', medium_at: 3, high_at: 7, literal });
const matches = (predicate, literal) => ({ name: 'typed_predicate', predicate, literal });

test('each operation gives its result', () => {
  const [a1, b1, c0] = [
    { id: 'a', k: 1 },
    { id: 'b', k: 1 },
    { id: 'c', k: 0 },
  ];
  const cases = [
    [
      { name: 'schema_validate', schema, literal: { n: 1 } },
      { valid: true, errors: [] },
    ],
    [
      { name: 'schema_validate', schema, literal: { n: 'x' } },
      { valid: false, errors: [{ path: '/n', message: expect.any(String) }] },
    ],
    [
      { name: 'select', fields: ['a', 'c'], literal: { a: 1, b: 2, c: null } },
      { a: 1, c: null },
    ],
    [{ name: 'select', fields: ['a.b'], literal: { 'a.b': 1 } }, { 'a.b': 1 }],
    [{ name: 'map', fields: { name: 'id' }, literal: [a1, b1] }, [{ name: 'a' }, { name: 'b' }]],
    [{ name: 'dedupe', literal: [a1, 1, '1', { k: 1, id: 'a' }, 1] }, [a1, 1, '1']],
    [{ name: 'dedupe', path: 'x.0', literal: { x: [[2, 2]] } }, [2]],
    [{ name: 'sort', literal: [10, 9, 1] }, [1, 9, 10]],
    [{ name: 'sort', literal: [] }, []],
    [{ name: 'sort', by: 'k', literal: [a1, b1, c0] }, [c0, a1, b1]],
    [{ name: 'sort', by: 'k', direction: 'desc', literal: [c0, a1, b1] }, [a1, b1, c0]],
    [matches({ equals: 1 }, 1), { matched: true }],
    [matches({ equals: 1 }, '1'), { matched: false }],
    [matches({ equals: 1 }, true), { matched: false }],
    [matches({ notEquals: 1 }, '1'), { matched: true }],
    [matches({ in: [1, 'b'] }, 'b'), { matched: true }],
    [matches({ exists: true }, null), { matched: false }],
    [matches({ field: 'k', lt: 1 }, c0), { matched: true }],
    [matches({ typeIs: 'integer' }, 1.5), { matched: false }],
    [risk(2.9), { risk: 'low', score: 2.9 }],
    [risk(3), { risk: 'medium', score: 3 }],
    [risk(7), { risk: 'high', score: 7 }],
    [
      { name: 'verdict_reducer', literal: ['pass', { verdict: 'warn' }, 'pass'] },
      { verdict: 'warn', counts: { pass: 2, warn: 1, fail: 0 } },
    ],
    [
      { name: 'verdict_reducer', field: 'id', severity: ['b', 'a'], literal: [a1, b1] },
      { verdict: 'a', counts: { a: 1, b: 1 } },
    ],
  ];
  expect(evaluate(cases.map(([op]) => op))).toEqual(cases.map(([, result]) => result));
});

test('a missing key or a wrong type fails the step, and is named', () => {
  const cases = [
    [{ name: 'select', fields: ['toString'], literal: {} }, "has no 'toString'"],
    [{ name: 'select', fields: ['0'], literal: ['a'] }, 'must be an object'],
    [{ name: 'map', fields: { a: 'b' }, literal: [{ b: 1 }, {}] }, "item 1 has no 'b'"],
    [{ name: 'dedupe', literal: 'aa' }, 'must be a list'],
    [{ name: 'dedupe', path: 'x', literal: {} }, "has no 'x'"],
    [{ name: 'sort', literal: [1, 'a'] }, 'item 1'],
    [matches({ gt: 1 }, '2'), 'must be a number'],
    [risk('9'), 'must be a number'],
    [{ name: 'verdict_reducer', literal: [] }, 'no verdicts'],
    [{ name: 'verdict_reducer', literal: ['PASS'] }, 'not one of pass, warn, fail'],
  ];
  expect(evaluate(cases.map(([op]) => op))).toEqual(cases.map(([, cause]) => expect.stringContaining(cause)));
});

test('stable_union unites named inputs, and the lists that several steps supply', () => {
  const giving = (id, field, list) => ({
    id,
    command: ['echo', JSON.stringify({ [field]: list })],
    out: { [field]: 'int[]' },
  });
  const union = { name: 'stable_union', inputs: ['y', 'x'] };
  const w = workflow(
    spec(
      [
        giving('a', 'x', [3, 1]),
        giving('b', 'x', [1, 2]),
        giving('c', 'y', [2, 4]),
        { id: 'all', op: union, in: { x: 'int[]', y: 'int[]' }, out: { list: 'int[]' }, join: 'all' },
      ],
      [carry('a', 'all', 'x'), carry('b', 'all', 'x'), carry('c', 'all', 'y')],
    ),
  );
  expect(w.launch().json().nodes.all.output).toEqual({ list: [2, 4, 3, 1] });
});
