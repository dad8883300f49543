// Claude Code's records are unversioned, so each field is read on its own, and one of another type is absent.
import { isList, isRecord, valueAt } from '@edgewise/core';

export function textAt(row: unknown, path: string): string | undefined {
  const value = valueAt(row, path);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function amountAt(row: unknown, path: string): number | undefined {
  const value = valueAt(row, path);
  return typeof value === 'number' && value >= 0 && value <= 8e15 ? Math.round(value) : undefined;
}

export function listAt(row: unknown, path: string): unknown[] {
  const value = valueAt(row, path);
  return isList(value) ? value : [];
}

export function rowOf(line: string): Record<string, unknown> | undefined {
  try {
    const row: unknown = JSON.parse(line.trim());
    return isRecord(row) ? row : undefined;
  } catch {
    return undefined;
  }
}

export type ClaudeFile = 'transcript' | 'journal' | 'record';

/** Which of Claude Code's files a line is from, if any. */
export function claudeFileOf(line: string): ClaudeFile | undefined {
  const row = rowOf(line);
  if (textAt(row, 'runId') && isList(row?.workflowProgress)) return 'record';
  if (textAt(row, 'sessionId') && textAt(row, 'type')) return 'transcript';
  return row?.type === 'launched' || (row?.type === 'started' && textAt(row, 'agentId')) ? 'journal' : undefined;
}
