import { describe, expect, test } from 'vitest';
import { BIN } from './cli.js';
import { bound, build, chain, critic, gate, review } from './policy.js';
import { after, carry, refusal, sh, spec } from './runs.js';

const medium = build({ risk: 'medium' });
const reviewed = chain('build', 'review');
const ship = (rest) => ({ id: 'ship', role: 'reviewer', command: ['true'], writes: [], ...rest });
const on = (verdict, from, to, rest) => ({ from, to, when: { field: 'verdict', equals: verdict }, ...rest });

describe('medium risk', () => {
  test('the verifier sees the real diff, and its verdict decides', () => {
    const p = bound([medium, review(), ship()], chain('build', 'review', 'ship'), {
      profiles: { critic: critic('fail') },
    });
    const { status, nodes } = p.launch().json();
    expect([status, nodes.review.code, nodes.ship.code]).toEqual(['failed', 'NOT_ACCEPTED', 'BLOCKED']);
    expect(p.noted('seen')).toContain('+made');
    expect(p.decided().steps[0].verifiers).toEqual(['review']);
  });

  test.each([
    ["both have the profile 'author'", { profile: 'author' }],
    ["both have the profile 'author'. Give", { fallback: [{ profile: 'author', on: ['TIMEOUT'] }] }],
    ['it is no agent', { profile: undefined, prompt: undefined, command: ['true'] }],
    ['it needs freshContext: true', { freshContext: false }],
    ['it is optional', { optional: true }],
    ['it fans out', { fanOut: { over: 'files' } }],
    ['it may change the files', { role: 'builder', writes: ['src/'] }],
    ['it needs out: { verdict: pass|fail }', { out: { verdict: 'string' } }],
    ['its verdict is not enforced', { accept: undefined }],
    ['its verdict is not enforced. Give', { accept: { field: 'verdict', exists: true } }],
    ['a join lets it run without', { join: 'settled' }, [carry('build', 'review')]],
    ["the route from 'build' to 'review' can leave it out", {}, [on('x', 'build', 'review')]],
  ])('a verifier does not count if %s', (reason, step, edges = reviewed) => {
    const message = refusal(bound([medium, review(step)], edges).validate());
    expect(message).toContain(`'review' does not count for 'build': ${reason}`);
  });

  test.each([
    ['no edge', ship(), []],
    ['a join', ship({ join: 'any' }), [carry('review', 'ship')]],
  ])('a later step cannot go round it by %s', (_, step, edges) => {
    const p = bound([medium, review(), step], [...reviewed, carry('build', 'ship'), ...edges]);
    expect(refusal(p.validate())).toContain("'ship' can go ahead without its consent");
  });

  test('a loop enforces a verdict on files, and a plain route does not', () => {
    const nodes = [medium, review({ accept: undefined }), ship()];
    const routed = [...reviewed, on('pass', 'review', 'ship')];
    expect(refusal(bound(nodes, routed).validate())).toContain('not enforced');
    expect(bound(nodes, [...routed, on('fail', 'review', 'build', { loop: { max: 2 } })]).validate().code).toBe(0);
  });

  test('an answer may be routed, if the verifier sees what is used', () => {
    const writer = build({ risk: 'medium', writes: [], out: { text: 'string', summary: 'string' } });
    const seeing = (field) =>
      bound(
        [writer, review({ accept: undefined, in: { [field]: 'string' } }), ship({ in: { text: 'string' } })],
        [carry('build', 'review', field), carry('build', 'ship', 'text'), on('pass', 'review', 'ship')],
      ).validate();
    expect(seeing('text').code).toBe(0);
    expect(refusal(seeing('summary'))).toContain("it does not see 'text'");
  });

  test('holds with no policy, and against --profile', () => {
    const loose = { role: undefined, profile: undefined };
    const p = bound([build({ ...loose, risk: 'medium' }), review(loose)], reviewed, { policy: undefined });
    expect(refusal(p.launch('--profile', 'critic', '--force'))).toContain("both have the profile 'critic'");
  });

  test("a resume cannot hand the review to the work's author", () => {
    const producer = build({ risk: 'medium', profile: undefined });
    const nodes = [producer, review()];
    const p = bound(nodes, reviewed, { profiles: { critic: critic('fail') } });
    expect(p.launch('--profile', 'author').code).toBe(1);
    p.write('w.json', spec([producer, review({ profile: 'author' })], reviewed, { policy: p.policy }));
    expect(refusal(p.resume('--amend', 'w.json', '--profile', 'spare'))).toContain("both have the profile 'author'");
  });
});

describe('high risk', () => {
  const high = build({ risk: 'high' });
  const lenses = (second = 'tests') => [review({ lens: 'security' }), review({ id: 'again', lens: second })];
  const edges = [...chain('build', 'review', 'signoff'), ...chain('build', 'again', 'signoff')];
  const approve = (p, ...flags) => p.run(['approve', 'r', 'signoff', ...flags]);

  test('needs two lenses and a named gate that nothing goes round', () => {
    const refused = (nodes, links = edges) => refusal(bound([high, ...nodes], links).validate());
    expect(refused([...lenses('Security'), gate()])).toContain('two independent verifiers with different lenses');
    expect(refused([...lenses(), gate({ approvers: undefined })])).toContain('a gate after it that has approvers');
    expect(refused([...lenses(), gate({ optional: true })])).toContain('is not optional');
    expect(
      refused([...lenses(), gate(), ship()], [...edges, after('review', 'ship'), after('again', 'ship')]),
    ).toContain("'signoff' does not count for 'build': 'ship' can go ahead");
  });

  test('only the named person approves, whatever is amended', () => {
    const p = bound([high, ...lenses(), gate()], edges);
    expect(p.launch('--park').json().status).toBe('waiting');
    expect(refusal(approve(p))).toContain(
      "only release@example.com can approve the gate 'signoff', and you are Tester",
    );
    expect(refusal(approve(p, '--by', 'other'))).toContain('you are other');
    expect(refusal(p.amend([high, ...lenses(), gate({ approvers: ['Tester'] })], edges))).toContain('cannot take');
    expect(refusal(p.amend([build(), ...lenses(), gate()], edges))).toContain('cannot lower it');
    approve(p, '--by', 'Release <release@example.com>');
    expect(p.resume('--force').json().status).toBe('succeeded');
  });

  test('the terminal asks nobody else', async () => {
    const p = bound([gate(), ship({ command: sh('touch shipped') })], chain('signoff', 'ship'));
    const PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
    const inTerminal = (...args) => p.startProgram('python3', ['-c', PTY, process.execPath, BIN, ...args]);
    const { output } = await inTerminal(...p.runArgs).ended;
    expect(output).toContain('only release@example.com can approve');
    expect(output).not.toContain('Approve?');
    expect(p.exists('shipped')).toBe(false);
    const named = inTerminal('resume', 'r', '--by', 'release@example.com');
    await named.until('Approve?');
    named.child.stdin.write('yes\n');
    expect((await named.ended).code).toBe(0);
    expect(p.exists('shipped')).toBe(true);
  });
});
