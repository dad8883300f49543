import { describe, expect, test } from 'vitest';
import { scriptedModel, USAGE } from '../../../tools/test/model/server.js';
import { committed } from './repository.js';
import { spec } from './runs.js';

async function asking(turn, step = {}, route = '/v1') {
  const model = await scriptedModel({ TASK: [turn] });
  const p = committed(spec([{ id: 'ask', profile: 'local', prompt: 'TASK', out: { answer: 'string' }, ...step }]));
  p.env.LOCAL_KEY = 'dummy';
  p.configure({
    profiles: { local: { adapter: 'openai', url: model.url + route, model: 'small', keyEnv: 'LOCAL_KEY' } },
    agents: { backoff: [] },
  });
  return { ...p, model, result: (await p.go()).json() };
}

describe('an OpenAI-compatible endpoint', () => {
  test('is sent its key and a strict schema, and its answer comes back in the declared shape', async () => {
    const note = {
      type: 'object',
      properties: { text: { type: 'string' }, line: { type: 'integer' } },
      required: ['text'],
    };
    const answer = { note: { text: 'hi', line: null }, free: '{"any":1}' };
    const p = await asking({ answer }, { out: { note, free: 'object' } });
    expect(p.result.nodes.ask.output).toEqual({ note: { text: 'hi' }, free: { any: 1 } });
    expect(p.model.requests).toMatchObject([
      {
        headers: { authorization: 'Bearer dummy' },
        body: { model: 'small', response_format: { type: 'json_schema' } },
      },
    ]);
    expect(p.eventsOf('node_finished')[0].usage).toEqual({
      model: 'small',
      inputTokens: USAGE.input,
      cachedTokens: USAGE.cached,
      outputTokens: USAGE.output,
    });
  });

  test('may put its answer in a fence', async () => {
    const { result } = await asking({ say: 'Here:\n```json\n{"answer":"yes"}\n```' });
    expect(result.nodes.ask.output).toEqual({ answer: 'yes' });
  });

  test.each([
    [{ say: 'Yes.' }, 'BAD_OUTPUT', 'must answer in JSON'],
    [{ answer: { answer: 1 } }, 'BAD_OUTPUT', 'answer'],
    [{ status: 401 }, 'AUTH_FAILED', 'Set LOCAL_KEY'],
    [{ status: 500, message: 'out of memory' }, 'API_ERROR', '(HTTP 500): out of memory'],
    [{ hang: true }, 'TIMEOUT', 'timed out after 0.2 s', { timeout: 0.2 }],
    [{ say: '' }, 'API_ERROR', 'HTTP 404', {}, '/wrong'],
  ])('%j fails with %s', async (turn, code, cause, step = {}, route = '/v1') => {
    const { result } = await asking(turn, step, route);
    expect(result.nodes.ask).toMatchObject({ status: 'failed', code, reason: expect.stringContaining(cause) });
  });

  test('parks the run on a rate limit', async () => {
    const { result } = await asking({ status: 429 });
    expect(result).toMatchObject({ status: 'waiting', blockers: [{ kind: 'limit', node: 'ask' }] });
  });
});
