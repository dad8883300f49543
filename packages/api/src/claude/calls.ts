// What the hook and the transcript reader both make of a session.
import path from 'node:path';
import { valueAt } from '@edgewise/core';
import type { EventBody, Subject, ToolCall } from '@edgewise/trace';
import { redact, redactedStart } from '@edgewise/workers/secrets';
import { textAt } from './rows.js';

/** The step that stands for the conversation itself. */
export const MAIN = 'main';

const LONGEST_TEXT = 1_000;
const ACCESS = new Map<string, ToolCall['access']>([
  ...['Read', 'Grep', 'Glob'].map((tool) => [tool, 'read'] as const),
  ...['Edit', 'MultiEdit', 'Write', 'NotebookEdit'].map((tool) => [tool, 'write'] as const),
]);
const CONNECTION_FAULT =
  /connection (?:was )?(?:closed|refused|reset|lost)|not connected|disconnected|hang.?up|transport closed|ECONN(?:REFUSED|RESET)|EPIPE/i;

export interface Call extends Pick<ToolCall, 'tool' | 'status' | 'durationMs'> {
  input: unknown;
  result?: unknown;
  cwd?: string;
}

export function excerpt(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) as string | undefined);
  return text && redactedStart(text, LONGEST_TEXT);
}

export const runIdOf = (sessionId: string) => `cc-${sessionId.replace(/[^\w-]+/g, '-')}`;

export const sessionName = (cwd = '') => redact(path.basename(cwd)) || 'claude-code-session';

function capabilityOf({ tool, input }: Call): string | undefined {
  const [, server, name] = /^mcp__(.+?)__(.+)$/s.exec(tool) ?? [];
  if (server) return `mcp:${server}/${name}`;
  const skill = tool === 'Skill' && (textAt(input, 'skill') ?? textAt(input, 'name') ?? textAt(input, 'command'));
  if (skill) return `skill:${skill}`;
  const agent = (tool === 'Agent' || tool === 'Task') && textAt(input, 'subagent_type');
  return agent ? `agent:${agent}` : undefined;
}

function located(file: string, cwd: string | undefined): string {
  if (cwd === undefined) return file;
  const absolute = path.resolve(cwd, file);
  const parts = path.relative(cwd, absolute).split(path.sep);
  return parts[0] === '..' ? absolute : parts.join('/') || '.';
}

/** An MCP server can flag a failure inside a result that Claude Code counts as a success. */
export const isFlagged = (result: unknown) =>
  ['error', 'is_error', 'isError'].some((flag) => valueAt(result, flag)) || valueAt(result, 'success') === false;

/** `user` is the step that a capability is charged to. Without one it is charged to the run. */
export function callEvents(call: Call, subject: Subject, user?: Subject): EventBody[] {
  const { tool, status, durationMs, cwd } = call;
  const access = ACCESS.get(tool);
  const file = access && ['file_path', 'notebook_path', 'path'].map((key) => textAt(call.input, key)).find(Boolean);
  const result = excerpt(call.result);
  const called: EventBody = {
    type: 'tool_called',
    ...subject,
    attempt: 1,
    tool: excerpt(tool) ?? '',
    status,
    access,
    paths: file ? [excerpt(located(file, cwd)) ?? ''] : undefined,
    input: excerpt(call.input),
    result,
    durationMs,
  };
  const capability = excerpt(capabilityOf(call));
  if (!capability || status === 'denied') return [called];
  const isLost = capability.startsWith('mcp:') && status === 'failed' && CONNECTION_FAULT.test(result ?? '');
  return [
    isLost
      ? { type: 'capability_lost', capability, reason: result }
      : { type: 'capability_invoked', capability, ...user },
    called,
  ];
}
