// Each bundled workflow, to its end and through a reloop. Only the agents are scripted.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { built, byPass, CART, findings, libraryProject, say, verdict } from './library.js';

const ok = { code: 0 };
const blocking = (file, problem) => ({ severity: 'blocking', file, line: 1, problem });
const scaffold = built(
  "printf 'test:\\n\\t@grep -q sunny weather.txt\\n' > Makefile; echo $([ $EDGEWISE_PASS = 1 ] && echo rain || echo sunny) > weather.txt",
);

test('build makes a repository from an idea, and sends back a first version whose tests fail', () => {
  const { run, home, prompt, env } = libraryProject({ 'qa/build': scaffold });
  const dir = path.join(home, 'new/weather');
  const result = run(['workflow', 'run', 'a weather CLI', '--project', dir, '--run-id', 'r']);
  expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('Picked build') });
  expect(prompt('plan/write')).toContain('a weather CLI');
  expect(prompt('qa/build', 2)).toContain('`make test` is new, and fails');
  expect(execFileSync('git', ['show', 'edgewise/r:weather.txt'], { cwd: dir, env, encoding: 'utf8' })).toBe('sunny\n');
});

test('design builds nothing until a person approves the plan, and resumes by id alone', () => {
  const { workflow, run, prompt, onBranch } = libraryProject(
    { 'qa/build': built("printf 'test:\\n\\t@true\\n' > Makefile") },
    {},
  );
  const answer = (...words) => {
    expect(run([...words, 'r', 'plan/approve', '--by', 'Test'])).toMatchObject(ok);
    return run(['resume', 'r', '--park']);
  };
  expect(workflow('design', 'a weather CLI', '--park')).toMatchObject({ code: 4 });
  expect(answer('reject', '--note', 'no database')).toMatchObject({ code: 4 });
  expect(prompt('plan/write', 2)).toContain('no database');
  expect(prompt('qa/build')).toBe('');
  expect(answer('approve')).toMatchObject(ok);
  expect(onBranch('Makefile')).toContain('test:');
});

test('improve measures before and after, and sends back a change that breaks a test', () => {
  const build = byPass(
    built("sed -i.bak 's/a + b/a - b/' cart.js; rm cart.js.bak"),
    built("sed -i.bak 's/a - b/b + a/' cart.js; rm cart.js.bak"),
  );
  const { workflow, prompt, changed, onBranch, git, standIn, out } = libraryProject({ 'qa/build': build });
  standIn('gh', `echo "$@" > "$HOME/gh"; ${say({ title: 'Totals are slow', body: 'With $(many) items' })}`);
  const result = workflow('--focus', '#42');
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('`npm run test`: passed (1 passing)') });
  expect(result.stderr).toContain("edgewise/r. qa/evaluate found the project's checks no worse with it.\n");
  expect(git('log', '-1', '--format=%B', 'edgewise/r')).toMatch(
    /^Note the unit\n\nIt is easy to miss.\n\nEdgewise-Run/,
  );
  expect(prompt('qa/correctness')).toMatch(/Totals are slow[^]*<account>\nChange the cart/);
  expect(out('gh')).toBe('issue view 42 --json title,body\n');
  expect(prompt('plan/write')).toContain('Totals are slow\n\nWith $(many) items');
  expect(prompt('qa/build', 2)).toContain('passed before, and now fails');
  expect(changed()).toEqual(['A .edgewise/memory/notes.md', 'M cart.js']);
  expect(onBranch('cart.js')).toContain('b + a');
  expect(git('status', '--porcelain')).toBe('');
});

test('a change that passes by removing the tests is not kept', () => {
  const { workflow, changed } = libraryProject({ 'qa/build': built(': > cart.test.js') });
  const result = workflow('--refine', 'simplify', '--knob', 'qa/passes=1');
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('had 1 passing tests') });
  expect(changed()).toEqual(['']);
});

test('a change made after the QA loop is not reported as measured', () => {
  const own = `export default ({ workflow, sequential, step, library: { study, research, planning, qa } }) =>
    workflow({ name: 'own', in: { focus: 'string' } }, () =>
      sequential(study, research(['prices']), planning, qa, step('late', { prompt: 'Tidy up' })));`;
  const { workflow } = libraryProject({ late: 'echo >> cart.js' }, { ...CART, '.edgewise/workflows/own.mjs': own });
  expect(workflow('own')).toMatchObject({ code: 0, stderr: expect.stringContaining('No check ran on it as a whole') });
});

test('in a suite that already fails, a new failure cannot hide behind a repair', () => {
  const suite = `${CART['cart.test.js']}test('subtracts', () => assert.equal(total([1, 2]), -3));\n`;
  const { workflow, changed } = libraryProject(
    { 'qa/build': built("sed -i.bak 's/a + b/a - b/' cart.js; rm cart.js.bak") },
    { ...CART, 'cart.test.js': suite },
  );
  const result = workflow('--refine', 'subtract', '--knob', 'qa/passes=1');
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('did not fail before: adds.') });
  expect(changed()).toEqual(['']);
});

test('refine runs with an outside agent, through a reviewer who objects once', () => {
  const { workflow, run, onBranch } = libraryProject();
  const answers = {
    'plan/scope': [{ plan: 'Add a note', size: 'small' }],
    'plan/judge': [{ verdict: 'proceed', critique: '' }],
    'qa/build': [{ summary: 'Add a note' }, { summary: 'Correct the note' }],
    'qa/correctness': [{ correctness: [blocking('note.txt', 'it is wrong')] }, { correctness: [] }],
    'qa/tests': [{ tests: [] }, { tests: [] }],
    'archive/notes': [{ summary: 'Nothing to note' }],
  };
  expect(workflow('--refine', 'add a note', '--external')).toMatchObject({ code: 4 });
  for (let steps; (steps = run(['next', 'r', '--json']).json().steps).length > 0; ) {
    for (const { node, token, cwd, prompt } of steps) {
      if (node === 'qa/build')
        execFileSync('sh', ['-c', `echo ${prompt.includes('it is wrong') ? 'right' : 'wrong'} > note.txt`], { cwd });
      expect(
        run(['submit', 'r', node, '--token', token, '--output', JSON.stringify(answers[node].shift())]),
      ).toMatchObject(ok);
    }
  }
  expect(run(['status', 'r', '--json']).json().status).toBe('succeeded');
  expect(onBranch('note.txt')).toBe('right');
});

test('research keeps a gain, undoes a loss, and stops at the plateau', () => {
  const agents = {
    'research/judge': byPass(verdict('reloop', 'read score.txt'), verdict('proceed')),
    'experiment/1/build': built('echo 7 > score.txt', 'Cache totals'),
    'experiment/2/build': built('echo 6 > score.txt; touch junk.txt', 'Add threads'),
  };
  const project = JSON.stringify({ metric: { command: ['cat', 'score.txt'], better: 'higher' } });
  const { workflow, prompt, changed, onBranch } = libraryProject(agents, {
    'score.txt': '5\n',
    '.edgewise/project.json': project,
  });
  const result = workflow('--knob', 'experiment/patience=1');
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('The best score is 7. That is a plateau') });
  expect(prompt('research/read', 2)).toContain('read score.txt');
  expect(prompt('experiment/2/analyse')).toContain('1. Cache totals: kept, at 7');
  expect(prompt('experiment/3/analyse')).toBe('');
  expect(changed()).toEqual(['A .edgewise/memory/experiments.md', 'M score.txt']);
  expect(onBranch('score.txt')).toBe('7');
  expect(onBranch('.edgewise/memory/experiments.md')).toMatch(/kept, at 7\n2\. Add threads: undone, as it scored 6$/);
});

test('with no name, a project goes through discover and review, and meta learns from those runs', () => {
  const checks = (program) => ({ checks: [{ id: 'unit', kind: 'test', command: [program, 'cart.test.js'] }] });
  const rule = { rule: 'Run the tests with node.', evidence: 'first' };
  const { run, git, prompt, read } = libraryProject({
    survey: byPass(say(checks('no-such-runner')), say(checks('node'))),
    audit: built('mkdir -p .edgewise/memory; echo "pass $EDGEWISE_PASS" > .edgewise/memory/notes.md'),
    judge: byPass(verdict('reloop', 'mention the cents'), verdict('proceed')),
    coach: byPass(
      say({ add: [{ ...rule, rule: 'Be good.' }], helpful: [], harmful: [] }),
      say({ add: [rule], helpful: [], harmful: [] }),
    ),
  });
  const merged = (id, result) => {
    expect(result).toMatchObject(ok);
    git('merge', '--ff-only', `edgewise/${id}`);
    return run(['workflow', 'list', '--json']).json().next.workflow;
  };
  expect(merged('first', run(['workflow', 'run', '--run-id', 'first']))).toBe('review');
  expect(prompt('survey')).toContain('"command":["npm","run","test"]');
  expect(merged('second', run(['workflow', 'run', '--run-id', 'second']))).toBe('improve');
  expect(JSON.parse(read('.edgewise/project.json'))).toEqual({ ...checks('node'), reviewed: true });
  expect(read('.edgewise/memory/notes.md')).toBe('pass 2\n');

  expect(run(['workflow', 'run', 'meta', '--run-id', 'm', '--park'])).toMatchObject({ code: 4 });
  expect(prompt('coach')).toMatch(/mention the cents[^]*cannot start no-such-runner/);
  run(['reject', 'm', 'approve', '--by', 'Test', '--note', 'too vague']);
  run(['resume', 'm', '--park']);
  run(['approve', 'm', 'approve', '--by', 'Test']);
  merged('m', run(['resume', 'm', '--park']));
  expect(JSON.parse(read('.edgewise/memory/playbook.json')).rules).toEqual([
    { id: 'r1', ...rule, helpful: 1, harmful: 0 },
  ]);
  run(['workflow', 'run', 'improve', '--budget', 'attempts=5']);
  expect(prompt('plan/write')).toContain('[r1] Run the tests with node.');
});

function reviewed(agents) {
  const project = libraryProject(agents);
  project.write('cart.js', `${CART['cart.js']}eval(input);\n`);
  project.commit('Evaluate the input');
  return { ...project, result: project.workflow('code-review') };
}

test('a code review sends back a finding about no real file, and then approves', () => {
  const { result, prompt } = reviewed({
    tests: byPass(findings('tests', blocking('ghost.js', 'untested')), findings('tests')),
  });
  expect(result).toMatchObject({ code: 0, stdout: 'The reviewers found nothing.\n' });
  expect(prompt('security')).toContain('+eval(input);');
  expect(prompt('tests', 2)).toContain('ghost.js');
});

test('a code review fails on a blocking finding, and shows it', () => {
  const { result } = reviewed({ security: findings('security', blocking('cart.js', 'runs its input')) });
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('blocking: cart.js:1: runs its input') });
});

test('a code review cannot approve with a dead reviewer', () => {
  const { result, run } = reviewed({ security: 'exit 1' });
  expect(result).toMatchObject({ code: 1, stdout: '' });
  expect(run(['status', 'r', '--json']).json().nodes).toMatchObject({
    tests: { status: 'succeeded' },
    decide: { status: 'blocked' },
  });
});
