// DSSE: https://github.com/secure-systems-lab/dsse/blob/master/protocol.md
import { createHash, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import * as z from 'zod/mini';
import type { Trust } from './types.js';

const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

export const envelopeSchema = z.object({
  payloadType: z.literal(PAYLOAD_TYPE),
  payload: z.base64(),
  signatures: z.array(z.object({ keyid: z.optional(z.string()), sig: z.base64() })).check(z.maxLength(16)),
});
type Envelope = z.infer<typeof envelopeSchema>;

export const digestOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

const signedBytes = (payload: Buffer) =>
  Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);

/** The trust that accepts what this Ed25519 key signs. */
export function trustOf(privateKey: KeyObject): Trust {
  const raw = Buffer.from(createPublicKey(privateKey).export({ format: 'jwk' }).x ?? '', 'base64url');
  return { version: 1, keys: [{ keyId: digestOf(raw), publicKey: raw.toString('base64') }] };
}

export function signEnvelope(payload: Buffer, key: KeyObject): Envelope {
  const sig = sign(null, signedBytes(payload), key).toString('base64');
  const signatures = trustOf(key).keys.map(({ keyId }) => ({ keyid: keyId, sig }));
  return { payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures };
}

/** The id of the trusted key that signed it. An envelope's own `keyid` is not signed, so it decides nothing. */
export function signerOf({ payload, signatures }: Envelope, trust: Trust): string | undefined {
  const signed = signedBytes(Buffer.from(payload, 'base64'));
  for (const { publicKey } of trust.keys) {
    const raw = Buffer.from(publicKey, 'base64');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: raw.toString('base64url') } });
    if (signatures.some(({ sig }) => verify(null, signed, key, Buffer.from(sig, 'base64')))) return digestOf(raw);
  }
  return undefined;
}
