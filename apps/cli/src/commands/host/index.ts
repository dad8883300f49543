import type { CommandClass } from 'clipanion';
import { ServeCommand } from './serve.js';

export const hostCommands: CommandClass[] = [ServeCommand];
