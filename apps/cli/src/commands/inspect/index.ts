import type { CommandClass } from 'clipanion';
import { ForkCommand, HandoffCommand } from './lineage.js';
import { StatusCommand } from './status.js';
import { TraceStatsCommand } from './trace-stats.js';

export const inspectCommands: CommandClass[] = [StatusCommand, TraceStatsCommand, ForkCommand, HandoffCommand];
