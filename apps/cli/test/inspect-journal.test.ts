import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { chain, workshop } from './inspecting.js';

const artifactsIn = (state) =>
  fs.readdirSync(path.join(state, 'artifacts')).map((name) => path.join(state, 'artifacts', name));
const idsOf = (runs) => runs.map(({ runId }) => runId).sort();

describe('trace verify', () => {
  test('passes an untouched run, live or ended', async () => {
    const { live, run, json, read } = workshop();
    const runner = await live('r1');
    expect(run(['trace', 'verify', 'r1'])).toMatchObject({ code: 0, stdout: expect.stringContaining('intact') });
    await runner.release();
    const events = read('runs/r1.jsonl').trim().split('\n').length;
    const head = expect.stringMatching(/^[0-9a-f]{64}$/);
    expect(json('trace', 'verify', 'r1')).toEqual({ runId: 'r1', ok: true, events, head, faults: [] });
  });

  // The run has 8 events: its start, three for each step, and its end.
  test.for([
    ['a changed event', "UPDATE events SET body = replace(body, 'hello', 'howdy')", ['changed 2']],
    ['an event that is no JSON', "UPDATE events SET body = '{' WHERE seq = 3", ['changed 3']],
    ['a removed event', 'DELETE FROM events WHERE seq = 3', ['missing 3']],
    ['a removed end', 'DELETE FROM events WHERE seq >= 6', ['missing 6']],
    ['an added event', 'INSERT INTO events SELECT run_id, 8, body, hash FROM events WHERE seq = 7', ['added 8']],
    [
      'two swapped events',
      'UPDATE events SET seq = -seq WHERE seq IN (3, 4); UPDATE events SET seq = 7 + seq WHERE seq < 0',
      ['reordered 3', 'reordered 4'],
    ],
    [
      'several faults',
      "UPDATE events SET body = body || ' ' WHERE seq IN (1, 2); DELETE FROM events WHERE seq = 5",
      ['changed 1', 'changed 2', 'missing 5'],
    ],
  ])('names %s, and no view trusts the run', ([, tampering, expected]) => {
    const { ran, run, sql } = workshop();
    ran('ok', 'r1');
    sql(tampering);
    const result = run(['trace', 'verify', 'r1', '--json']);
    expect(result.code).toBe(1);
    expect(result.json().faults.map(({ kind, seq }) => `${kind} ${seq}`)).toEqual(expected);
    const refusal = { code: 2, stdout: '', stderr: expect.stringContaining('trace verify') };
    for (const view of ['status', 'events', 'logs', 'benchmark']) expect(run([view, 'r1'])).toMatchObject(refusal);
  });

  test('names a listed status that the events do not bear out', () => {
    const { ran, run, sql } = workshop();
    ran('broken', 'r1');
    sql("UPDATE runs SET status = 'succeeded'");
    const stdout = expect.stringContaining('listed as succeeded, but its events say failed');
    expect(run(['trace', 'verify', 'r1'])).toMatchObject({ code: 1, stdout });
  });

  test('names an altered or missing artifact, beside a changed event too', () => {
    const { ran, run, sql, state } = workshop();
    ran('big', 'r1');
    const [artifact] = artifactsIn(state);
    fs.chmodSync(artifact, 0o600);
    fs.writeFileSync(artifact, fs.readFileSync(artifact, 'utf8').replace('xx', 'xy'));
    const named = `${artifact}, the output of 'big' in event 2,`;
    expect(run(['trace', 'verify', 'r1'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`${named} was altered`),
    });
    expect(run(['events', 'r1']).code).toBe(2);
    fs.rmSync(artifact);
    sql("UPDATE events SET body = replace(body, 'goodbye', 'farewell')");
    const { stdout } = run(['trace', 'verify', 'r1']);
    expect(stdout).toContain('event 4 was changed');
    expect(stdout).toContain(`${named} is missing`);
  });
});

describe('clean', () => {
  test('with no journal, it does nothing', () => {
    const { run, state } = workshop();
    expect(run(['clean'])).toMatchObject({ code: 0, stdout: 'Nothing to remove.\n' });
    expect(fs.existsSync(state)).toBe(false);
  });

  test('removes a resumable run only when asked, and a live one never', async () => {
    const { ran, live, run, json } = workshop();
    ran('ok', 'done');
    ran('broken', 'failed');
    ran('gated', 'parked');
    await (await live('killed')).kill();
    const runner = await live('alive');
    expect(run(['clean']).stdout).toMatch(
      /^Removed 1 run .*\n +done .*\nKeeping 1 live run.*\nKeeping 3 resumable runs.*--all/,
    );
    expect(idsOf(json('clean', 'failed').removed)).toEqual(['failed']);
    expect(run(['clean', 'alive'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('edgewise cancel alive'),
    });
    expect(run(['clean', 'parked', 'absent']).code).toBe(2);
    expect(idsOf(json('clean', '--all').removed)).toEqual(['killed', 'parked']);
    expect(await runner.release()).toBe(0);
    expect(idsOf(json('runs'))).toEqual(['alive']);
    expect(run(['trace', 'verify', 'alive']).code).toBe(0);
  });

  test('--dry-run removes nothing and foretells the bytes; a shared artifact stays', () => {
    const { ran, run, json, state, dir } = workshop({ 'big-broken.yaml': chain('big', 'broken') });
    ran('big', 'own', '--arg', 'letter=y');
    ran('big', 'sharing');
    ran('big-broken', 'failed');
    const traceBytes = ['own', 'sharing'].reduce(
      (sum, id) => sum + fs.statSync(path.join(dir, `runs/${id}.jsonl`)).size,
      0,
    );
    const foretold = json('clean', '--dry-run');
    expect(foretold.freed).toMatchObject({ artifactBytes: '{"text":""}'.length + 100_000, traceBytes });
    expect(run(['clean', '--dry-run']).stdout).toMatch(/^Would remove 2 runs and free 30\d\.\d kB/);
    expect(artifactsIn(state)).toHaveLength(2);
    expect(json('clean')).toEqual({ ...foretold, dryRun: false });
    expect(artifactsIn(state)).toHaveLength(1);
    expect(fs.readdirSync(path.join(dir, 'runs')).filter((name) => name.endsWith('.jsonl'))).toEqual(['failed.jsonl']);
    expect(run(['trace', 'verify', 'failed']).code).toBe(0);
  });

  test('the journal shrinks by at least what it says, and keeps nothing of the run', () => {
    const command = [process.execPath, '-e', 'for (let n = 0; n < 2000; n++) console.log("private" + n)'];
    const { ran, json, state } = workshop({ 'long.yaml': chain({ id: 'count', command }) });
    const journal = () => fs.readFileSync(path.join(state, 'journal.db'), 'latin1');
    ran('long', 'r1');
    const before = journal().length;
    const { eventBytes } = json('clean').freed;
    expect(eventBytes).toBeGreaterThan(200_000);
    expect(before - journal().length).toBeGreaterThanOrEqual(eventBytes);
    expect(journal()).not.toContain('private');
  });

  test("keeps a trace that the user placed, and a file that has taken a trace's name", () => {
    const { ran, json, read, write } = workshop();
    ran('ok', 'placed', '--trace', 'mine/placed.jsonl');
    ran('ok', 'replaced');
    write('runs/replaced.jsonl', 'my notes\n');
    expect(json('clean').removed).toEqual([{ runId: 'replaced' }, { runId: 'placed' }]);
    expect(read('mine/placed.jsonl')).toContain('run_finished');
    expect(read('runs/replaced.jsonl')).toBe('my notes\n');
  });

  test('keeps recent runs with --older-than, and a damaged one until it is named', () => {
    const { ran, json, sql } = workshop();
    for (const id of ['old', 'new', 'damaged']) ran('ok', id);
    sql(`UPDATE runs SET updated_at = updated_at - 8 * 86400000 WHERE id <> 'new';
         DELETE FROM events WHERE run_id = 'damaged' AND seq = 2`);
    expect(json('clean', '--older-than', '7')).toMatchObject({
      removed: [{ runId: 'old' }],
      kept: [
        { runId: 'damaged', reason: 'damaged' },
        { runId: 'new', reason: 'recent' },
      ],
    });
    expect(idsOf(json('clean', 'damaged').removed)).toEqual(['damaged']);
  });
});
