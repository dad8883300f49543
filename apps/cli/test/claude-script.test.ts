import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project } from './cli.js';

const manual = fs.readFileSync(new URL('../../../docs/formats/claude-script.md', import.meta.url), 'utf8');
const [script, session, guard] = Array.from(manual.matchAll(/^```\w+\n(.*?)^```$/gms), ([, block]) => block);
const outcomes = ({ stdout }) => JSON.parse(stdout).steps.map(({ outcome }) => outcome);

test("the manual's script gives the finding that it shows, and its fix satisfies lint and drill", () => {
  const { run } = project({ 'audit.js': script, 'fixed.js': script.replace('const issues', `${guard}$&`) });
  const [prompt, ...lines] = session.split('\n');
  expect(run(prompt.split(' ').slice(2))).toMatchObject({ code: 1, stdout: lines.join('\n') });
  expect(run(['lint', 'fixed.js', '--quiet'])).toMatchObject({ code: 0, stdout: '' });
  expect(outcomes(run(['drill', 'fixed.js', '--json']))).toEqual(['caught', 'caught', 'caught']);
});

test('drill gives a script its arguments', () => {
  const { run } = project({
    'audit.js': script.replace('const schema', "if (args?.pulls[1] !== 14) throw new Error('no pulls');\n$&"),
  });
  const drill = (...args) => run(['drill', 'audit.js', '--json', ...args.flatMap((arg) => ['--arg', arg])]);
  expect(outcomes(drill())).toEqual(['unknown', 'unknown']);
  expect(outcomes(drill('pulls=12', 'pulls=14'))).toEqual(['silent', 'silent', 'silent']);
  expect(drill('{"pulls": [12, 14]}').code).toBe(1);
  expect(drill('pulls=[12,')).toMatchObject({ code: 2, stderr: expect.stringContaining('starts like JSON') });
});
