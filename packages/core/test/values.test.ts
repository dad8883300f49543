import { describe, expect, test } from 'vitest';
import { describePredicate, describeValue, didYouMean, holds, sameValue, typeOf, valueAt } from '../src/index.js';

describe('descriptors', () => {
  test.each([
    ['string', { kind: 'string' }],
    [' Markdown ', { kind: 'string' }],
    ['INT', { kind: 'integer' }],
    ['number', { kind: 'number' }],
    ['bool', { kind: 'boolean' }],
    ['json', { kind: 'object' }],
    ['patch', { kind: 'unknown' }],
    ['constructor', { kind: 'unknown' }],
    ['pass | Fail', { kind: 'enum', values: ['pass', 'Fail'] }],
    ['url[]', { kind: 'list', depth: 1, item: { kind: 'string' } }],
    ['int [] []', { kind: 'list', depth: 2, item: { kind: 'integer' } }],
    ['a|b[]', { kind: 'list', depth: 1, item: { kind: 'enum', values: ['a', 'b'] } }],
    ['(a|b)[]', { kind: 'list', depth: 1, item: { kind: 'enum', values: ['a', 'b'] } }],
    [{ type: 'null' }, { kind: 'schema', schema: { type: 'null' } }],
  ])('%j', (descriptor, type) => expect(typeOf(descriptor)).toEqual(type));

  test('a very deep list type needs no recursion', () => {
    expect(typeOf(`int${'[]'.repeat(100_000)}`)).toEqual({ kind: 'list', depth: 100_000, item: { kind: 'integer' } });
  });
});

describe('predicates', () => {
  test.each([
    [{ equals: 'fail' }, ['fail'], ['Fail', null]],
    [{ equals: 1 }, [1], ['1', true]],
    [{ equals: null }, [null], [0, '', false]],
    [{ equals: { a: [1], b: 2 } }, [{ b: 2, a: [1] }], [{ a: [1] }, { a: [1, 1], b: 2 }]],
    [{ notEquals: false }, [0, null], [false]],
    [{ in: ['a', [2]] }, ['a', [2]], ['b', 2]],
    [{ exists: true }, [0, '', false], [null]],
    [{ exists: false }, [null], [0]],
    [{ gt: 0 }, [0.1], [0, '1']],
    [{ gte: 0 }, [0], [-1, null]],
    [{ lt: 0 }, [-1], [0, '-1']],
    [{ lte: 0 }, [0], [1, false]],
    [{ typeIs: 'integer' }, [3], [3.5, '3']],
    [{ typeIs: 'number' }, [3, 3.5], ['3']],
    [{ typeIs: 'object' }, [{}], [[], null]],
    [{ typeIs: 'array' }, [[]], [{}]],
    [{ typeIs: 'null' }, [null], [{}]],
  ])('%j', (check, passing, failing) => {
    const passes = (x) => holds({ field: 'x', ...check }, { x });
    expect([...passing, ...failing].filter(passes)).toEqual(passing);
    expect(holds({ field: 'x', ...check }, {})).toBe(check.exists === false);
  });

  test('with no field, the value itself is tested', () => expect(holds({ gt: 1 }, 2)).toBe(true));

  test.each([
    [{ field: 'verdict', equals: 'fail' }, 'verdict = fail'],
    [{ field: 'n', gte: 0 }, 'n >= 0'],
    [{ field: 'n', in: [1, 'a'] }, 'n in [1,"a"]'],
    [{ field: 'n', exists: false }, 'n is missing'],
    [{ check: 'unit' }, 'check unit failed'],
  ])('%j reads as %s', (predicate, words) => expect(describePredicate(predicate)).toBe(words));
});

describe('values', () => {
  test.each([
    ['a.list.1.b', 2],
    ['a.list.length', 2],
    ['x.y', 'whole key'],
    ['__proto__.own', true],
    ['a.constructor', undefined],
    ['a.__proto__', undefined],
    ['a.none.deeper', undefined],
  ])('the path %s gives %j', (path, value) => {
    const output = '{"a":{"list":[1,{"b":2}]},"x.y":"whole key","x":{"y":1},"__proto__":{"own":true}}';
    expect(valueAt(JSON.parse(output), path)).toBe(value);
  });

  test('a list is not a map', () => expect(sameValue([], {})).toBe(false));

  test('a value is described on one short line', () => {
    expect([[], {}, undefined, null, 1.5, 'a\nb'].map(describeValue)).toEqual([
      'a list',
      'a map',
      'nothing',
      'null',
      '1.5',
      '"a\\nb"',
    ]);
    expect(describeValue('x'.repeat(1000))).toBe(`"${'x'.repeat(60)}…"`);
  });
});

describe('suggestions', () => {
  test.each(['fanout', 'fan_out', 'fanOuts', 'faOut', 'fanUot', 'fanOot'])('%s is one slip from fanOut', (word) => {
    expect(didYouMean(word, ['out', 'fanOut'])).toBe("; did you mean 'fanOut'?");
  });
  test('two slips get no suggestion', () => expect(didYouMean('fnOot', ['fanOut'])).toBe(''));
  test('a slip of case wins over a slip of a letter', () => expect(didYouMean('AB', ['ac', 'ab'])).toContain("'ab'"));
});
