import { describe, expect, test } from 'vitest';
import { shellAgent } from './agents.js';
import { author, bound, build, chain, digestOf, gate, POLICY, ROLES, reporting, USAGE } from './policy.js';
import { refusal, spec } from './runs.js';

const deploy = (rest) => ({
  id: 'deploy',
  role: 'deployer',
  command: ['true'],
  writes: ['deploy:staging'],
  effect: 'idempotent',
  ...rest,
});
const builder = (rest) => ({ roles: { builder: { ...ROLES.builder, ...rest } } });

describe('the binding', () => {
  test('a narrower spec runs, and its journal has the digest and the decisions', () => {
    const p = bound([build({ tools: ['Bash(npm test)'], mcp: ['docs'], ceiling: { tokens: 15 } })]);
    expect(p.launch().json().status).toBe('succeeded');
    const decision = { node: 'build', role: 'builder', risk: 'low', profiles: ['author'] };
    expect(p.decided()).toEqual({
      digest: p.policy,
      steps: [{ ...decision, ceiling: { tokens: 15, usd: 1 } }],
    });
  });

  test.runIf(process.platform === 'linux')('a role with sandbox: true runs its step confined', () => {
    const p = bound([build({ sandbox: true })], [], builder({ sandbox: true }));
    expect(p.launch().json().status).toBe('succeeded');
    expect(p.eventsOf('node_finished')).toMatchObject([{ receipt: { sandboxed: true } }]);
    // The author also tries to note its call in the home directory.
    expect([p.onBranch('src/new.txt'), p.noted('calls')]).toEqual(['made', []]);
  });

  test.each([undefined, null, 'sha256:0'])('a digest of %s gets the line to write', (policy) => {
    const p = bound([build()], [], { policy });
    for (const result of [p.validate(), p.launch('--force')])
      expect(refusal(result)).toMatch(new RegExp(`w\\.json:\\d+:\\d+: .*policy: ${p.policy}`));
  });

  test('the digest follows the meaning alone', () => {
    const digest = digestOf('roles:\n  a: { tools: [x, y] }\n  b: {}\n');
    expect(digestOf('\uFEFF# Ours\r\nroles:\r\n  b: { effect: none }\r\n  a: { tools: [y, x] } # two\r\n')).toBe(
      digest,
    );
    expect(digestOf('{"roles":{"a":{"tools":["x","y"]},"b":{}}}')).toBe(digest);
    expect(digestOf('roles:\n  a: { tools: [x, y, z] }\n  b: {}\n')).not.toBe(digest);
  });

  test('a misspelt or missing policy is refused', () => {
    const p = bound([build()]);
    p.write(POLICY, 'roles:\n  builder:\n    sandbx: true\n');
    expect(refusal(p.validate())).toContain("policy.yaml:3:5: error: unknown key 'sandbx'; did you mean 'sandbox'?");
    p.remove(POLICY);
    expect(refusal(p.launch())).toContain('has no .edgewise/policy.yaml');
  });

  test('no resume, amendment or fork leaves it', () => {
    const p = bound([gate(), build()], chain('signoff', 'build'));
    p.launch('--park');
    expect(refusal(p.amend([gate(), build({ writes: ['**'] })], chain('signoff', 'build')))).toContain("writes '**'");
    expect(refusal(p.amend([build({ role: undefined })], [], {}))).toContain('keeps the policy');
    expect(p.run(['fork', 'r', '--new-run-id', 'f']).stderr).not.toContain('policy');
    p.write(POLICY, 'roles: { builder: {} }');
    for (const run of ['r', 'f'])
      expect(refusal(p.run(['resume', run, '--force']))).toContain(`bound to the policy ${p.policy}`);
    expect(p.noted('calls')).toEqual([]);
  });
});

describe('a widening', () => {
  test.each([
    ["'build' needs a role", { role: undefined }],
    ["no role 'buildr'", { role: 'buildr' }],
    ["has the profile 'rogue'", { profile: 'rogue' }],
    ["has the profile 'rogue', but", { writes: [], fallback: [{ profile: 'rogue', on: ['TIMEOUT'] }] }],
    ["has the tool 'Edit'", { tools: ['Edit'] }],
    ["has the MCP server 'mail'", { mcp: ['mail'] }],
    ['has no writes, so it may change any file', { writes: undefined }],
    ["writes 'src/../ci.yml'", { writes: ['src/../ci.yml'] }],
    ["writes 'api:stripe'", { writes: ['api:stripe'] }],
    ['has an irreversible effect', { effect: 'irreversible' }],
    ['has a ceiling of 101 tokens', { ceiling: { tokens: 101 } }],
    ['has a ceiling of 2 usd', { ceiling: { usd: 2 } }],
    ['no worktree to hold it', { profile: undefined, prompt: undefined, command: ['true'] }],
    ['needs sandbox: true', {}, builder({ sandbox: true })],
    ['claims low risk', { risk: 'low' }, builder({ risk: 'medium' })],
    ['has medium risk, so it needs an independent verifier', {}, builder({ risk: 'medium' })],
  ])('is refused by validate: %s', (reason, step, options = {}) => {
    const message = refusal(bound([build(step)], [], options).validate());
    expect(message).toContain(reason);
    expect(message).toMatch(/w\.json:\d+:\d+: /);
  });

  test('is refused by lint, and by run --force', () => {
    const p = bound([build({ writes: ['docs/'] })]);
    for (const { code, stderr } of [p.run(['lint', 'w.json']), p.launch('--force')])
      expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('may write only src/') });
  });

  test.each([
    ["has the profile 'rogue'", ['--profile', 'rogue'], author()],
    ['lists no tools', ['--profile', 'author'], author(USAGE, {})],
    ["the tool 'Edit' with the profile 'author'", ['--profile', 'author'], author(USAGE, { tools: ['Edit'] })],
    ["the MCP server 'mail'", ['--profile', 'author'], author(USAGE, { tools: [], mcp: ['mail'] })],
    ['never reports a cost', ['--profile', 'author'], { adapter: 'gemini', command: ['true'], tools: [] }],
    ['cannot run with --external', ['--external'], author()],
    ['cannot run with --no-check-outputs', ['--profile', 'author', '--no-check-outputs'], author()],
    ['would not be performed by an agent', ['--impl', 'steps.mjs'], author()],
  ])('that only a launch shows is refused there: %s', (reason, flags, profile) => {
    const p = bound([build({ profile: undefined, prompt: undefined })], [], { profiles: { author: profile } });
    p.write('steps.mjs', 'export const build = () => {};');
    expect(refusal(p.launch('--force', ...flags))).toContain(reason);
  });

  test("a fallback is judged by its own profile's tools", () => {
    const step = build({ writes: [], fallback: [{ profile: 'spare', on: ['TIMEOUT'] }] });
    const p = bound([step], [], { profiles: { spare: author(USAGE, { tools: ['Edit'] }) } });
    expect(refusal(p.launch())).toContain("the tool 'Edit' with the profile 'spare'");
  });

  test("writes are judged from the project's root", () => {
    const p = bound([build()]);
    p.write('lib/keep', '');
    expect(refusal(p.run(['validate', '../w.json'], { cwd: `${p.dir}/lib` }))).toContain("writes 'src/**' in lib/");
  });

  test('a deployment needs its target, and a named approval before it', () => {
    const edges = chain('signoff', 'deploy');
    const p = bound([gate(), deploy()], edges);
    expect(p.validate().code).toBe(0);
    const refused = (nodes, links = edges) => {
      p.write('w.json', spec(nodes, links, { policy: p.policy }));
      return refusal(p.validate());
    };
    expect(refused([gate(), deploy({ writes: ['deploy:prod'] })])).toContain('may write only deploy:staging');
    expect(refused([gate({ approvers: undefined }), deploy()])).toContain('must wait for a gate that has approvers');
    expect(refused([gate({ approvers: ['other'] }), deploy()])).toContain("not among the policy's approvers");
    const onRejection = [{ from: 'signoff', to: 'deploy', when: { field: 'approved', equals: false } }];
    expect(refused([gate(), deploy()], onRejection)).toContain('needs approval');
  });
});

describe('usage', () => {
  test.each([
    ['USAGE_UNREPORTED', 'did not report its input and output tokens', shellAgent('echo ran >> ~/calls')],
    ['USAGE_UNREPORTED', 'after: ', shellAgent('echo ran >> ~/calls; exit 1')],
    ['USAGE_UNREPORTED', 'reported no cost', author({ inputTokens: 1, outputTokens: 1 })],
    ['OVER_CEILING', 'it used 101 tokens, and its ceiling is 100', author({ ...USAGE, inputTokens: 96 })],
    ['OVER_CEILING', 'it used 1.5 usd', author({ ...USAGE, costUsd: 1.5 })],
  ])('%s fails even an optional step and its run, with no retry: %s', (code, reason, profile) => {
    const step = build({ tools: [], optional: true, retry: { attempts: 2 } });
    const p = bound([step], [], { profiles: { author: profile } });
    const { status, nodes } = p.launch().json();
    expect(nodes.build).toMatchObject({ code, reason: expect.stringContaining(reason) });
    expect(status).toBe('failed');
    expect(p.noted('calls')).toEqual(['ran']);
  });

  test('tokens alone do where no ceiling is in usd', () => {
    const profiles = { author: author({ inputTokens: 1, outputTokens: 1 }) };
    expect(bound([build()], [], { ...builder({ ceiling: undefined }), profiles }).launch().code).toBe(0);
  });

  test('a fallback shares the ceiling', () => {
    const spends = reporting({ ...USAGE, inputTokens: 60 });
    const step = build({ writes: [], tools: [], fallback: [{ profile: 'spare', on: ['EXITED'] }] });
    const p = bound([step], [], { profiles: { author: shellAgent(`${spends}; exit 1`), spare: shellAgent(spends) } });
    expect(p.launch().json().nodes.build.reason).toContain('it used 130 tokens');
  });
});
