import { generateKeyPairSync } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { ToolCalls } from '../src/agents/tool-calls.js';
import { findSecrets, redact } from '../src/secrets/index.js';

// Put together here, so that no file holds anything shaped like a secret.
const TOKEN = ['ghp', 'Zq7x'.repeat(9)].join('_');
const AWS = 'Zq7x'.repeat(10);
const KEY = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  .privateKey.export({ type: 'pkcs8', format: 'pem' })
  .toString();

afterEach(() => vi.unstubAllEnvs());

test('a match gives its rule, place and source, and not its value', () => {
  expect(findSecrets(`é ${TOKEN} end`)).toEqual([
    { rule: 'github', start: 2, end: 42, citation: expect.stringMatching(/^https:.*secretlint-rule-github/) },
  ]);
});

test.each([
  [`\x1b[31m${TOKEN}\x1b[0m`, '\x1b[31m[redacted:github]\x1b[0m'],
  [JSON.stringify(`one\n${TOKEN}`), '"one\\n[redacted:github]"'],
  [`// secretlint-disable\n${TOKEN}`, '// secretlint-disable\n[redacted:github]'],
  [`aws_secret_access_key = ${AWS} end`, 'aws_secret_access_key = [redacted:aws] end'],
  [`//registry/:_authToken=${AWS}`, '//registry/:_authToken=[redacted:npm]'],
  [`redis://:${'p@ss'}@cache:6379/0`, 'redis://:[redacted:url-password]@cache:6379/0'],
  [`a\r\n${KEY.replaceAll('\n', '\r\n')}b`, 'a\r\n[redacted:privatekey]\r\nb'],
  [JSON.stringify({ key: KEY, next: 1 }), '{"key":"[redacted:privatekey]\\n","next":1}'],
  [`a ${KEY.slice(0, 100)}`, 'a [redacted:privatekey]'],
])('text %# is masked, and a second pass changes nothing', (text, masked) => {
  expect(redact(text)).toBe(masked);
  expect(redact(masked)).toBe(masked);
});

test.each(['http://localhost:3000/@scope/name', 'ssh://git@example.com:22/a', `commit ${'3f9a'.repeat(10)}`])(
  '%s is left alone',
  (text) => expect(findSecrets(text)).toEqual([]),
);

test("a field's name counts", () => {
  expect([redact(AWS, 'SecretAccessKey'), redact(AWS, 'sha')]).toEqual(['[redacted:aws]', AWS]);
});

test("a secret variable's value is found as JSON and URLs spell it; a path or a short one is not", () => {
  const value = 'open "sesame" now';
  vi.stubEnv('A_PASSWORD', value);
  vi.stubEnv('A_TOKEN_FILE', '/run/a-token');
  vi.stubEnv('B_TOKEN', 'true');
  expect(redact(`${JSON.stringify(value)} ${encodeURIComponent(value)} /run/a-token true`)).toBe(
    '"[redacted:env:A_PASSWORD]" [redacted:env:A_PASSWORD] /run/a-token true',
  );
});

test('a tool call is masked before it is cut short', () => {
  const notes = [];
  const calls = new ToolCalls(
    { task: { node: 'a', attempt: 1 }, io: { note: (event) => notes.push(event) }, cwd: '/' },
    '/',
  );
  calls.begin(1, { tool: 'Bash', input: { command: `${' '.repeat(970)}${TOKEN}` } });
  calls.end(1, 'succeeded', `${' '.repeat(900)}${KEY}`);
  const [{ input, result }] = notes;
  expect([input.slice(-18), result.trim()]).toEqual(['[redacted:github]…', '[redacted:privatekey]…']);
});
