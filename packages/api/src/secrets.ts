export { findSecrets, redact, type SecretMatch } from '@edgewise/workers/secrets';
export { redacted } from './shown.js';
