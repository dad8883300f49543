import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { library } from '../../../packages/compose/src/library/index.js';
import { hasAgents } from '../../../tools/test/model/programs.js';
import { realAgentProject } from './agents.js';
import { project } from './cli.js';
import { CART, libraryProject } from './library.js';

const NAMES = ['build', 'design', 'improve', 'refine', 'research', 'discover', 'review', 'meta', 'code-review'];

test('every bundled workflow lints and drills clean, with no rule silenced', () => {
  const specs = library().workflows.map((workflow) => workflow.compile().spec);
  const { run } = project(Object.fromEntries(specs.map((spec) => [`${spec.name}.json`, JSON.stringify(spec)])));
  expect(specs.map(({ name }) => name)).toEqual(NAMES);
  expect(specs.flatMap(({ nodes, edges }) => [...nodes, ...edges]).filter(({ allow }) => allow)).toEqual([]);
  expect(run(['lint', '--strict'])).toMatchObject({ code: 0 });
  const uncaught = run(['drill', '--json'])
    .json()
    .steps.filter(({ outcome }) => outcome !== 'caught');
  expect(new Set(uncaught.map(({ node, outcome }) => `${node} ${outcome}`))).toEqual(
    new Set(['archive/notes tolerated']),
  );
  expect(run(['workflow', 'validate'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('code-review: 6 steps, clean'),
  });
});

const OWN = {
  '.edgewise/workflows/greet.mjs': `export default ({ workflow, step }) =>
    workflow({ name: 'greet', knobs: { word: { description: 'What to say', default: 'hi', bounds: ['hi', 'bye'] } } }, ({ knobs }) =>
      step('say', { command: ['sh', '-c', 'echo ' + knobs.word + ' >> "$HOME/said"'] }));`,
  '.edgewise/workflows/improve.yaml':
    'name: mine\ngoal: Our own way\nnodes: [{ id: a, kind: verifier, command: ["false"] }]',
};

test("a project's own workflows are listed, shown, validated and run, in a loop too", () => {
  const { run, noted } = libraryProject({}, OWN);
  expect(run(['workflow', 'list']).stdout).toMatch(/greet .*greet\.mjs\)\nimprove +Our own way/);
  expect(run(['workflow', 'show', 'greet']).stdout).toMatch(/word=hi +What to say \(hi, bye\)/);
  expect(run(['workflow', 'validate', 'improve'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('SELF_GRADING'),
  });
  expect(
    run(['workflow', 'run', 'greet', '--knob', 'word=bye', '--loop', '--interval', '0', '--cycles', '2']),
  ).toMatchObject({ code: 0 });
  expect(noted('said')).toEqual(['bye', 'bye']);
  const failing = run(['workflow', 'run', 'improve', '--loop', '--interval', '0']);
  expect(failing).toMatchObject({ code: 1, stderr: expect.stringContaining('after 3 failed runs') });
});

test('a dry run, or a refused one, makes no repository', () => {
  const { run, exists, home } = libraryProject();
  const idea = ['workflow', 'run', 'a weather CLI', '--project', '../weather'];
  expect(run([...idea, '--dry-run'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/qa\/evaluate +edgewise workflow step evaluate +in a worktree/),
  });
  expect(run([...idea, '--profile', 'absent'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("edgewise: error: there is no profile 'absent'"),
  });
  expect([exists('../weather'), exists(path.join(home, 'state'))]).toEqual([false, false]);
});

test('bad requests are refused, each with its cause', () => {
  const { run, standIn } = libraryProject();
  standIn('gh', 'echo "no such issue" >&2; exit 1');
  for (const [words, message] of [
    ['run imrpove', "did you mean 'improve'"],
    ['run research --dry-run', 'research needs a metric'],
    ['run improve --profile absent', "edgewise: error: there is no profile 'absent'"],
    ['run refine', 'needs to be told what to make'],
    ['run improve --knob qa/passes=99', 'takes one of 1, 2, 3, 4, 5'],
    ['run improve --focus 7', 'no such issue'],
    ['run discover --focus speed', 'takes no focus'],
    ['run improve --interval 5', 'without --loop'],
    ['run improve --project missing', 'there is no directory'],
    ['step study', "only in a run's worktree"],
  ])
    expect
      .soft(run(['workflow', ...words.split(' ')]), words)
      .toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('exported skills keep to the Agent Skills limits', () => {
  const { run, read } = project();
  const { skills } = run(['workflow', 'export-skills', '-o', 'plugin', '--json']).json();
  expect(skills).toEqual(NAMES.map((name) => `plugin/skills/workflow-${name}/SKILL.md`));
  for (const [index, file] of skills.entries()) {
    const text = read(file);
    const { name, description, compatibility } = parse(text.split('---\n')[1]);
    expect(name).toBe(path.basename(path.dirname(file)));
    expect(name).toMatch(/^(?=.{1,64}$)[a-z\d]+(-[a-z\d]+)*$/);
    expect(description).toMatch(/^.{1,1024}$/s);
    expect(compatibility.length).toBeLessThanOrEqual(500);
    expect(text.split('\n').length).toBeLessThan(500);
    expect(text).toContain(`edgewise workflow run ${NAMES[index]} --external --json`);
  }
});

test.runIf(hasAgents)('Claude Code accepts the exported plugin', async () => {
  const { run, dir, env } = await realAgentProject('{}', {});
  run(['workflow', 'export-skills', '-o', 'plugin']);
  const validate = () =>
    spawnSync('claude', ['plugin', 'validate', '--strict', 'plugin'], { cwd: dir, env, encoding: 'utf8' });
  expect(validate()).toMatchObject({ status: 0 });
  fs.writeFileSync(path.join(dir, 'plugin/skills/workflow-meta/SKILL.md'), 'No front matter');
  expect(validate()).toMatchObject({ status: 1 });
});

test('--interactive starts Claude Code on a skill whose first command starts that very run', () => {
  const { workflow, standIn, out, run } = libraryProject({}, { 'a.txt': CART['cart.js'] });
  standIn(
    'claude',
    'echo "$4" > "$HOME/asked"; $(grep -e "--external --json" "$2/skills/workflow-refine/SKILL.md") > /dev/null; exit 7',
  );
  expect(workflow('--refine', "don't $(break) it", '--interactive')).toMatchObject({ code: 7 });
  expect(out('asked')).toBe('/edgewise-workflows:workflow-refine\n');
  expect(run(['next', 'r', '--json']).json().steps).toMatchObject([
    { node: 'plan/scope', prompt: expect.stringContaining("don't $(break) it") },
  ]);
});

test.runIf(hasAgents)('the real Claude Code is handed that skill', async () => {
  const scripts = {
    'edgewise-start --external --json': [{ say: 'I have the skill' }],
    '': [{ say: 'I have no skill' }],
  };
  const { start } = await realAgentProject('{}', scripts);
  const { ended } = start(['workflow', 'run', '--refine', 'add a note', '--interactive']);
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('I have the skill') });
});
