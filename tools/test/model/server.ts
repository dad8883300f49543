// A scripted model on loopback, for Anthropic Messages, OpenAI Responses and chat completions, and Gemini.
import { once } from 'node:events';
import http from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { DIALECTS, errorReply } from './dialects.js';

export { USAGE } from './dialects.js';

/** Every string in a request, unescaped: all that the model was told. */
const wordsIn = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).map(wordsIn).join('\n') : String(value);

/**
 * Serves until the test ends. `scripts` maps a marker to a list of turns. A request follows the first script whose
 * marker it holds (`''` matches all), at the turn that its conversation has reached; the last turn repeats. A turn is
 *
 * - `{ say }`: text; or `{ answer }`: structured output;
 * - `{ write, content }` or `{ shell }`: a call of the client's own tool for that; or `{ tool, input, namespace? }`: of any;
 * - `{ search }`: Codex's search for MCP tools;
 * - `{ status, message? }`: an HTTP error; or `{ hang: true }`: no reply;
 * - a function, perhaps async, from the request to one of these.
 *
 * `requests` collects each `{ api, marker, turn, headers, body, text }`.
 */
export async function scriptedModel(scripts) {
  const requests = [];

  async function replyTo(incoming) {
    const dialect = DIALECTS.find(({ route }) => route.test(incoming.url));
    if (!dialect) return { status: 404, ...errorReply(404, `no route ${incoming.url}`) };
    const body = JSON.parse(await readText(incoming));
    const text = wordsIn(body);
    const marker = Object.keys(scripts).find((candidate) => text.includes(candidate));
    const request = { api: dialect.name, marker, turn: dialect.turnsIn(body), headers: incoming.headers, body, text };
    requests.push(request);
    if (marker === undefined) throw new Error('the request holds the marker of no script');
    if (dialect.accepts?.(body) === false) throw new Error('the schema is not strict');
    const planned = scripts[marker][request.turn] ?? scripts[marker].at(-1);
    const turn = typeof planned === 'function' ? await planned(request) : planned;
    if (turn.hang) return new Promise(() => {});
    const { status, message = http.STATUS_CODES[status] } = turn;
    return status ? { status, ...errorReply(status, message) } : dialect.reply(turn, body);
  }

  const server = http.createServer((incoming, response) => {
    void replyTo(incoming)
      .catch((error) => ({ status: 400, ...errorReply(400, error.message) }))
      .then(({ status = 200, type, text }) => response.writeHead(status, { 'content-type': type }).end(text));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
