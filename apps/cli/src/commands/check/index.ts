import type { CommandClass } from 'clipanion';
import { CodegenCommand } from './codegen.js';
import { DrillCommand } from './drill.js';
import { IngestCommand } from './ingest.js';
import { LintCommand } from './lint.js';
import { PlanCommand } from './plan.js';
import { RetroCommand } from './retro.js';
import { ValidateCommand } from './validate.js';

export const checkCommands: CommandClass[] = [
  LintCommand,
  DrillCommand,
  PlanCommand,
  ValidateCommand,
  CodegenCommand,
  IngestCommand,
  RetroCommand,
];
