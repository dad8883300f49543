export { findSecrets, type SecretMatch } from './find.js';
export { redact, redactedStart } from './redact.js';
