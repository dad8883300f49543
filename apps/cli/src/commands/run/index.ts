import type { CommandClass } from 'clipanion';
import { DemoCommand } from './demo.js';
import { NextCommand, SubmitCommand } from './outside.js';
import { ApproveCommand, CancelCommand, ReconcileCommand, RejectCommand, ResolveCommand } from './requests.js';
import { ResumeCommand, RunCommand } from './run.js';

export const runCommands: CommandClass[] = [
  RunCommand,
  ResumeCommand,
  ApproveCommand,
  RejectCommand,
  ReconcileCommand,
  ResolveCommand,
  CancelCommand,
  NextCommand,
  SubmitCommand,
  DemoCommand,
];
