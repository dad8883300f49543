import type { CommandClass } from 'clipanion';
import { GraphBuildCommand, GraphQueryCommand, GraphVerifyCommand } from './graph.js';

export const proveCommands: CommandClass[] = [GraphBuildCommand, GraphQueryCommand, GraphVerifyCommand];
