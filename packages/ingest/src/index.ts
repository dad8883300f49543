export type { Fate, Note, ReadOptions } from './draft.js';
export { type Format, formatOf } from './formats.js';
export { type Reading, readWorkflows } from './reading.js';
export { RULES as READER_RULES } from './rules.js';
