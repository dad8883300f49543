import type { CommandClass } from 'clipanion';
import { NextCommand, SubmitCommand } from './outside.js';
import { ApproveCommand, CancelCommand, ReconcileCommand, RejectCommand } from './requests.js';
import { ResumeCommand, RunCommand } from './run.js';

export const runCommands: CommandClass[] = [
  RunCommand,
  ResumeCommand,
  ApproveCommand,
  RejectCommand,
  ReconcileCommand,
  CancelCommand,
  NextCommand,
  SubmitCommand,
];
