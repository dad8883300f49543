import { execFileSync } from 'node:child_process';
import { createHash, createHmac, createPublicKey, generateKeyPairSync, verify } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError } from '@edgewise/core';
import { dsse } from '@sigstore/core';
import fc from 'fast-check';
import { Header } from 'tar';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/test/scratch.js';
import { pack, unpack } from '../src/bundle/archive.js';
import { parseTrust, sealEvent } from '../src/bundle/index.js';
import { foldRun } from '../src/index.js';
import { openBundle, readRegularFile, signBundle, trustOf } from '../src/node.js';

const newKey = () => generateKeyPairSync('ed25519').privateKey;
const KEY = newKey();
const TRUST = trustOf(KEY);
const event = (seq, body) => ({ v: 1, runId: 'r', seq, ts: '2026-01-01T00:00:00.000Z', ...body });
const logs = (lines) => lines.map((line, seq) => event(seq, { type: 'node_log', line }));
const signed = (events = logs(['a', 'b']), key = KEY, rest = {}) =>
  signBundle({ runId: 'r', origin: 'journal', events, ...rest }, key);

function edited(bytes, name, edit) {
  const members = unpack(bytes);
  const result = edit(members.get(name)?.toString());
  if (result === undefined) members.delete(name);
  else members.set(name, Buffer.from(result));
  return pack(members);
}

const withStatement = (bytes, edit) =>
  edited(bytes, 'envelope.json', (text) => {
    const envelope = JSON.parse(text);
    return JSON.stringify({ ...envelope, payload: btoa(edit(atob(envelope.payload))) });
  });

function fateOf(bytes) {
  try {
    const { verify, origin, events } = openBundle(bytes, TRUST);
    return verify.ok ? [origin, events] : 'unverified';
  } catch (error) {
    return error instanceof InputError ? 'refused' : error;
  }
}

describe('verification', () => {
  const other = (lines, i, j) => (i + 1 + (j % (lines.length - 1))) % lines.length;
  const TAMPERINGS = {
    changed: (lines, i) => lines.with(i, lines[i].replace('"line":"', '"line":"x')),
    dropped: (lines, i) => lines.toSpliced(i, 1),
    repeated: (lines, i) => lines.toSpliced(i, 0, lines[i]),
    reordered: (lines, i, j) => lines.with(i, lines[other(lines, i, j)]).with(other(lines, i, j), lines[i]),
    'cut off': (lines, i) => lines.slice(0, i),
    'cut in half': (lines, i, j) => [...lines.slice(0, i), lines[i].slice(0, j % lines[i].length)],
  };

  test.each(Object.keys(TAMPERINGS))('fails for any record that is %s, and the bundle stays readable', (kind) => {
    const texts = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 2, maxLength: 12 });
    const property = fc.property(texts, fc.nat(), fc.nat(), (lines, i, j) => {
      const bytes = signed(logs(lines));
      expect(openBundle(bytes, TRUST)).toMatchObject({ events: logs(lines), verify: { ok: true, failures: [] } });
      const tamper = (text) => TAMPERINGS[kind](text.split(/(?<=\n)/), i % lines.length, j).join('');
      const { runId, verify } = openBundle(edited(bytes, 'events.jsonl', tamper), TRUST);
      expect([runId, verify.ok, verify.failures[0]]).toEqual(['r', false, 'events.jsonl is not as it was signed']);
    });
    fc.assert(property, { seed: 7, numRuns: 50 });
  });

  test('a flipped bit anywhere in the archive never passes for other events', () => {
    const tar = gunzipSync(signed());
    const property = fc.property(fc.nat(tar.length - 1), fc.nat(7), (at, bit) => {
      const copy = Buffer.from(tar);
      copy[at] ^= 1 << bit;
      expect(['refused', 'unverified', ['journal', logs(['a', 'b'])]]).toContainEqual(fateOf(gzipSync(copy)));
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  test('fails for a wrong key, even under the id of a trusted one', () => {
    const claim = (text) => text.replace(/"keyid":"\w+"/, `"keyid":"${TRUST.keys[0].keyId}"`);
    const forged = edited(signed(undefined, newKey()), 'envelope.json', claim);
    expect(openBundle(forged, TRUST).verify).toEqual({ ok: false, failures: ['no trusted key signed its statement'] });
  });

  test('fails for a trace passed off as a journal, no envelope, or a changed, dropped or added artifact', () => {
    const bytes = signed(undefined, KEY, { origin: 'trace', artifacts: new Map([['a.txt', Buffer.from('a')]]) });
    const copies = [
      withStatement(bytes, (text) => text.replace('"trace"', '"journal"')),
      edited(bytes, 'envelope.json', () => undefined),
      edited(bytes, 'artifacts/a.txt', () => 'b'),
      edited(bytes, 'artifacts/a.txt', () => undefined),
      edited(bytes, 'artifacts/b.txt', () => 'b'),
    ];
    expect([bytes, ...copies].map((copy) => openBundle(copy, TRUST).verify.failures.length)).toEqual([
      0, 1, 1, 1, 1, 1,
    ]);
  });

  test("the envelope verifies with Sigstore's DSSE encoding, from the trust file alone", () => {
    const members = unpack(signed());
    const { payloadType, payload, signatures } = JSON.parse(members.get('envelope.json'));
    const x = Buffer.from(TRUST.keys[0].publicKey, 'base64').toString('base64url');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    const message = dsse.preAuthEncoding(payloadType, Buffer.from(payload, 'base64'));
    expect(verify(null, message, key, Buffer.from(signatures[0].sig, 'base64'))).toBe(true);
    const sha256 = createHash('sha256').update(members.get('events.jsonl')).digest('hex');
    expect(JSON.parse(atob(payload))).toMatchObject({
      _type: 'https://in-toto.io/Statement/v1',
      subject: [{ name: 'events.jsonl', digest: { sha256 } }],
    });
  });

  test("holds after the system's tar unpacks and packs it again", () => {
    const cwd = scratch({});
    execFileSync('tar', ['-xzf', '-'], { cwd, input: signed() });
    const repacked = execFileSync('tar', ['-czf', '-', '.'], { cwd, env: { ...process.env, COPYFILE_DISABLE: '1' } });
    expect(openBundle(repacked, TRUST).verify.ok).toBe(true);
  });

  test('a bundle of format 1 stays readable', () => {
    const read = (name) => fs.readFileSync(path.join(import.meta.dirname, 'fixtures/format-1', name));
    const { runId, events, artifacts, verify } = openBundle(read('run.ewb'), parseTrust(String(read('trust.json'))));
    expect([verify.failures, foldRun(runId, events).status]).toEqual([[], 'succeeded']);
    expect(String(artifacts.get('changes.patch'))).toContain('+fixed');
  });
});

describe('refusals', () => {
  function withMember(fields) {
    const header = Buffer.alloc(512);
    new Header({ type: 'File', size: 0, mode: 0o644, mtime: new Date(0), ...fields }).encode(header);
    return gzipSync(Buffer.concat([header, gunzipSync(signed())]));
  }
  // Gzip files may be joined: this is 16 GiB of zeros.
  const bomb = () => Buffer.concat(Array(2 ** 10).fill(gzipSync(Buffer.alloc(2 ** 24))));

  test.each([
    ['a symlink', () => withMember({ path: 'a', type: 'SymbolicLink', linkpath: 'b' }), 'not a regular file'],
    ['a hard link', () => withMember({ path: 'a', type: 'Link', linkpath: 'b' }), 'not a regular file'],
    ['a FIFO', () => withMember({ path: 'a', type: 'FIFO' }), 'not a regular file'],
    ['a sparse file', () => withMember({ path: 'a', type: 'SparseFile' }), 'not a regular file'],
    ['a path that climbs', () => withMember({ path: 'artifacts/../../a' }), 'unsafe name'],
    ['an absolute path', () => withMember({ path: '/a' }), 'unsafe name'],
    ['a name with control characters', () => withMember({ path: 'a\u202e\n' }), '"a?\\n" has an unsafe name'],
    ['a repeated name', () => withMember({ path: 'events.jsonl' }), 'twice'],
    ['a member larger than the archive', () => withMember({ path: 'a', size: 2 ** 32 }), 'damaged'],
    ['a bomb', bomb, 'more than 256 MiB'],
    ['a bomb in a second layer', () => gzipSync(bomb()), 'compressed twice'],
    ['a file that was cut short', () => signed().subarray(0, -20), 'not a whole gzip file'],
    ['an empty file', () => Buffer.alloc(0), 'not a readable bundle'],
    ["another run's events", () => signed([{ ...logs(['a'])[0], runId: 'q' }]), "another run's events"],
    ['a later format', () => withStatement(signed(), (text) => text.replace('"format":1', '"format":2')), 'upgrade'],
  ])('%s', (_, bytes, cause) => {
    expect(() => openBundle(bytes(), TRUST)).toThrow(cause);
  });

  test.skipIf(process.platform === 'win32')('a source that is a symlink, a FIFO, a directory or too large', () => {
    const dir = scratch({ real: 'text' });
    fs.symlinkSync('real', path.join(dir, 'link'));
    execFileSync('mkfifo', [path.join(dir, 'fifo')]);
    expect(String(readRegularFile(path.join(dir, 'real')))).toBe('text');
    expect(() => readRegularFile(path.join(dir, 'link'))).toThrow('symbolic link');
    expect(() => readRegularFile(path.join(dir, 'fifo'))).toThrow('not a regular file');
    expect(() => readRegularFile(dir)).toThrow('not a regular file');
    expect(() => readRegularFile(path.join(dir, 'real'), 3)).toThrow('larger than');
  });

  test('a trust file may have a BOM and CRLF, and a wrong one is named', () => {
    expect(parseTrust(`\uFEFF${JSON.stringify(TRUST, null, 1).replaceAll('\n', '\r\n')}`)).toEqual(TRUST);
    expect(() => parseTrust('{"version":1,"keys":[{"keyId":"a","publicKey":"b"}]}')).toThrow('keys.0.publicKey');
  });
});

describe('sealing', () => {
  const sealer = {
    sha256: (text) => createHash('sha256').update(text).digest('hex'),
    keyed: (text) => createHmac('sha256', 'k').update(text).digest('hex'),
    redact: (value) => value,
  };
  const call = { type: 'tool_called', tool: 'Read', paths: ['private'], input: 'private', key: 'private' };

  test('hides arguments, digests and unknown fields, and equal values get different commitments', () => {
    const [first, second] = [0, 1].map((seq) => sealEvent(event(seq, { ...call, extra: { private: 1 } }), sealer));
    expect(first).toMatchObject({ tool: 'Read', paths: [], input: '[sealed]', key: second.key });
    expect(JSON.stringify(first)).not.toContain('private');
    expect(first.sealed['/input'].sha256).not.toBe(second.sealed['/input'].sha256);
  });

  test('an opened value can be checked against the sealed one', () => {
    const { input, sealed } = sealEvent(event(0, call), { ...sealer, opens: () => true });
    const commitment = sealEvent(event(0, call), sealer).sealed['/input'];
    expect(commitment).toEqual({ sha256: sealer.sha256(JSON.stringify([sealed['/input'].salt, input])) });
  });
});
