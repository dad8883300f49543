import type { RunEvent } from '../events.js';

/** What a bundle holds in place of a value that may be somebody's content. */
export interface Commitment {
  /** Hex SHA-256 of the canonical JSON of `[salt, value]`. */
  sha256: string;
  /** The rules that found a secret in the value. */
  secrets?: string[];
  /** The value is back in its place, with its secrets masked. */
  opened?: true;
  /** Given with an opened value that held no secret, so that anyone can check it. */
  salt?: string;
}

/**
 * An event as a bundle holds it. A sealed text reads `[sealed]`, a sealed list `[]`, a sealed object `{}` and anything
 * else `null`. In a bundle that fails verification, any field past the envelope may be of any type.
 */
export type BundleEvent = RunEvent & {
  /** By JSON pointer into the event, such as `/paths`, `/input` or `/args/issue`. */
  sealed?: Record<string, Commitment>;
  /** The rules that found a secret anywhere in the event, sealed or not. */
  secrets?: string[];
};

/** `journal`: Edgewise ran it. `trace`: the signer only vouches for having read a file that said so. */
export type Origin = 'journal' | 'trace';

export interface Bundle {
  runId: string;
  origin: Origin;
  events: BundleEvent[];
  /** Part of the trace could not be read when it was signed. */
  incomplete?: true;
  /** The chosen artifacts, by their name under `artifacts/`. */
  artifacts: Map<string, Uint8Array>;
  /** Hex SHA-256 of the bundle's file. */
  sha256: string;
  /** `keyId` names the trusted key that signed it, if one did. */
  verify: { ok: boolean; failures: string[]; keyId?: string };
}

/** The keys whose signatures count. `publicKey` is the 32 bytes of an Ed25519 key in base64, `keyId` their SHA-256. */
export interface Trust {
  version: 1;
  keys: { keyId: string; publicKey: string }[];
}
