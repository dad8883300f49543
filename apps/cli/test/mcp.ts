import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { BIN } from './cli.js';

/** The official client, connected to `edgewise mcp` in a project. */
export async function connect({ dir, env }, ...flags) {
  const args = [BIN, 'mcp', ...flags];
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd: dir, env, stderr: 'ignore' });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function call(name, input = {}, options = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input }, options);
    return { isError, length: content[0].text.length, ...JSON.parse(content[0].text) };
  }
  return { client, transport, call };
}
