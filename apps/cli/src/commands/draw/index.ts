import type { CommandClass } from 'clipanion';

export const drawCommands: CommandClass[] = [];
