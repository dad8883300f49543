// How each provider's API spells a conversation and a reply. `turnsIn` counts the model's replies so far.
import { randomUUID } from 'node:crypto';

/** What every reply says that it used. `input` leaves out what was cached. */
export const USAGE = { input: 1000, cached: 200, output: 50 };
const ALL_INPUT = USAGE.input + USAGE.cached;

const freshId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const textOf = (turn) => turn.say ?? JSON.stringify(turn.answer);
const json = (value) => ({ type: 'application/json', text: JSON.stringify(value) });
const stream = (...events) => ({
  type: 'text/event-stream',
  text: events
    .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
    .join(''),
});

const messages = {
  name: 'messages',
  route: /\/v1\/messages(\?|$)/,
  turnsIn: (body) => body.messages.filter(({ role }) => role === 'assistant').length,
  reply(turn, { model }) {
    const call =
      (turn.tool && { name: turn.tool, input: turn.input }) ||
      (turn.write && { name: 'Write', input: { file_path: turn.write, content: turn.content } }) ||
      (turn.shell && { name: 'Bash', input: { command: turn.shell } }) ||
      (turn.answer && { name: 'StructuredOutput', input: turn.answer });
    const usage = { input_tokens: USAGE.input, cache_read_input_tokens: USAGE.cached, output_tokens: 1 };
    const [content_block, delta] = call
      ? [
          { type: 'tool_use', id: freshId('toolu'), name: call.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: turn.say },
        ];
    const message = { id: freshId('msg'), type: 'message', role: 'assistant', model, content: [], usage };
    return stream(
      { type: 'message_start', message: { ...message, stop_reason: null } },
      { type: 'content_block_start', index: 0, content_block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      {
        type: 'message_delta',
        delta: { stop_reason: call ? 'tool_use' : 'end_turn' },
        usage: { output_tokens: USAGE.output },
      },
      { type: 'message_stop' },
    );
  },
};

/** OpenAI's strict mode takes an object only if it is closed and requires all its properties. */
function isStrict(schema) {
  if (typeof schema !== 'object' || schema === null) return true;
  const isClosed = () =>
    schema.additionalProperties === false &&
    Object.keys(schema.properties ?? {}).every((name) => schema.required?.includes(name));
  return (schema.type !== 'object' || isClosed()) && Object.values(schema).every(isStrict);
}

function responseItem(turn) {
  const call_id = freshId('call');
  if (turn.search) return { type: 'tool_search_call', call_id, execution: 'client', arguments: { query: turn.search } };
  if (turn.write) {
    const lines = turn.content.trimEnd().replaceAll(/^/gm, '+');
    const input = `*** Begin Patch\n*** Add File: ${turn.write}\n${lines}\n*** End Patch\n`;
    return { type: 'custom_tool_call', call_id, name: 'apply_patch', input };
  }
  const [name, input] = turn.shell ? ['exec_command', { cmd: turn.shell, login: false }] : [turn.tool, turn.input];
  if (name)
    return { type: 'function_call', call_id, namespace: turn.namespace, name, arguments: JSON.stringify(input) };
  const content = [{ type: 'output_text', text: textOf(turn) }];
  return { type: 'message', role: 'assistant', id: freshId('msg'), content };
}

const responses = {
  name: 'responses',
  route: /\/v1\/responses$/,
  accepts: (body) => isStrict(body.text?.format?.schema),
  turnsIn: (body) => body.input.filter(({ type, role }) => role === 'assistant' || type?.endsWith('_call')).length,
  reply(turn) {
    const id = freshId('resp');
    const usage = {
      input_tokens: ALL_INPUT,
      input_tokens_details: { cached_tokens: USAGE.cached },
      output_tokens: USAGE.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: ALL_INPUT + USAGE.output,
    };
    return stream(
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item: responseItem(turn) },
      { type: 'response.completed', response: { id, usage } },
    );
  },
};

const chat = {
  name: 'chat',
  route: /\/v1\/chat\/completions$/,
  accepts: (body) => isStrict(body.response_format?.json_schema?.schema),
  turnsIn: messages.turnsIn,
  reply: (turn, { model }) =>
    json({
      model,
      choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: textOf(turn) } }],
      usage: {
        prompt_tokens: ALL_INPUT,
        prompt_tokens_details: { cached_tokens: USAGE.cached },
        completion_tokens: USAGE.output,
      },
    }),
};

const gemini = {
  name: 'gemini',
  route: /:streamGenerateContent\?/,
  turnsIn: (body) => body.contents.filter(({ role }) => role === 'model').length,
  reply(turn) {
    const functionCall =
      (turn.tool && { name: turn.tool, args: turn.input }) ||
      (turn.write && { name: 'write_file', args: { file_path: turn.write, content: turn.content } }) ||
      (turn.shell && { name: 'run_shell_command', args: { command: turn.shell } });
    const parts = [functionCall ? { functionCall } : { text: textOf(turn) }];
    return stream({
      candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: ALL_INPUT,
        cachedContentTokenCount: USAGE.cached,
        candidatesTokenCount: USAGE.output,
        totalTokenCount: ALL_INPUT + USAGE.output,
      },
    });
  },
};

export const DIALECTS = [messages, responses, chat, gemini];

/** One body that all four kinds of client can read. */
export const errorReply = (code, message) => json({ type: 'error', error: { type: 'api_error', code, message } });
