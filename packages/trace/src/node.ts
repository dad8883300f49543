export { trustOf } from './bundle/envelope.js';
export { type BundleContents, openBundle, signBundle } from './bundle/format.js';
export { readRegularFile } from './bundle/regular-file.js';
