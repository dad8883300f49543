// What a served directory shows of itself.
import type { Problem, Spec } from '@edgewise/core';
import type { RunStatus } from '@edgewise/trace';
import type { LintReport } from '../check/lint.js';
import type { DrillReport } from '../drill/index.js';

export interface FileEntry {
  /** From the served directory, with `/`. */
  path: string;
  /** Empty if the file cannot be read as it stands. */
  workflows: { name: string; format: LintReport['format']; steps: number }[];
  /** Whether it is a spec, which alone can be saved. */
  writable: boolean;
}

export interface OpenWorkflow extends Omit<LintReport, 'source' | 'spec'> {
  /** The workflow as a spec in YAML, and the same after repair. Findings and notes point into the file, not these. */
  specText: string;
  repairedText: string;
  /** Where each step that is written in this file begins. */
  stepLines: { step: string; line: number }[];
}

export interface OpenFile {
  path: string;
  /** With no BOM, and LF line ends. */
  text: string;
  /** A hash of the bytes on disk. */
  version: string;
  writable: boolean;
  /** Secrets are masked in `text`, so it cannot be saved. */
  redacted: boolean;
  workflows: OpenWorkflow[];
  /** Why it could not be read as a workflow. */
  problems: Problem[];
}

export interface FileDrill {
  reports: Omit<DrillReport, 'source'>[];
  problems: Problem[];
}

export interface ServedRun {
  id: string;
  /** Of its JSONL trace; null if that is gone. */
  bytes: number | null;
  modifiedAt: string;
  /** A `trace` is a plain JSONL file, which can only be watched. */
  source: 'journal' | 'trace';
  name: string;
  status: RunStatus;
  /** Null for a trace with no event yet. */
  startedAt: string | null;
  events: number;
  /** A process is running it now. Unknown for a trace. */
  live: boolean | null;
  /** Its runner died before it ended or parked. */
  interrupted: boolean;
}

export interface RunSpec {
  /** Null for a trace, which does not hold its spec. */
  spec: Spec | null;
  /** The same in YAML. */
  text: string | null;
}

export interface Heat {
  v: 1;
  metric: string;
  unit: string;
  source: string;
  /** A step that was not measured is left out. */
  values: Record<string, number>;
}
