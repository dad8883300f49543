// For the readers of other formats.
export { workflowOf } from './parse/parse.js';
export { type PlainText, plainText } from './parse/plain-text.js';
export { checked, refuse } from './parse/settings.js';
export { type ReadSource, readSource } from './parse/source.js';
