import { describe, expect, test } from 'vitest';
import { agent, BUILD, factory, fn, gate, graphEngineer, node, REPAIR } from '../../../packages/ingest/test/systems.js';
import { shellAgent } from './agents.js';
import { committed } from './repository.js';
import { refusal, statuses } from './runs.js';

/** Each agent keeps its prompt, notes its call, and then runs its own case of the script. */
function withAgents(text, cases, files = {}) {
  const p = committed(text, files);
  const script = `cat > ~/$EDGEWISE_STEP.prompt; echo $EDGEWISE_STEP >> ~/calls; case $EDGEWISE_STEP in ${cases.join(';; ')};; esac`;
  p.configure({ routing: { default: 'mine' }, profiles: { mine: shellAgent(script) } });
  return {
    ...p,
    prompt: (id) => p.noted(`${id}.prompt`).join('\n'),
    count: (id) => p.noted('calls').filter((one) => one === id).length,
  };
}
const say = (value) => `echo '${JSON.stringify(value)}'`;

describe('a graph-engineer workflow', () => {
  test('runs, with its inputs, route, scopes and repair', () => {
    const p = withAgents(REPAIR, [
      `scan_a) ${say({ scan_a_found: ['a', 'both'] })}`,
      `scan_b) ${say({ scan_b_found: ['both', 'b'] })}`,
      `api) mkdir -p api/deep; echo new > api/deep/x.txt; ${say({ result: {} })}`,
      `ui) mkdir -p ui; { grep -q 'sent back' ~/ui.prompt && echo fixed || echo broken; } > ui/page.txt; ${say({ result: {} })}`,
      `review) ${say({ result: { verdict: 'pass' } })}`,
    ]);
    const run = p.launch();
    expect(run).toMatchObject({ code: 0 });
    expect(statuses(run.json())).toMatchObject({ alarm: 'not_taken', review: 'succeeded', merge: 'succeeded' });
    expect(p.prompt('api')).toContain('todo: ["both","b","a"]');
    expect(p.prompt('review')).toContain('+++ b/api/deep/x.txt');
    expect(p.prompt('review')).not.toContain('const');
    expect([p.count('api'), p.count('ui')]).toEqual([1, 2]);
    expect(p.git('show', 'edgewise/r:ui/page.txt')).toBe('fixed');
  });

  test('counts only the votes that meet their acceptance_schema', () => {
    const outputs = { score: { schema: { type: 'number' }, acceptance_schema: { minimum: 5 } } };
    const voters = ['a', 'b', 'c'];
    const text = graphEngineer([
      ...voters.map((id) => node(id, { required: false, outputs })),
      node('one', { needs: voters, join: { policy: 'any' } }),
      node('most', { needs: voters, join: { policy: 'majority' } }),
    ]);
    const run = withAgents(text, [
      `a) ${say({ score: 9 })}`,
      `b) ${say({ score: 1 })}`,
      'c) exit 1',
      `*) ${say({ result: {} })}`,
    ]).launch();
    expect(run.code).toBe(1);
    expect(statuses(run.json())).toMatchObject({ one: 'succeeded', most: 'blocked' });
  });

  test('loops while its predicate holds, then waits for its approval', () => {
    const loop = {
      target: 'draft',
      output: 'result',
      path: ['again'],
      predicate: { op: 'equals', value: true },
      max_iterations: 2,
    };
    const text = graphEngineer([
      node('draft'),
      node('judge', { needs: ['draft'], loop }),
      node('ok', { kind: 'approval', needs: ['judge'], checks: [{ id: 'up', argv: ['true'] }] }),
      node('send', { needs: ['ok'], approval: 'ok', permission: 'external', effect: 'non_idempotent_write' }),
    ]);
    const again = `[ $EDGEWISE_PASS = 1 ] && ${say({ result: { again: true } })} || ${say({ result: { again: false } })}`;
    const p = withAgents(text, [`judge) ${again}`, `*) ${say({ result: {} })}`]);
    expect(p.launch('--park').code).toBe(4);
    expect([p.count('draft'), p.count('send')]).toEqual([2, 0]);
    p.run(['approve', 'r', 'ok']);
    expect(p.resume().code).toBe(0);
    expect(p.count('send')).toBe(1);
  });

  test('is refused, with the reason, if a safeguard would be lost', () => {
    const role_policy = { version: 'graph-engineering/role-policy/v1', generation: 1, digest: 'a'.repeat(64) };
    const p = withAgents(graphEngineer([node('a')], { role_policy }), ['*) true']);
    expect(refusal(p.launch('--force'))).toMatch(/does not read this role policy[\s\S]*edgewise ingest w\.json/);
    expect(p.noted('calls')).toEqual([]);
  });
});

describe('a factory workflow', () => {
  const verdict = (word) => say({ verdict: word, feedback: `${word} please` });

  test.each([
    ['PASS', 'succeeded'],
    ['{"passed": false}', 'not_taken'],
  ])(
    'runs its forks, gates and reloops, and a precheck that prints %s',
    (printed, finalize) => {
      const cases = [
        'stack|pitfalls) mkdir -p notes; echo $EDGEWISE_STEP > notes/$EDGEWISE_STEP.md',
        `researched) cat notes/* > ~/seen; ${verdict('proceed')}`,
        `checked) [ -e ~/again ] && ${verdict('proceed')} || { touch ~/again; ${verdict('reloop')}; }`,
        `built) ${verdict('proceed')}`,
        'diary) exit 1',
      ];
      const p = withAgents(BUILD, cases, { 'precheck.txt': printed });
      expect(p.launch('--park').code).toBe(4);
      expect(p.noted('seen')).toEqual(['pitfalls', 'stack']);
      p.run(['reject', 'r', 'signoff', '--note', 'too vague']);
      expect(p.resume('--park').code).toBe(4);
      expect(p.prompt('strategist')).toContain('too vague');
      p.run(['approve', 'r', 'signoff']);
      const run = p.resume();
      expect(run).toMatchObject({ code: 0 });
      expect(statuses(run.json())).toMatchObject({ finalize, archive: 'succeeded', diary: 'failed' });
      expect(['stack', 'builder', 'health', 'archive'].map(p.count)).toEqual([1, 2, 2, 1]);
      expect(p.prompt('builder')).toContain('reloop please');
      expect(p.git('ls-tree', '--name-only', 'edgewise/r').includes('final.txt')).toBe(finalize === 'succeeded');
    },
    120_000,
  );

  test('fails when a gate still reloops on the fourth pass', () => {
    const nodes = {
      work: fn('echo work >> ~/calls'),
      ok: gate('fn', { evaluator_command: 'echo reloop' }),
      next: fn('true'),
    };
    const p = withAgents(factory(nodes, ['work ok', 'ok next proceed', 'ok work reloop']), ['*) true']);
    const run = p.launch();
    expect([run.code, p.count('work'), statuses(run.json()).next]).toEqual([1, 4, 'blocked']);
  });

  test('fails rather than lose a file that git ignores', () => {
    const files = ['.factory/plan.md'];
    const text = factory(
      {
        plan: fn('mkdir .factory; echo x > .factory/plan.md', { writes: files }),
        build: agent('builder', { reads: files }),
      },
      ['plan build'],
    );
    const p = withAgents(text, ['*) true'], { '.gitignore': '.factory/\n' });
    const run = p.launch();
    expect([run.code, p.count('build')]).toEqual([1, 0]);
    expect(run.stderr).toContain('not-ignored-by-git');
  });
});
