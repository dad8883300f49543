import type { CommandClass } from 'clipanion';
import { RenderCommand } from './render.js';

export const drawCommands: CommandClass[] = [RenderCommand];
