import { InputError } from '@edgewise/core';

/** Input that is well formed, but names nothing, is out of date, or asks what its subject cannot do. */
export class Refusal extends InputError {
  readonly reason: 'missing' | 'conflict' | 'unsupported';

  constructor(reason: Refusal['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

export function asConflict(error: unknown): never {
  throw error instanceof InputError && !('reason' in error) ? new Refusal('conflict', error.message) : error;
}
