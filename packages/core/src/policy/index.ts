export { type Circumstances, judge, loosenings } from './judge.js';
export { type Policy, parsePolicy, type Role } from './read.js';
export type { Cast, Decision, Hire } from './types.js';
