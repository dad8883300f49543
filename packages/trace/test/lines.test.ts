import { expect, test } from 'vitest';
import { parseTraceLine, parseUsage, traceStats } from '../src/index.js';
import { failed, finished, timeline } from './helpers.js';

const line = (body) => JSON.stringify(timeline([0, body])[0]);

test('a line keeps the fields and types that this version does not know', () => {
  for (const text of [line(finished('a', 1, { extra: [1] })), line({ type: 'constructor' })])
    expect(parseTraceLine(`\uFEFF ${text}\r`)).toEqual(JSON.parse(text));
});

test.for([
  '',
  'null',
  '{"v":1',
  line({ type: 'x', v: 2 }),
  line({ type: 'x', seq: -1 }),
  line(finished('a', '5')),
  line(finished('a', 1, { usage: { costUsd: -1 } })),
  line({ type: 'gate_resolved', node: 'a', decision: 'maybe' }),
])('%j is no event', (text) => expect(parseTraceLine(text)).toBeUndefined());

test('usage has whole tokens, and only its own fields', () => {
  expect(parseUsage({ inputTokens: 2, other: 1 })).toEqual({ inputTokens: 2 });
  expect(parseUsage({ inputTokens: 1.5 })).toBeUndefined();
});

test('statistics count timed failures, but not skipped steps or what a fork inherited', async () => {
  const bodies = [
    finished('__proto__', 1, { usage: { model: 'm', costUsd: 0 } }),
    ...[100, 2, 9].map((ms) => failed('__proto__', ms)),
    failed('skipped', undefined),
    finished('copied', 5, { inherited: true }),
  ];
  const { nodes, models } = await traceStats(timeline(...bodies.map((body) => [0, body])));
  expect(Object.entries(nodes)).toEqual([['__proto__', { count: 4, meanMs: 28, medianMs: 5.5, costUsd: 0 }]]);
  expect(models).toEqual({ m: { count: 1, meanMs: 1, medianMs: 1, costUsd: 0 } });
});
