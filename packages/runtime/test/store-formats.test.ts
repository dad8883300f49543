// fixtures/format-1 is a journal that the CLI wrote. Never write it again: every later version must read it as it is.
// Its run had a retry, a loop, a route, a gate, a SIGKILL and a reconciliation, and is parked amid a fan-out.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { foldRun, stateOf, stepOf } from '@edgewise/trace';
import { expect, onTestFinished, test } from 'vitest';
import { drive, Journal } from '../src/index.js';
import { MIGRATIONS, migrate } from '../src/store/migrations.js';

const HEAD = { length: 33, hash: '1350dd52c860e69b3e8385f83c551bca9fbf50461eb70f2c1ca7cd606fb2427b' };
const Database = createRequire(import.meta.url)(
  Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20',
);

function copyOfFixture() {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  fs.cpSync(path.join(import.meta.dirname, 'fixtures/format-1'), dir, { recursive: true });
  return dir;
}

function closedAfterTest(handle) {
  onTestFinished(() => void handle.close());
  return handle;
}

const openDatabase = (dir) => closedAfterTest(new Database(path.join(dir, 'journal.db')));
const formatOf = (db) => db.pragma('user_version', { simple: true });
const eventsOf = (db) => db.prepare('SELECT run_id, seq, body, hash FROM events ORDER BY seq').all();

test('a journal of format 1 verifies, folds and resumes', async () => {
  const journal = closedAfterTest(new Journal(copyOfFixture()));
  const { summary, events, faults } = journal.verify('replay');
  expect([summary.head, faults]).toEqual([HEAD, []]);

  const run = foldRun('replay', events);
  expect(Object.fromEntries(run.definition.nodes.map(({ id }) => [id, stateOf(stepOf(run, id))]))).toEqual({
    draft: 'succeeded',
    review: 'succeeded',
    unused: 'not_taken',
    signoff: 'succeeded',
    announce: 'succeeded',
    list: 'succeeded',
    count: 'pending',
    total: 'pending',
  });
  expect(run).toMatchObject({ status: 'waiting', ledger: { attempts: 9, tokens: 30, usd: 0.5 } });

  const tasks = [];
  const perform = async (task) => (tasks.push(task), { outcome: 'accepted', durationMs: 1, output: { n: 7 } });
  const resume = { type: 'resume', changes: { budget: { attempts: 11 } } };
  await drive(journal.acquire('replay'), run, [resume], { mode: 'park', perform });
  // Two instances are kept only if their keys are still worked out as they were.
  expect(tasks).toMatchObject([
    { node: 'count', input: { word: 'c', corpus: 'a b b c c c '.repeat(5500) } },
    { node: 'total', input: { n: [5500, 11_000, 7] } },
  ]);
  // Other systems remember this key, so an upgrade must not change it.
  expect(tasks[0].idempotencyKey).toBe('f82af8fc33f87f23722e54251e8342bf');
  expect(journal.verify('replay')).toMatchObject({ summary: { status: 'succeeded' }, faults: [] });
});

const NEXT = "ALTER TABLE runs ADD COLUMN note TEXT NOT NULL DEFAULT 'none'";

test('the next format is reached once, with every event as it was', () => {
  const db = openDatabase(copyOfFixture());
  const before = eventsOf(db);
  migrate(db, [...MIGRATIONS, NEXT]);
  migrate(db, [...MIGRATIONS, NEXT]);
  expect([formatOf(db), eventsOf(db)]).toEqual([MIGRATIONS.length + 1, before]);
  expect(db.prepare('SELECT head, note FROM runs').all()).toEqual([{ head: HEAD.hash, note: 'none' }]);
});

test('a migration that fails leaves the journal as it was', () => {
  const dir = copyOfFixture();
  const db = openDatabase(dir);
  expect(() => migrate(db, [...MIGRATIONS, 'DELETE FROM events', 'DROP TABLE absent'])).toThrow('absent');
  expect(formatOf(db)).toBe(1);
  expect(closedAfterTest(new Journal(dir)).read('replay').events).toHaveLength(HEAD.length);
});

test.each([
  ['of a newer format', (dir) => migrate(openDatabase(dir), [...MIGRATIONS, NEXT]), /has format \d+.*Upgrade Edgewise/],
  [
    'that is some other file',
    (dir) => fs.writeFileSync(path.join(dir, 'journal.db'), 'notes\n'.repeat(99)),
    /not a journal/,
  ],
])('a journal %s is refused, and left alone', (_, change, cause) => {
  const dir = copyOfFixture();
  change(dir);
  const contents = () => fs.readFileSync(path.join(dir, 'journal.db'), 'base64');
  const before = contents();
  expect(() => new Journal(dir)).toThrow(cause);
  expect(contents()).toBe(before);
});
