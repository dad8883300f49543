// Turns whatever comes of a call into its reply.
import { redacted } from '@edgewise/api/secrets';
import { InputError } from '@edgewise/core';
import type { RunEvent } from '@edgewise/trace';
import { boundedJson } from './bounded.js';
import type { Answer } from './tool.js';
import { TOOLS, toolsFor } from './tools.js';

export interface Call {
  name: string;
  input: Record<string, unknown>;
}

export interface Reply {
  text: string;
  isError: boolean;
}

export interface Caller {
  signal: AbortSignal;
  onProgress: (message: string) => void;
}

function replyOf(result: object, isError: boolean, nextTools: string[], notices: string[] = []): Reply {
  const notes = { ...(nextTools.length > 0 && { nextTools }), ...(notices.length > 0 && { notices }) };
  return { text: boundedJson(redacted({ ...notes, ...result })), isError };
}

export const refusal = (error: string, nextTools: string[]) => replyOf({ error }, true, nextTools);

const commandsIn = (message: string) =>
  Array.from(message.matchAll(/\bedgewise ([a-z-]+)(?: ([a-z-]+))?/g), ([, ...words]) => words);

const PROGRESS: Partial<Record<RunEvent['type'], string>> = {
  node_started: 'started',
  node_finished: 'finished',
  node_failed: 'failed',
};

function progressOf(events: RunEvent[]): string[] {
  return events.flatMap((event) =>
    PROGRESS[event.type] && 'node' in event ? `${event.node} ${PROGRESS[event.type]}` : [],
  );
}

export async function answer({ name, input }: Call, { signal, onProgress }: Caller): Promise<Reply> {
  const tool = TOOLS.get(name);
  if (!tool) throw new Error(`there is no tool '${name}'`);
  const orElse = (tools: string[]) => (tools.length > 0 ? tools : [tool.otherwise ?? name]);
  const warnings: string[] = [];
  let answered: Answer;
  try {
    answered = await tool.call(input, {
      signal,
      onWarning: (message) => warnings.push(message),
      onEvents(events) {
        const lines = progressOf(events);
        if (lines.length > 0) onProgress(lines.slice(-5).join(', '));
      },
    });
  } catch (error) {
    if (!(error instanceof InputError || (error instanceof Error && error.name === 'JournalError'))) throw error;
    return refusal(error.message, orElse(toolsFor(commandsIn(error.message))));
  }
  const { result, failed = false, next = [] } = answered;
  return replyOf(result, failed, failed ? orElse(toolsFor(next)) : toolsFor(next), warnings);
}
