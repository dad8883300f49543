import type { CommandClass } from 'clipanion';
import { CapabilitiesCommand } from './capabilities.js';
import { DoctorCommand } from './doctor.js';

export const setupCommands: CommandClass[] = [DoctorCommand, CapabilitiesCommand];
