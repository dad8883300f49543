import fs from 'node:fs';
import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import { codeOf } from './errors.js';
import { migrate } from './migrations.js';

const BUSY_MS = 20_000;

type Value = string | number | null;

/** One connection, which prepares each statement once. */
export class Sql {
  readonly #db: BetterSqlite.Database;
  readonly #statements = new Map<string, BetterSqlite.Statement<Value[]>>();
  readonly #transaction: BetterSqlite.Transaction<(action: () => unknown) => unknown>;

  constructor(file: string) {
    // The current driver crashes Node 20, whose N-API is older.
    const driver = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';
    const Database = createRequire(import.meta.url)(driver) as typeof BetterSqlite;
    // SQLite gives its side files the mode of this one. Closing a descriptor would drop a connection's locks on it.
    if (!fs.existsSync(file)) fs.writeFileSync(file, '', { flag: 'a', mode: 0o600 });
    this.#db = new Database(file, { timeout: BUSY_MS });
    try {
      switchToWal(this.#db);
      this.#db.pragma('synchronous = FULL');
      // On macOS a plain fsync stops at the drive's cache.
      this.#db.pragma('fullfsync = ON');
      migrate(this.#db);
    } catch (error) {
      this.#db.close();
      throw error;
    }
    this.#transaction = this.#db.transaction((action: () => unknown) => action());
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Everything that `action` reads is from one moment. */
  reading<Result>(action: () => Result): Result {
    return this.#transaction.deferred(action) as Result;
  }

  writing<Result>(action: () => Result): Result {
    return this.#transaction.immediate(action) as Result;
  }

  close(): void {
    this.#db.close();
  }

  #prepared(sql: string): BetterSqlite.Statement<Value[]> {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare<Value[]>(sql)));
    return statement;
  }
}

/** When two processes create a journal together, SQLite refuses one at once and ignores its busy timeout. */
function switchToWal(db: BetterSqlite.Database): void {
  for (const deadline = Date.now() + BUSY_MS; ; ) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
