export { type Capabilities, type CommandDescription, capabilities } from './capabilities.js';
export { type DoctorOptions, type DoctorReport, doctor } from './doctor.js';
