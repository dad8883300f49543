import type { CommandClass } from 'clipanion';
import { ExportSkillsCommand, ListCommand, ShowCommand, ValidateCommand } from './catalogue.js';
import { StepCommand, WorkflowRunCommand } from './run.js';

export const libraryCommands: CommandClass[] = [
  ListCommand,
  ShowCommand,
  ValidateCommand,
  WorkflowRunCommand,
  ExportSkillsCommand,
  StepCommand,
];
