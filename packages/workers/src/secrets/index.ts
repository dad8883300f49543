export { findSecrets, type SecretMatch } from './find.js';
export { redact } from './redact.js';
