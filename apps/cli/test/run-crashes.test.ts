import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { BIN } from './cli.js';
import {
  after,
  carry,
  counted,
  editJournal,
  expectEnded,
  holding,
  isAlive,
  refusal,
  sh,
  spec,
  statuses,
  workflow,
} from './runs.js';

const chain = (middle = {}) =>
  workflow(spec([counted('a'), holding('b', middle), counted('c')], [after('a', 'b'), after('b', 'c')]));

describe('SIGKILL', () => {
  test('ends the steps with the runner, and a resume restarts only what was in flight', async () => {
    const w = chain();
    await (await w.startHeld()).kill();
    await expectEnded(w.pids());
    const report = w.status();
    expect([report.status, statuses(report)]).toEqual(['waiting', { a: 'succeeded', b: 'interrupted', c: 'pending' }]);
    expect(report.blockers).toMatchObject([{ next: [['resume', 'r']] }]);

    await (await w.startHeld(['resume', 'r'])).kill();
    expect(w.resume().code).toBe(0);
    expect(w.calls()).toEqual(['a', 'b', 'b', 'b', 'c']);
    await expectEnded(w.pids());
  });

  test('again and again, amid a fan-out, redoes nothing accepted and loses nothing', async () => {
    const w = workflow(
      spec(
        [
          { id: 'list', out: { n: 'int[]' } },
          { id: 'square', in: { n: 'int' }, out: { square: 'int' }, fanOut: { over: 'n' } },
          { id: 'sum', in: { square: 'int' }, join: 'all' },
        ],
        [carry('list', 'square', 'n'), carry('square', 'sum', 'square')],
        { concurrency: 4 },
      ),
      {
        'impl.mjs': `import fs from 'node:fs';
          export const list = () => ({ output: { n: Array.from({ length: 2000 }, (_, n) => n) } });
          export async function square({ item, attempt }) {
            fs.appendFileSync('calls', item + ' ' + attempt + '\\n');
            if (item % 250 === 249) console.log('kill me');
            // The last item outlasts every runner but the last.
            while (item === 1999 && !fs.existsSync('last')) await new Promise((resolve) => setTimeout(resolve, 10));
            return { output: { square: item * item, padding: item % 50 ? '' : 'x'.repeat(70_000) + item } };
          }
          export const sum = ({ input }) => ({ output: input.square.reduce((a, b) => a + b) });`,
      },
    );
    for (let kills = 0; kills < 5; kills++) {
      const running = w.start(kills === 0 ? w.runArgs : ['resume', 'r']);
      await running.until('kill me');
      expect((await running.kill()).signal).toBe('SIGKILL');
    }
    w.write('last', '');
    expect(w.resume().json().nodes.sum.output).toBe((1999 * 2000 * 3999) / 6);

    const events = w.events();
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, seq) => seq));
    const accepted = events.filter(({ type, node }) => type === 'node_finished' && node === 'square');
    const acceptedAttempt = new Map(accepted.map(({ instance, attempt }) => [instance, attempt]));
    expect([accepted.length, acceptedAttempt.size]).toEqual([2000, 2000]);
    const calls = w.calls().map((line) => line.split(' ').map(Number));
    expect(calls.filter(([item, attempt]) => attempt > acceptedAttempt.get(item))).toEqual([]);
    expect(new Set(w.calls()).size).toBe(calls.length);
    expect(calls.length).toBeLessThanOrEqual(2000 + 5 * 4);
  });
});

describe('an irreversible step in flight', () => {
  const interrupted = async (signal, rest) => {
    const w = chain({ effect: 'irreversible', retry: { attempts: 3 }, ...rest });
    await (await w.startHeld()).kill(signal);
    return w;
  };

  test('stops every resume until someone says that it was done, with its output', async () => {
    const w = await interrupted('SIGKILL', { out: { url: 'string' } });
    const stopped = w.resume();
    expect([stopped.code, stopped.json().status]).toEqual([4, 'needs_reconciliation']);
    expect(stopped.stderr).toContain("edgewise reconcile r b --as done --output '<json>'");
    expect(refusal(w.resume('--redo', 'b'))).toContain('Reconcile it first');
    expect(refusal(w.run(['reconcile', 'r', 'b', '--as', 'done']))).toContain('--output');
    expect(w.run(['reconcile', 'r', 'b', '--as', 'done', '--output', '{"url":"u"}', '--by', 'Ops']).code).toBe(0);
    expect(w.resume().json()).toMatchObject({ status: 'succeeded', nodes: { b: { output: { url: 'u' } } } });
    expect(w.calls()).toEqual(['a', 'b', 'c']);
    expect(w.events()).toContainEqual(expect.objectContaining({ type: 'node_reconciled', as: 'done', by: 'Ops' }));
  });

  test('runs once more when reconciled as retry, and no redo above it repeats it unasked', async () => {
    const w = await interrupted('SIGKILL');
    expect(w.run(['reconcile', 'r', 'b', '--as', 'retry']).code).toBe(0);
    expect(w.resume().code).toBe(0);
    expect(refusal(w.resume('--redo', 'a'))).toContain("would repeat the irreversible step 'b'");
    expect(w.calls()).toEqual(['a', 'b', 'b', 'c']);
  });

  test('stays failed when reconciled as failed, after Ctrl-C too', async () => {
    const w = await interrupted('SIGINT');
    expect(w.run(['reconcile', 'r', 'b', '--as', 'failed']).code).toBe(0);
    const result = w.resume();
    expect([result.code, statuses(result.json()), w.calls()]).toEqual([
      1,
      { a: 'succeeded', b: 'failed', c: 'blocked' },
      ['a', 'b'],
    ]);
    expect(w.run(result.json().blockers[0].next.at(-1)).code).toBe(0);
  });

  test('is not retried when it fails', () => {
    const w = workflow(spec([{ id: 'pay', command: ['false'], writes: ['api:bank'], retry: { attempts: 3 } }]));
    const result = w.launch();
    expect([result.code, result.json().nodes.pay]).toMatchObject([4, { status: 'needs_reconciliation', attempts: 1 }]);
  });
});

describe('one owner at a time', () => {
  test('of the processes that race for a run, one wins and the others are refused', async () => {
    const w = chain();
    w.write('hold', '');
    for (const args of [w.runArgs, ['resume', 'r']]) {
      const rivals = [0, 1, 2].map(() => w.start([...args, '--verbose']));
      await Promise.all(rivals.map(({ until }) => until(/\| holding|error: /)));
      const [winner, ...losers] = rivals.toSorted(
        (a, b) => b.output().includes('holding') - a.output().includes('holding'),
      );
      for (const { ended } of losers)
        expect(await ended).toMatchObject({
          code: 2,
          output: expect.stringMatching(/already is a run|is being run by/),
        });
      await winner.kill();
    }
    expect(w.calls()).toEqual(['a', 'b', 'b']);
  });

  test('a suspended owner loses its run and its steps, and writes nothing when it wakes', async () => {
    const w = chain();
    const stale = await w.startHeld();
    // Inside a transaction of ours, so that it is not suspended in one of its own.
    editJournal(w.state, () => execFileSync('sh', ['-c', `kill -STOP ${stale.child.pid}`]));
    expect(refusal(w.resume())).toContain(`process ${stale.child.pid}`);
    expect(w.pids().map(isAlive)).toEqual([true, true]);

    editJournal(w.state, (db) => db.exec('UPDATE runs SET expires_at = 0'));
    expect(w.resume().code).toBe(0);
    await expectEnded(w.pids());
    const [report, trace] = [w.status(), w.read('runs/r.jsonl')];
    expect(await stale.kill('SIGCONT')).toMatchObject({ code: 1, output: expect.stringContaining('has taken over') });
    expect([w.status(), w.read('runs/r.jsonl'), w.calls()]).toEqual([report, trace, ['a', 'b', 'b', 'c']]);
  });
});

describe('stopping', () => {
  test.each([
    ['SIGINT', (_, running) => running.child.kill('SIGINT')],
    ['SIGTERM', (_, running) => running.child.kill('SIGTERM')],
    ['cancel', (w) => w.run(['cancel', 'r'])],
  ])('%s ends the steps, closes the run and leaves it resumable', async (_, stop) => {
    const w = chain();
    const running = await w.startHeld();
    stop(w, running);
    expect(await running.ended).toMatchObject({ code: 1, output: expect.stringContaining('edgewise resume r') });
    expect(w.pids().filter(isAlive)).toEqual([]);
    expect(w.events().at(-1)).toMatchObject({ type: 'run_finished', ok: false, status: 'cancelled' });
    expect(w.resume().code).toBe(0);
    expect(w.calls()).toEqual(['a', 'b', 'b', 'c']);
  });

  test('what a step hands in once it was told to stop is not accepted', async () => {
    const w = workflow(
      spec([{ id: 'fn' }, { id: 'cmd', command: sh('trap "exit 0" TERM; echo holding; sleep 600 & wait') }]),
      {
        'impl.mjs':
          "export const fn = ({ signal, log }) => new Promise((r) => (signal.onabort = () => r(), log('holding')));",
      },
    );
    const { json } = await (await w.startHeld([...w.runArgs, '--json'], 2)).kill('SIGINT');
    expect(statuses(json())).toEqual({ fn: 'pending', cmd: 'pending' });
  });
});

test.each([
  ['the journal', 20_000],
  ['an artifact', 2_000_000],
])('with no room for %s, the run stops with the cause, still verifies, and resumes', async (_, size) => {
  const ids = Array.from({ length: size > 1e6 ? 2 : 40 }, (_, index) => `s${index}`);
  const w = workflow(
    spec(
      ids.map((id) => ({ id })),
      ids.slice(1).map((id, index) => after(ids[index], id)),
    ),
    {
      'impl.mjs': `import fs from 'node:fs';
      const step = ({ node }) => (fs.appendFileSync('calls', node.id + '\\n'), { output: node.id === 's0' ? '' : 'x'.repeat(${size}) });
      export { ${ids.map((id) => `step as ${id}`).join(', ')} };`,
    },
  );
  const limited = ['-c', 'ulimit -f 600; exec "$@"', 'sh', process.execPath, BIN, ...w.runArgs];
  const { code, output } = await w.startProgram('sh', limited).ended;
  expect([code, output]).toEqual([1, expect.stringMatching(/cannot write the journal .*(disk may be full|too large)/)]);
  expect(output).not.toMatch(/^\s+at /m);
  expect(w.run(['trace', 'verify', 'r']).code).toBe(0);
  expect(w.resume().code).toBe(0);
  expect([[...new Set(w.calls())], w.calls().length]).toEqual([ids, ids.length + 1]);
});
