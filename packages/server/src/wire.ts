// The JSON of each route in docs/server.md. Types only, so a browser's code may import them.
import type { LogEvent } from '@edgewise/api/inspect';
import type { FileEntry, ServedRun } from '@edgewise/api/serve';

export type { GraphAnswer } from '@edgewise/api/graph';
export type { LogEvent, RunDiff } from '@edgewise/api/inspect';
export type { GateReport, RunReport, StepReport } from '@edgewise/api/run';
export type { FileDrill, FileEntry, Heat, OpenFile, OpenWorkflow, RunSpec, ServedRun } from '@edgewise/api/serve';

export interface Refusal {
  error: string;
}

export interface Info {
  dir: string;
  /** The person whom an answer names. */
  by: string;
}

export interface FileList {
  files: FileEntry[];
}

export interface SaveRequest {
  text: string;
  /** The version that was opened. */
  version: string;
}

export interface Saved {
  path: string;
  version: string;
}

export interface RunList {
  dir: string;
  runs: ServedRun[];
}

export interface RunLogs {
  logs: LogEvent[];
  /** How many earlier entries were left out. */
  omitted: number;
}

export interface GateRequest {
  decision: 'approve' | 'reject';
  note?: string;
  /** The gate's digest as it was shown. */
  digest?: string;
}

export interface GateAnswered {
  run: string;
  node: string;
  decision: GateRequest['decision'];
}

export interface Resumed {
  run: string;
}
