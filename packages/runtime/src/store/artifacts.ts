// Large values live beside the journal, each in a file named by its SHA-256.
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { RunEvent } from '@edgewise/trace';
import { sha256 } from '../sha256.js';
import { codeOf } from './errors.js';

const LARGEST_INLINE_EVENT = 64 * 1024;
const LARGEST_INLINE_FIELD = 8 * 1024;
const SPILLABLE = ['output', 'payload', 'input', 'feedback', 'definition', 'args', 'changeset'];

/** An event as it is stored: each field named in `artifacts` is left out, and is the JSON in that artifact. */
export type StoredEvent = RunEvent & { artifacts?: Record<string, string> };

export interface ArtifactFault {
  seq: number;
  kind: 'artifact';
  message: string;
}

export class Artifacts {
  readonly #dir: string;

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** The text to store for an event, once its large fields are durable. */
  deflate(event: RunEvent): { body: string; digests: string[] } {
    const body = JSON.stringify(event);
    if (body.length <= LARGEST_INLINE_EVENT) return { body, digests: [] };
    const rest: Record<string, unknown> = { ...event };
    const artifacts: Record<string, string> = {};
    for (const field of SPILLABLE) {
      const json = rest[field] === undefined ? '' : JSON.stringify(rest[field]);
      if (json.length <= LARGEST_INLINE_FIELD) continue;
      artifacts[field] = this.#put(json);
      rest[field] = undefined;
    }
    const digests = Object.values(artifacts);
    return { body: digests.length > 0 ? JSON.stringify({ ...rest, artifacts }) : body, digests };
  }

  /** The whole event. Each artifact is hashed again; one that is not what was stored is added to `faults`. */
  inflate(stored: StoredEvent, faults: ArtifactFault[]): RunEvent {
    if (!stored.artifacts) return stored;
    const { artifacts, ...event } = stored;
    const fields = Object.entries(artifacts).flatMap(([field, digest]) => {
      const bytes = this.#read(digest);
      if (bytes && sha256(bytes) === digest) return [[field, JSON.parse(bytes.toString()) as unknown] as const];
      const of = 'node' in event ? `'${event.node}' in event ${event.seq}` : `event ${event.seq}`;
      const message = `the artifact ${path.join(this.#dir, digest)}, the ${field} of ${of}, ${bytes ? 'was altered' : 'is missing'}`;
      faults.push({ seq: event.seq, kind: 'artifact', message });
      return [];
    });
    return { ...event, ...Object.fromEntries(fields) };
  }

  /** Removes every file but those named, and returns the bytes freed. */
  sweep(keep: ReadonlySet<string>, { dryRun = false } = {}): number {
    let bytes = 0;
    for (const name of fs.existsSync(this.#dir) ? fs.readdirSync(this.#dir) : []) {
      if (keep.has(name) || !/^[0-9a-f]{64}(\.\d+)?$/.test(name)) continue;
      bytes += fs.statSync(path.join(this.#dir, name)).size;
      if (!dryRun) fs.rmSync(path.join(this.#dir, name));
    }
    return bytes;
  }

  #read(digest: string): Buffer | undefined {
    try {
      return fs.readFileSync(path.join(this.#dir, path.basename(digest)));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  #put(json: string): string {
    const digest = sha256(json);
    const existing = this.#read(digest);
    if (existing && sha256(existing) === digest) return digest;
    const created = fs.mkdirSync(this.#dir, { recursive: true, mode: 0o700 });
    writeWhole(path.join(this.#dir, digest), json);
    syncDirectory(this.#dir);
    if (created) syncDirectory(path.dirname(this.#dir));
    return digest;
  }
}

/** One `write` may stop short on a full disk without failing; `writeFileSync` goes on until it does. */
function writeWhole(file: string, text: string): void {
  const partial = `${file}.${randomInt(2 ** 47)}`;
  try {
    fs.writeFileSync(partial, text, { flag: 'wx', mode: 0o400, flush: true });
    fs.renameSync(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** A renamed file survives a power cut only once its directory is synced. Windows cannot open a directory. */
function syncDirectory(dir: string): void {
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(dir, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
