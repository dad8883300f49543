import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { shellAgent } from './agents.js';
import { committed, repository, writer } from './repository.js';
import { carry, refusal, sh, spec, workflow } from './runs.js';

// Put together here, so that no file holds anything shaped like a secret.
const TOKEN_BODY = 'Zq7x'.repeat(9);
const TOKEN = ['ghp', TOKEN_BODY].join('_');
const PASSWORD = ['Zq7x', 'horse', 'staple'].join('!');
const { privateKey: KEY } = generateKeyPairSync('rsa', {
  modulusLength: 4096,
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  publicKeyEncoding: { type: 'spki', format: 'pem' },
});

const both = ({ stdout, stderr }) => stdout + stderr;

function everyView(p) {
  const commands = [
    ['status', 'r'],
    ['status', 'r', '--projection'],
    ['logs', 'r'],
    ['events', 'r'],
    ['handoff', 'r'],
  ];
  const results = [['status', 'r'], ['logs', 'r'], ...commands.map((words) => [...words, '--json'])].map((words) =>
    p.run(words),
  );
  expect(results.map(({ code }) => code)).toEqual(results.map(() => 0));
  return results.map(both).join('') + p.read('runs/r.jsonl');
}

describe('secrets', () => {
  test('leave by no view, but reach the next step whole, and the chain holds', () => {
    const url = `https://ann:${PASSWORD}@db.example/app`;
    const p = workflow(
      spec(
        [
          { id: 'mint', command: sh('cat out.json; cat out.json >&2'), out: { token: 'string', url: 'string' } },
          { id: 'use', in: { token: 'string' }, command: sh(`cat > got; echo refused ${TOKEN} >&2; exit 1`) },
        ],
        [carry('mint', 'use', 'token')],
      ),
      { 'out.json': JSON.stringify({ token: TOKEN, url }) },
    );
    const run = p.launch('--verbose');
    expect(JSON.parse(p.read('got'))).toEqual({ token: TOKEN });
    expect(run.json().nodes.mint.output).toEqual({
      token: '[redacted:github]',
      url: 'https://ann:[redacted:url-password]@db.example/app',
    });
    expect(run.stderr).toContain('refused [redacted:github]');
    const later = [
      p.resume(),
      p.run(['fork', 'r', '--new-run-id', 'f', '--json']),
      p.run(['run', 'w.json', '--dry-run', '--json']),
    ];
    expect([run, ...later].map(both).join('') + everyView(p) + p.read('runs/f.jsonl')).not.toContain('Zq7x');
    expect(p.run(['trace', 'verify', 'r']).code).toBe(0);
  });

  test("a variable's value stays out of the logs for a reader who does not hold it", () => {
    const p = workflow(spec([{ id: 'a', command: sh('echo "$DB_PASSWORD $REGION" >&2; exit 1') }]));
    p.run(p.runArgs, { env: { ...p.env, DB_PASSWORD: PASSWORD, REGION: 'eu-central-1' } });
    expect(p.run(['logs', 'r']).stdout).toContain('a | [redacted:env:DB_PASSWORD] eu-central-1');
    expect(everyView(p)).not.toContain('Zq7x');
  });

  test('a private key is hidden line by line, and in a tail that has only its end', () => {
    const p = workflow(spec([{ id: 'a', command: sh('cat -n key >&2; echo after it >&2; exit 1') }]), { key: KEY });
    const seen = both(p.launch('--verbose')) + everyView(p);
    for (const line of KEY.trim().split('\n').slice(1, -1)) expect(seen).not.toContain(line.slice(-16));
    expect(p.run(['logs', 'r']).stdout).toContain('a | [redacted:privatekey]\na | after it');
  });

  test('a cut leaves no half of one', () => {
    const p = workflow(
      spec([
        { id: 'line', command: sh('cat line') },
        { id: 'tail', command: ['true'], checks: [{ id: 'c', command: ['grep', '', 'tail', 'absent', '-sh'] }] },
        { id: 'quote', command: sh('cat quote'), out: { x: 'string' } },
      ]),
      {
        line: `${'.'.repeat(3_980)}${TOKEN}`,
        tail: `${TOKEN}${'.'.repeat(1_980)}`,
        quote: `${'.'.repeat(40)}${TOKEN}`,
      },
    );
    expect(both(p.launch('--verbose')) + everyView(p)).not.toContain('Zq7x');
    const failed = p.events().filter(({ type }) => type === 'node_failed');
    expect(failed.find(({ node }) => node === 'tail').failedChecks[0].output).toMatch(/^\[redacted:github\]\.+\n$/);
    expect(failed.find(({ node }) => node === 'quote').error).toContain('...[redacted:');
  });

  test('a gate shows a mask, and its digest still answers it', () => {
    const p = workflow(spec([{ id: 'ok', kind: 'gate', in: { token: 'string' } }]));
    const { gate } = p.launch('--park', '--arg', `token=${TOKEN}`).json().nodes.ok;
    expect(gate.input).toEqual({ token: '[redacted:github]' });
    expect(everyView(p)).not.toContain('Zq7x');
    expect(p.run(['approve', 'r', 'ok', '--digest', gate.digest]).stderr).not.toContain('error');
    expect(p.resume('--park').code).toBe(0);
  });

  test('an outside agent is handed its prompt whole', () => {
    const p = workflow(spec([{ id: 'a', prompt: 'Use {{token}}.', in: { token: 'string' } }]));
    p.launch('--external', '--arg', `token=${TOKEN}`);
    const [step] = p.run(['next', 'r', '--json']).json().steps;
    expect(step.prompt).toContain(`Use ${TOKEN}.`);
    const submitted = p.run(['submit', 'r', 'a', '--token', step.token, '--error', `bad ${TOKEN}`, '--json']);
    expect(submitted.json().error).toContain('bad [redacted:github]');
    expect(both(submitted)).not.toContain('Zq7x');
  });

  test('a commit message is masked; a patch is not, and says so', () => {
    const script = `echo "$1" > a.txt; echo '{"summary":"Use '$1'"}'`;
    const p = repository([writer('a', '', { command: [...sh(script), 'sh', TOKEN], out: { summary: 'string' } })]);
    expect(p.launch().code).toBe(0);
    expect(p.subjects()).toEqual(['Use [redacted:github]']);
    const diff = p.run(['diff', 'r']);
    expect(diff.stderr).toContain('seems to hold a secret (github)');
    p.write('patch', diff.stdout);
    p.git('apply', 'patch');
    expect(p.read('a.txt')).toBe(`${TOKEN}\n`);
  });

  test('what a profile passes to its agent is masked', () => {
    const p = committed(spec([{ id: 'a', prompt: 'Go.', out: { said: 'string' } }]));
    p.env.SERVICE_TOKEN = PASSWORD;
    const mine = shellAgent(`echo '{"said":"'$SERVICE_TOKEN'"}'`, { env: ['SERVICE_TOKEN'] });
    p.configure({ routing: { default: 'mine' }, profiles: { mine } });
    expect(p.launch().json().nodes.a.output).toEqual({ said: '[redacted:env:SERVICE_TOKEN]' });
  });

  test("a profile's keyEnv is a secret whatever its name", () => {
    const p = committed(spec([{ id: 'a', prompt: 'Use {{x}}.', in: { x: 'string' } }]));
    p.env.LOCAL = PASSWORD;
    const mine = { adapter: 'openai', url: 'http://127.0.0.1/v1', model: 'm', keyEnv: 'LOCAL' };
    p.configure({ routing: { default: 'mine' }, profiles: { mine } });
    const preview = p.run(['run', 'w.json', '--dry-run', '--json', '--arg', `x=${PASSWORD}`]);
    expect(preview.json().args).toEqual({ x: '[redacted:env:LOCAL]' });
  });

  test('one is found however deep it lies, and as a key', () => {
    const deep = `${'['.repeat(198)}"${TOKEN}"${']'.repeat(198)}`;
    const p = workflow(spec([{ id: 'a', command: sh('cat out'), out: { deep: 'any', keyed: 'any' } }]), {
      out: `{"deep":${deep},"keyed":{"${TOKEN}":1}}`,
    });
    const run = p.launch();
    expect(run.code).toBe(0);
    expect(both(run) + p.read('runs/r.jsonl')).not.toContain('Zq7x');
  });

  test('a refusal quotes none', () => {
    const p = workflow(spec([{ id: 'a', command: ['true'], timeout: TOKEN }]));
    const message = refusal(p.launch());
    expect(message).toContain('[redacted:github]');
    expect(message).not.toContain('Zq7x');
  });

  test.each([
    ['done', false],
    ['a-word-long-enough-to-be-a-key', true],
  ])('a function that returns %s loads the rule set: %s', (word, loads) => {
    const impl = `import fs from 'node:fs';
      import { createRequire } from 'node:module';
      process.on('exit', () => fs.writeFileSync('loaded', Object.keys(createRequire(import.meta.url).cache).join()));
      export const a = () => ({ output: { word: '${word}' } });`;
    const p = workflow(spec([{ id: 'a', out: { word: 'string' } }]), { 'impl.mjs': impl });
    expect(p.launch().json().nodes.a.output).toEqual({ word });
    expect(p.read('loaded').includes('secretlint')).toBe(loads);
  });
});
