// The least that a durable run can do: two hash-chained events a step, and one commit for each turn of the event loop.
// A step starts once its start event is on disk. There is no spec, lease, output check, receipt or trace.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import path from 'node:path';
import { openDatabase } from './sqlite.mjs';
import { addOne, LANES, range, stepsIn, sum } from './workloads.mjs';

/** @param {ReturnType<typeof openDatabase>} db */
function createLog(db) {
  const insert = db.prepare('INSERT INTO events VALUES (?, ?, ?)');
  let [seq, head] = [0, ''];
  /** @type {object[]} */
  const due = [];
  /** @type {Promise<void> | undefined} */
  let committed;
  const commit = db.transaction(() => {
    committed = undefined;
    const ts = new Date().toISOString();
    for (const event of due.splice(0)) {
      const body = JSON.stringify({ v: 1, runId: 'bench', seq, ts, ...event });
      head = hash('sha256', head + body);
      insert.run(seq++, body, head);
    }
  });
  /** @param {object} event */
  return (event) => {
    due.push(event);
    return (committed ??= new Promise((resolve) => setImmediate(() => resolve(commit()))));
  };
}

/** @type {import('./workloads.mjs').Engine} */
export default function floor(workload, dir) {
  const file = path.join(dir, 'floor.db');
  openDatabase(file).exec('CREATE TABLE events (seq INTEGER PRIMARY KEY, body TEXT, hash TEXT)').close();

  /** @param {ReturnType<typeof createLog>} record */
  async function run(record) {
    /** @type {<Output>(node: string, body: () => Output | Promise<Output>) => Promise<Output>} */
    const step = async (node, body) => {
      await record({ type: 'node_started', node });
      const output = await body();
      // It shares a commit with the start of whatever comes next.
      void record({ type: 'node_finished', node, output });
      return output;
    };
    /** @type {(name: string, delays: number[]) => Promise<number>} */
    const lane = async (name, delays) => {
      let n = 0;
      for (const [depth, ms] of delays.entries()) n = await step(`${name}${depth}`, () => addOne(n, ms));
      return n;
    };
    if (workload.shape === 'chain') return lane('n', Array(workload.size).fill(0));
    const branches =
      workload.shape === 'skew'
        ? LANES.map((delays, index) => lane(`lane${index}_`, delays))
        : (await step('list', () => range(workload.size))).map((item) => step(`work${item}`, () => addOne(item)));
    const results = await Promise.all(branches);
    return step('join', () => sum(results));
  }

  return {
    async execute(start) {
      start();
      const db = openDatabase(file);
      const record = createLog(db);
      const answer = await run(record);
      await record({ type: 'run_finished' });
      db.close();
      return answer;
    },
    check() {
      const db = openDatabase(file);
      assert.equal(db.prepare('SELECT count(*) FROM events').pluck().get(), 2 * stepsIn(workload) + 1);
      db.close();
    },
  };
}
