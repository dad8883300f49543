// The structured fields that the library's agents and its code exchange.
import type { Values } from '../fields.js';

const listOf = <const Properties extends object>(properties: Properties) =>
  ({
    type: 'array',
    items: { type: 'object', properties, required: Object.keys(properties), additionalProperties: false },
  }) as const;

const TEXT = { type: 'string' } as const;

export const FINDINGS = listOf({
  severity: { type: 'string', enum: ['blocking', 'minor'] },
  file: TEXT,
  line: { type: 'integer' },
  problem: TEXT,
});

export const CHECKS = listOf({
  id: TEXT,
  kind: { type: 'string', enum: ['test', 'lint', 'types'] },
  command: { type: 'array', items: TEXT },
});

export const RULES = listOf({ rule: TEXT, evidence: TEXT });

export type ReviewFinding = Values<{ list: typeof FINDINGS }>['list'][number];
export type ProjectCheck = Values<{ list: typeof CHECKS }>['list'][number];

export const PROJECT_FILE = '.edgewise/project.json';

export const MEMORY = {
  notes: { kind: 'log', description: 'Decisions and traps, for later runs' },
  experiments: { kind: 'log', description: 'Each experiment, with its score and its fate' },
  playbook: { kind: 'kv', description: 'Rules for planners and builders, with how often each helped' },
} as const;

/** The steps that are code. `edgewise workflow step NAME` performs one. */
export type CodeStep =
  | 'study'
  | 'evaluate'
  | 'decide'
  | 'detect'
  | 'try'
  | 'record'
  | 'baseline'
  | 'settle'
  | 'insights'
  | 'curate'
  | 'changes'
  | 'ground';
