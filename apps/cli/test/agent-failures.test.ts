// Each way in which a real agent program can go wrong ends in a failure that names the cause.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasAgents } from '../../../tools/test/model/programs.js';
import { realAgentProject } from './agents.js';
import { eventually, isAlive, spec, statuses } from './runs.js';

const BOTH = ['claude', 'codex'];
const DONE = { answer: { summary: 'Wrote src/a.txt.' } };

/** One step for each program, named after it, and all on the same script. */
function each(turns, step = {}, profiles = BOTH) {
  const nodes = profiles.map((profile) => ({
    id: profile,
    profile,
    prompt: 'TASK',
    worktree: true,
    out: { summary: 'string' },
    ...step,
  }));
  return realAgentProject(spec(nodes), { TASK: turns });
}

/** The live processes that work under this project's home, with their command lines. */
function processesOf({ home }) {
  return fs.readdirSync('/proc').flatMap((name) => {
    try {
      const isOurs = fs.readlinkSync(`/proc/${name}/cwd`).startsWith(`${home}/`) && isAlive(name);
      return isOurs ? { pid: Number(name), command: fs.readFileSync(`/proc/${name}/cmdline`, 'utf8') } : [];
    } catch {
      return [];
    }
  });
}

describe.runIf(hasAgents)('a real agent', () => {
  test.each([
    ['prose in place of JSON', [{ say: 'All done!' }], {}, 'BAD_OUTPUT', /must answer in JSON.*All done!/],
    [
      'a claim of a file that it never wrote',
      [DONE],
      { checks: [{ id: 'there', command: ['cat', 'src/a.txt'] }] },
      'CHECK_FAILED',
      /'there'.*src\/a\.txt: No such file/s,
    ],
    [
      'a write out of scope',
      [{ write: 'b.txt', content: 'b\n' }, DONE],
      { writes: ['src/**'] },
      'OUT_OF_SCOPE',
      /b\.txt/,
    ],
    [
      'a link out of the worktree',
      [{ shell: 'ln -s ../../elsewhere out' }, DONE],
      {},
      'SYMLINK_ESCAPE',
      /out is a link to .*elsewhere/,
    ],
    ['HTTP 401', [{ status: 401 }], { retry: { attempts: 3 } }, 'AUTH_FAILED', /could not authenticate \(HTTP 401\)/],
  ])('fails on %s', async (_, turns, step, code, cause) => {
    const p = await each(turns, step);
    const run = await p.go();
    const failed = { status: 'failed', attempts: 1, code, reason: expect.stringMatching(cause) };
    expect(run.json().nodes).toMatchObject({ claude: failed, codex: failed });
    expect([run.code, run.json().branch]).toEqual([1, undefined]);
  });

  test.each(BOTH)('%s backs off from a rate limit, parks the run, and goes on at a resume', async (node) => {
    let turn = { status: 429 };
    const p = await each([() => turn], {}, [node]);
    p.configure({ agents: { backoff: [0.05] } });
    const run = await p.go();
    expect([run.code, statuses(run.json())]).toEqual([4, { [node]: 'pending' }]);
    expect(run.json().blockers).toMatchObject([
      { kind: 'limit', node, reason: expect.stringContaining('HTTP 429'), next: [['resume', 'r']] },
    ]);
    const waits = p.eventsOf('node_failed').map(({ retryAt, ts }) => retryAt && retryAt - Date.parse(ts));
    expect(waits).toEqual([50, undefined]);
    turn = DONE;
    expect((await p.goOn()).json().nodes[node].output).toEqual(DONE.answer);
  });

  test.each([
    ['gemini', { status: 401 }, 'AUTH_FAILED', 'HTTP 401', {}],
    ['gemini', { say: 'All done!' }, 'BAD_OUTPUT', 'All done!', {}],
    ['claude', { shell: 'true' }, 'TURN_LIMIT', 'maxTurns, 2', { maxTurns: 2 }],
    ['claude', { shell: 'true' }, 'COST_LIMIT', 'maxUsd, 0.001', { maxUsd: 0.001 }],
  ])('%s, given only %j, fails with %s', async (adapter, turn, code, cause, limits) => {
    const p = await each([turn], {}, ['mine']);
    p.configure({ profiles: { mine: { adapter, ...limits } } });
    expect((await p.go()).json().nodes.mine).toMatchObject({ code, reason: expect.stringContaining(cause) });
  });

  test('falls back to another program when it is refused', async () => {
    const step = { writes: [], fallback: [{ profile: 'codex', on: ['AUTH_FAILED'] }] };
    const p = await each([({ api }) => (api === 'messages' ? { status: 401 } : DONE)], step, ['claude']);
    expect((await p.go()).json().nodes.claude.output).toEqual(DONE.answer);
    expect(p.eventsOf('node_finished')[0].receipt.agent).toMatchObject({
      adapter: 'codex',
      fellBackFrom: [{ profile: 'claude', code: 'AUTH_FAILED' }],
    });
  });

  describe.runIf(process.platform === 'linux')('leaves no process', () => {
    test('when it hangs', async () => {
      const p = await each([{ hang: true }], { timeout: 10 });
      const failed = { status: 'failed', code: 'TIMEOUT', reason: 'timed out after 10 s' };
      expect((await p.go()).json().nodes).toMatchObject({ claude: failed, codex: failed });
      expect(new Set(p.model.requests.map(({ api }) => api))).toEqual(new Set(['messages', 'responses']));
      await eventually(() => expect(processesOf(p)).toEqual([]));
    });

    test('when the runner is killed and the run resumed', async () => {
      let first = { shell: 'sleep 600 & wait' };
      const p = await each([() => first, { hang: true }]);
      const running = p.start(p.runArgs);
      await eventually(() =>
        expect(processesOf(p).filter(({ command }) => command.startsWith('sleep'))).toHaveLength(2),
      );
      const pids = processesOf(p).map(({ pid }) => pid);
      await running.kill('SIGKILL');
      first = DONE;
      expect(statuses((await p.goOn()).json())).toEqual({ claude: 'succeeded', codex: 'succeeded' });
      expect([pids.filter(isAlive), processesOf(p)]).toEqual([[], []]);
    });
  });
});
