export { answerParent } from './apart.js';
export { type McpOptions, serveMcp } from './server.js';
export { describeMcp } from './tools.js';
