import type { CommandClass } from 'clipanion';
import { CapabilitiesCommand } from './capabilities.js';
import { DoctorCommand } from './doctor.js';
import { HookCommand } from './hook.js';

export const setupCommands: CommandClass[] = [DoctorCommand, CapabilitiesCommand, HookCommand];
