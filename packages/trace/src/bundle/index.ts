export { type Sealer, sealEvent } from './seal.js';
export { parseTrust } from './trust.js';
export type { Bundle, BundleEvent, Commitment, Origin, Trust } from './types.js';
