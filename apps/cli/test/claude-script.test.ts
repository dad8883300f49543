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
  expect(run(['drill', 'audit.js']).stdout).toMatch(/--arg\n\naudit\.js: 2 unknown\n$/);
  expect(drill('{"pulls": [12, 14]}').code).toBe(1);
  expect(drill('pulls=[12,')).toMatchObject({ code: 2, stderr: expect.stringContaining('starts like JSON') });
});

test('drill reports one cause once, though each agent and their group is silent', () => {
  const { run } = project({ 'audit.js': script });
  expect(run(['drill', '--quiet']).stdout).toMatch(/^audit\.js:3:\d+: .* 'api' and 'storage' can each fail [^\n]*\n$/);
  expect(run(['drill', '--format', 'sarif']).json().runs[0].results).toHaveLength(1);
});

test('unused answers are one finding, and each can still be ignored alone', () => {
  const stages = ['plan', 'build', 'test', 'document', 'tidy'].map(
    (name) => `await agent('${name}', { label: '${name}' });`,
  );
  const { run } = project({
    'build.js': `export const meta = { name: 'build', description: 'Build' };
// edgewise-ignore SILENT_DEATH: the builder can do without a plan
${stages.join('\n')}
const review = await agent('Review', { label: 'review' });
return { verdict: review === 'FAIL' ? 'block' : 'approve' };`,
  });
  expect(run(['drill', '--quiet']).stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^build\.js:4:.*'build', 'test', 'document' and 1 more can each .*whatever the answer$/),
    expect.stringMatching(/^build\.js:8:.*'review' can fail .*as when all is clear$/),
  ]);
});

test('a search names the file above each part, and gives one line to a file with no finding', () => {
  const task = (n) => `## Task ${n}: Write it\n**Files:**\n- Create: \`src/${n}.ts\`\n`;
  const { run } = project({
    'plan.md': task(1) + task(2),
    'nested.js': script
      .replace(/const issues.*/s, "await workflow('other');")
      .replace('const answers', "throw new Error('no');\n$&"),
    'spec.yaml': 'name: s\nnodes: [{ id: a }, { id: b }]\nedges: [{ from: a, to: b }]\n',
    'audit.js': script,
  });
  const { stdout } = run(['lint']);
  expect(stdout.match(/^Proposed.*/gm)).toEqual(['Proposed repairs in spec.yaml']);
  expect(stdout).toMatch(
    /^nested\.js: no findings, \d notes?;.*\nplan\.md: no findings.*name it: edgewise lint nested\.js\n$/ms,
  );
  expect(run(['lint', 'nested.js', 'plan.md']).stdout).toMatch(
    /^Notes on nested\.js$.*^Proposed repairs in plan\.md$/ms,
  );
  const drilled = run(['drill']).stdout;
  expect(drilled.match(/^Deaths.*/gm)).toEqual(['Deaths in audit.js']);
  expect(drilled).toMatch(/^plan\.md: 2 caught$.*^4 workflows: .*edgewise drill nested\.js\n$/ms);
});
