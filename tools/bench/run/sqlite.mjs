// Every side uses the runtime's own build of SQLite, so none gains from a newer or better compiled one.
import { createRequire } from 'node:module';

const require = createRequire(new URL('../../../packages/runtime/', import.meta.url));
const Database = require(Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20');

/** @type {(file: string, synchronous?: 'NORMAL' | 'FULL') => InstanceType<typeof Database>} */
export function openDatabase(file, synchronous = 'FULL') {
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  db.pragma(`synchronous = ${synchronous}`);
  if (synchronous === 'FULL') db.pragma('fullfsync = ON');
  return db;
}
