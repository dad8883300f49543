import { createHash } from 'node:crypto';
import * as conventions from '@opentelemetry/semantic-conventions/incubating';
import { expect, test } from 'vitest';
import { otlpOf } from '../src/index.js';
import { begun, failed, finished, started, timeline } from './helpers.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const spansOf = (events) => otlpOf(events, sha256).scopeSpans[0].spans;
const valuesOf = ({ attributes }) => Object.fromEntries(attributes.map(({ key, value }) => [key, value]));
const usage = { model: 'm', inputTokens: 10, cachedTokens: 5, outputTokens: 2, costUsd: 1 };
const events = timeline(
  [1000, begun(['a', 'b'])],
  [1000, started('a', { attempt: 1 })],
  [1100, failed('a', 100, { code: 'TIMEOUT' })],
  [1200, started('a', { attempt: 2 })],
  [1300, { type: 'tool_called', node: 'a', tool: 'Write', status: 'denied', input: 'private words' }],
  [
    1400,
    finished('a', 200, { usage, output: 'private words', receipt: { body: 'agent', agent: { adapter: 'claude' } } }),
  ],
  [1400, started('b')],
  [1500, { type: 'run_finished', ok: false, durationMs: 500 }],
);

test('a run is a tree of spans, with one for each attempt and tool call', () => {
  const spans = spansOf(events);
  const nameOf = (id) => spans.find(({ spanId }) => spanId === id)?.name;
  expect(spans.map(({ name, parentSpanId, status }) => [name, nameOf(parentSpanId), status.code])).toEqual([
    ['invoke_workflow w', undefined, 2],
    ['a', 'invoke_workflow w', 2],
    ['invoke_agent a', 'invoke_workflow w', undefined],
    ['execute_tool Write', 'invoke_agent a', 2],
    ['b', 'invoke_workflow w', undefined],
  ]);
  expect(spans[2]).toMatchObject({ startTimeUnixNano: '1200000000', endTimeUnixNano: '1400000000' });
  expect(valuesOf(spans[2])).toMatchObject({
    'gen_ai.usage.input_tokens': { intValue: '15' },
    'edgewise.cost_usd': { doubleValue: 1 },
  });
  expect(valuesOf(spans[1])).not.toHaveProperty(['gen_ai.usage.input_tokens']);
  expect(valuesOf(spans[4])['edgewise.unfinished']).toEqual({ boolValue: true });
  expect(JSON.stringify(spans)).not.toContain('private words');
});

test("every name outside our own prefix is in OpenTelemetry's published conventions", () => {
  const named = (prefix) =>
    Object.entries(conventions).flatMap(([name, value]) => (name.startsWith(prefix) ? value : []));
  const attributes = spansOf(events)
    .flatMap((span) => span.attributes)
    .filter(({ key }) => !key.startsWith('edgewise.'));
  expect(attributes.filter(({ key }) => !named('ATTR_').includes(key))).toEqual([]);
  const operations = attributes
    .filter(({ key }) => key === 'gen_ai.operation.name')
    .map(({ value }) => value.stringValue);
  expect(operations).toHaveLength(3);
  expect(named('GEN_AI_OPERATION_NAME_VALUE')).toEqual(expect.arrayContaining(operations));
});

test('ids stay as a run grows, and differ between runs', () => {
  const idsOf = (some) => spansOf(some).map(({ traceId, spanId }) => `${traceId}-${spanId}`);
  expect(idsOf(events).slice(0, 3)).toEqual(idsOf(events.slice(0, 4)));
  expect(idsOf(events)[0]).toMatch(/^[\da-f]{32}-[\da-f]{16}$/);
  expect(new Set([...idsOf(events), ...idsOf(events.map((event) => ({ ...event, runId: 'other' })))]).size).toBe(10);
});
