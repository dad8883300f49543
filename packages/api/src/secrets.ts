export { findSecrets, redact, type SecretMatch } from '@edgewise/workers/secrets';
