export { type BundleOptions, bundleRun, type SignedRun } from './bundle.js';
export { type ContentOptions, openContent } from './content.js';
export { readTrust, type WrittenBundle, writeBundle } from './write.js';
