import type { CommandClass } from 'clipanion';
import { McpCommand } from './mcp.js';
import { ServeCommand } from './serve.js';

export const hostCommands: CommandClass[] = [ServeCommand, McpCommand];
