import type { CommandClass } from 'clipanion';

export const checkCommands: CommandClass[] = [];
