import type { EventBody, RunEvent } from '@edgewise/trace';
import { redact } from '@edgewise/workers/secrets';
import { callEvents, excerpt, isFlagged, MAIN, sessionName } from './calls.js';
import { amountAt, listAt, textAt } from './rows.js';

type Payload = Record<string, unknown>;

const STOPPED = 'the session stopped on an error: ';
const OFFERS = { capabilities: '', tools: '', mcp_servers: 'mcp:', skills: 'skill:', agents: 'agent:' };

export function sessionStart(payload: Payload): EventBody {
  const cwd = textAt(payload, 'cwd');
  const args = { sessionId: payload.session_id, cwd, startSource: textAt(payload, 'source') };
  return { type: 'run_started', spec: { name: sessionName(cwd) }, source: 'claude-code-hooks', args };
}

/** Claude Code sends no such lists today, but a wrapper may. */
function offered(payload: Payload): EventBody[] {
  return Object.entries(OFFERS).flatMap(([list, prefix]) =>
    listAt(payload, list).flatMap((item): EventBody[] => {
      const name = (typeof item === 'string' ? item : textAt(item, 'name'))?.replace(/^mcp__(.+?)__/, 'mcp:$1/');
      if (!name || (list === 'tools' && !name.startsWith('mcp:'))) return [];
      return [{ type: 'capability_available', capability: name.startsWith(prefix) ? name : prefix + name }];
    }),
  );
}

function toolEvents(payload: Payload, node: string): EventBody[] {
  const tool = textAt(payload, 'tool_name');
  if (!tool) return [];
  const threw = payload.hook_event_name === 'PostToolUseFailure';
  const result = threw ? payload.error : payload.tool_response;
  const status = threw || isFlagged(result) ? 'failed' : 'succeeded';
  const [cwd, durationMs] = [textAt(payload, 'cwd'), amountAt(payload, 'duration_ms')];
  return callEvents({ tool, status, input: payload.tool_input, result, cwd, durationMs }, { node });
}

const since = ({ ts }: RunEvent, now: number) => Math.max(0, now - Date.parse(ts)) || 0;

function agentEnd(node: string, earlier: RunEvent[], now: number, error?: string): EventBody[] {
  const start = earlier.findLast((event) => event.type.startsWith('node_') && 'node' in event && event.node === node);
  const durationMs = start?.type === 'node_started' ? since(start, now) : undefined;
  if (error !== undefined) return [{ type: 'node_failed', node, error, code: 'API_ERROR', durationMs }];
  return durationMs === undefined ? [] : [{ type: 'node_finished', node, durationMs }];
}

function sessionEnd(earlier: RunEvent[], now: number): EventBody[] {
  const [first, last] = [earlier[0], earlier.at(-1)];
  const error = last?.type === 'node_log' && last.line.startsWith(STOPPED) ? last.line : undefined;
  return first ? [{ type: 'run_finished', ok: error === undefined, durationMs: since(first, now), error }] : [];
}

/** What one hook payload adds to its session's trace. Few of them need the `earlier` events. */
export function hookEvents(payload: Payload, earlier: () => RunEvent[], now: number): EventBody[] {
  const id = textAt(payload, 'agent_id');
  const agent = id && redact(`${textAt(payload, 'agent_type') ?? 'agent'}-${id}`);
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return [sessionStart(payload), ...offered(payload)];
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return toolEvents(payload, agent ?? MAIN);
    case 'SubagentStart':
      return agent ? [{ type: 'node_started', node: agent }] : [];
    case 'SubagentStop':
      return agent ? agentEnd(agent, earlier(), now) : [];
    case 'StopFailure': {
      const error = excerpt(textAt(payload, 'last_assistant_message') ?? payload.error) ?? 'no cause was given';
      return agent ? agentEnd(agent, earlier(), now, error) : [{ type: 'node_log', line: STOPPED + error }];
    }
    case 'SessionEnd':
      return sessionEnd(earlier(), now);
    default:
      return [];
  }
}
