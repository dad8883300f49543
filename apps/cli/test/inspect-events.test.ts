import { describe, expect, test } from 'vitest';
import { chain, eventually, workshop } from './inspecting.js';

const script = (code) => [process.execPath, '-e', code];
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('logs', () => {
  test("shows every step's lines, or one step's, with the whole error", () => {
    const { ran, run, json } = workshop();
    ran('broken', 'r1');
    expect(run(['logs', 'r1']).stdout).toMatch(/^greet \| hello\n[^]*finish is blocked/);
    const { code, stdout } = run(['logs', 'r1', 'broken']);
    expect(code).toBe(0);
    expect(stdout).toContain('✗ broken failed: first line\n    second line\n');
    expect(stdout).toContain('impl.mjs');
    expect(stdout).not.toContain('hello');
    expect(json('logs', 'r1', 'greet')).toMatchObject([{ type: 'node_started' }, { type: 'node_log', line: 'hello' }]);
    expect(run(['logs', 'r1', 'gret'])).toMatchObject({ code: 2, stderr: expect.stringContaining("'greet'") });
  });

  test('says so when a step logged nothing', () => {
    const { ran, run } = workshop();
    ran('gated', 'r1');
    expect(run(['logs', 'r1', 'finish'])).toMatchObject({ code: 0, stdout: '', stderr: 'Nothing was logged.\n' });
  });

  test("shows each attempt, and a failed check's output under its failure", () => {
    const check = {
      id: 'unit',
      command: script('for (let n = 1; n <= 30; n++) console.log(`case ${n}`); process.exitCode = 1'),
    };
    const { ran, run } = workshop({ 'checked.yaml': chain({ id: 'greet', checks: [check], retry: { attempts: 2 } }) });
    ran('checked', 'r1');
    const [first, second] = run(['logs', 'r1', 'greet']).stdout.split('▸ greet attempt 2\n');
    expect(first).toContain('it will try again');
    expect(second).toMatch(/check 'unit' failed.*\n  The check 'unit' ended with:\n {4}case 1\n[^]*case 30\n$/);
  });

  test('leaves nothing in any view that a terminal would act on', () => {
    const text = 'a\u001b[2Jb\u009b1mc\u0007d\re\u202ef';
    const command = script(`console.log(${JSON.stringify(text)}); process.exitCode = 1`);
    const spec = JSON.stringify({ name: text, nodes: [{ id: 'x\u001b[1m', command }] });
    const { ran, run } = workshop({ 'odd.yaml': spec });
    ran('odd', 'r1');
    const views = [
      ['logs', 'r1'],
      ['logs', 'r1', '-f'],
      ['events', 'r1'],
      ['runs'],
      ['status', '--projection'],
      ['benchmark', 'r1'],
    ];
    for (const args of views.flatMap((view) => [view, [...view, '--json']])) {
      const { stdout } = run(args);
      expect(stdout).toContain('\\u001b');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    }
  });

  test('reads a log of many pages whole and in order', () => {
    const command = script('for (let n = 0; n < 2500; n++) console.log(n)');
    const { ran, run } = workshop({ 'long.yaml': chain({ id: 'count', command }) });
    ran('long', 'r1');
    expect(run(['logs', 'r1']).stdout).toBe(Array.from({ length: 2500 }, (_, n) => `count | ${n}\n`).join(''));
  });

  test('--follow prints lines as they come, and ends with the run', async () => {
    const { live, background } = workshop();
    const runner = await live('r1');
    const [text, json] = [background(['logs', 'r1', '--follow']), background(['logs', 'r1', 'hold', '-f', '--json'])];
    await eventually(() =>
      expect([text.stdout, json.stdout]).toEqual(Array(2).fill(expect.stringContaining('holding'))),
    );
    await runner.release();
    expect([await text.code, await json.code]).toEqual([0, 0]);
    expect(text.stdout).toBe('greet | hello\nhold | holding\nhold | let go\nfinish | goodbye\n');
    expect(text.stderr).toBe('r1: succeeded. See: edgewise status r1\n');
    expect(jsonLines(json.stdout).map(({ line }) => line)).toEqual([undefined, 'holding', 'let go']);
  });

  test('--follow ends when the runner is killed', async () => {
    const { live, background } = workshop();
    const runner = await live('r1');
    const follower = background(['logs', 'r1', '--follow']);
    await eventually(() => expect(follower.stdout).toContain('holding'));
    await runner.kill();
    expect(await follower.code).toBe(0);
    expect(follower.stderr).toContain('its runner died');
  });
});

describe('events', () => {
  test('batches join up to the trace, with no gap or repeat, across a kill and a resume', async () => {
    const { live, run, json, read, write } = workshop();
    const runner = await live('r1');
    const batches = [json('events', 'r1', '--limit', '4')];
    const drain = () => {
      do batches.push(json('events', 'r1', '--limit', '4', '--cursor', batches.at(-1).next_cursor));
      while (batches.at(-1).has_more);
    };
    expect(batches[0]).toMatchObject({ status: 'running', has_more: true, timed_out: false, terminal: false });
    await runner.kill();
    drain();
    expect(batches.at(-1)).toMatchObject({ status: 'waiting', terminal: false });
    write('go', '');
    run(['resume', 'r1']);
    drain();
    expect(batches.flatMap(({ events }) => events)).toEqual(jsonLines(read('runs/r1.jsonl')));
    expect(batches.filter(({ terminal }) => terminal)).toEqual([batches.at(-1)]);
    // A reader that lost a batch asks for it again.
    expect(json('events', 'r1', '--limit', '4', '--cursor', batches[1].next_cursor).events).toEqual(batches[2].events);
    const { next_cursor } = batches.at(-1);
    const after = json('events', 'r1', '--cursor', next_cursor, '--wait', '30');
    expect(after).toMatchObject({ events: [], next_cursor, terminal: true, timed_out: false });
  });

  test('a long poll times out on silence, and returns with the next event', async () => {
    const { live, json, background } = workshop();
    const runner = await live('r1');
    const { next_cursor, events } = json('events', 'r1');
    const poll = background(['events', 'r1', '--cursor', next_cursor, '--wait', '30', '--json']);
    const silence = json('events', 'r1', '--cursor', next_cursor, '--wait', '0.5');
    expect(silence).toMatchObject({ events: [], next_cursor, timed_out: true, terminal: false });
    await runner.release();
    expect(await poll.code).toBe(0);
    const batch = JSON.parse(poll.stdout);
    expect(batch.timed_out).toBe(false);
    expect(batch.events[0]).toMatchObject({ seq: events.length, line: 'let go' });
  });

  test('refuses a cursor from another run, or from an earlier run of the same id, and bad limits', () => {
    const { ran, run, json } = workshop();
    ran('ok', 'r1');
    const { next_cursor } = json('events', 'r1', '--limit', '2');
    const refusal = (text) => ({ code: 2, stdout: '', stderr: expect.stringContaining(text) });
    run(['clean']);
    for (const id of ['r1', 'r2']) {
      ran('ok', id);
      expect(run(['events', id, '--cursor', next_cursor])).toMatchObject(refusal('from another run'));
    }
    expect(run(['events', 'r1', '--cursor', '2'])).toMatchObject(refusal('not a cursor'));
    expect(run(['events', 'r1', '--limit', '257'])).toMatchObject(refusal('256'));
    expect(run(['events', 'r1', '--wait', '31'])).toMatchObject(refusal('30 seconds'));
  });

  test('the text names the command for the next batch', () => {
    const { ran, run } = workshop();
    ran('ok', 'r1');
    const [, next = ''] = /There are more: edgewise (.*)\n$/.exec(run(['events', 'r1', '--limit', '2']).stdout) ?? [];
    expect(run(next.split(' ')).stdout).toMatch(/^ *2 .*node_log +greet +hello\n[^]*The run has ended: succeeded/);
  });

  test('no view shows an attempt token or the launch', () => {
    const { run, json, dir } = workshop({ 'agent.yaml': chain({ id: 'fix', prompt: 'Fix it.' }) });
    run(['run', 'agent.yaml', '--external', '--run-id', 'r1']);
    const { token } = json('next', 'r1').steps[0];
    expect(token).toMatch(/^\w{16,}$/);
    for (const view of [['events'], ['logs'], ['status', '--projection'], ['benchmark']])
      expect(JSON.stringify(json(...view, 'r1'))).not.toContain(token);
    const shown = JSON.stringify(json('events', 'r1'));
    expect(shown).toContain('node_started');
    for (const hidden of ['launch', 'definition', dir]) expect(shown).not.toContain(hidden);
  });
});
