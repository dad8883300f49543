export type { Agent } from './adapter.js';
export { agentFor } from './casting.js';
export { projectInstructions } from './instructions.js';
export type { Agents } from './run-agent.js';
