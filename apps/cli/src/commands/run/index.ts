import type { CommandClass } from 'clipanion';

export const runCommands: CommandClass[] = [];
