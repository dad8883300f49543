import { expect, test } from 'vitest';
import { foldSupervision, markdownOf, readPlan, refusalOf, reportOf, stateOf } from '../src/index.js';

const plan = readPlan({ goal: 'Fix it', scope: ['src'], verify: [['npm', 'test']], stop: ['It works'] });
const change = { commit: 'c1', files: ['src/a.js'] };
const DETAILS = {
  plan: { plan },
  revise: { plan },
  effort: { effort: { operation: 'repair' } },
  waive: { checks: ['npm test'], reason: 'old' },
  'add-budget': { allocation: 'repair', amount: 1 },
};
const asked = (action, detail = DETAILS[action]) => ({ type: 'decision_recorded', action, by: 'ann', detail });
const finished = (node, output) => ({ type: 'node_finished', node: `${node}-1`, output });
const checked = (status, signature) =>
  finished('verify', { ...change, checks: [{ command: ['npm', 'test'], status, signature }] });
const RESULTS = {
  execute: [finished('implement'), finished('inspect', change)],
  retry: [finished('repair'), finished('inspect', change)],
  verify: [checked('passed')],
  review: [finished('review', { decision: 'PASS', comments: '' })],
};
const done = (...actions) => actions.flatMap((action) => [asked(action), ...(RESULTS[action] ?? [])]);
const fold = (bodies) =>
  foldSupervision(
    'r',
    [
      { type: 'run_started', spec: { name: 'supervised' }, launch: { workspace: { prefix: '', base: 'c0' } } },
      ...bodies,
    ].map((body, seq) => ({ v: 1, runId: 'r', seq, ts: '2026-01-01T00:00:00Z', ...body })),
  );

const executed = done('plan', 'approve', 'execute');
const failing = (signature) => [asked('verify'), checked('failed', signature)];
const verified = [...executed, ...done('verify')];
const STOPS = 'pause block rollback cancel abandon';
const AT_REST = `${STOPS} revise effort add-budget`;
const ACTIONS = `${AT_REST} approve execute verify retry continue review receipt finalize resume waive go`.split(' ');

/** Each state: a journal that leads to it, the next command, and all the commands that work. */
const STATES = [
  ['proposed', done('plan'), 'approve', `${AT_REST} approve`],
  ['approved', done('plan', 'approve'), 'execute', `${AT_REST} execute go`],
  ['running', [...done('plan', 'approve'), asked('execute')], 'status', STOPS],
  ['interrupted', [...done('plan', 'approve'), asked('execute')], 'resume', `${AT_REST} resume go`],
  ['awaiting-verification', executed, 'verify', `${AT_REST} verify go`],
  ['needs-repair', [...executed, ...failing('x')], 'retry', `${AT_REST} retry verify waive go`],
  ['blocked', [...executed, ...failing('x'), ...done('retry'), ...failing('x')], 'resume', `${AT_REST} resume waive`],
  ['paused', [...verified, ...done('pause')], 'resume', `${AT_REST} resume`],
  ['checkpoint-complete', verified, 'review', `${AT_REST} review continue go`],
  ['review-passed', [...verified, ...done('review')], 'receipt', `${AT_REST} receipt go`],
  ['ready-to-finalize', [...verified, ...done('review', 'receipt')], 'finalize', `${AT_REST} receipt finalize go`],
  ['completed', [...verified, ...done('review', 'receipt', 'finalize')], undefined, 'receipt'],
  ['cancelled', [...executed, ...done('cancel')], undefined, ''],
  ['abandoned', [...executed, ...done('abandon')], undefined, ''],
  ['rolled-back', [...verified, ...done('rollback')], undefined, ''],
];

/** Does as each report says, with agents that succeed from here on. */
function followed(journal) {
  const events = [...journal];
  for (let turn = 0; turn < 20; turn++) {
    const run = fold(events);
    const { next } = reportOf(run, stateOf(run));
    if (!next) break;
    expect(refusalOf(run, stateOf(run), next.action)).toBeUndefined();
    if (next.action === 'add-budget') events.push(asked(next.action, { allocation: next.args.at(-2), amount: 1 }));
    else
      events.push(...done(next.action), ...(next.action === 'resume' && !run.hold ? RESULTS[run.open.operation] : []));
  }
  return stateOf(fold(events));
}

test.each(STATES)('%s: each command works, or names the next one', (state, journal, next, working) => {
  const run = fold(journal);
  expect(stateOf(run, state === 'running')).toBe(state);
  for (const action of ACTIONS) {
    const refusal = refusalOf(run, state, action);
    if (working.split(' ').includes(action)) expect(refusal, action).toBeUndefined();
    else expect(refusal, action).toContain(`Next: edgewise supervise ${next ? `${next} r` : 'plan'}`);
  }
});

test.each(STATES.filter(([, , next]) => next))(
  '%s: the run can still end, whatever is done in it',
  (_, journal, __, working) => {
    expect(followed(journal)).toBe('completed');
    const endings = { cancel: 'cancelled', abandon: 'abandoned', rollback: 'rolled-back' };
    for (const action of working.split(' ').filter((name) => name !== 'go'))
      expect(followed([...journal, ...done(action)]), action).toBe(endings[action] ?? 'completed');
  },
);

test("repairs run out, leave the reviewer's share alone, and only a person adds to them", () => {
  const journal = [...executed, ...failing('a'), ...done('retry'), ...failing('b'), ...done('retry'), ...failing('c')];
  const run = fold(journal);
  expect(refusalOf(run, 'needs-repair', 'retry')).toContain('add-budget r --operations 1 --allocation repair --yes');
  expect(reportOf(run, 'needs-repair').budget.reviewer).toEqual({ allowed: 2, spent: 0 });
  expect(followed(journal)).toBe('completed');
});

test.each([
  ['REQUEST_CHANGES', finished('review', { decision: 'REQUEST_CHANGES', comments: 'No.' }), 'needs-repair'],
  ['BLOCK', finished('review', { decision: 'BLOCK', comments: 'No.' }), 'blocked'],
  ['no decision', { type: 'node_failed', node: 'review-1', code: 'BAD_OUTPUT', error: 'prose' }, 'blocked'],
])('%s closes finalisation, and is no dead end', (_, outcome, state) => {
  const journal = [...verified, asked('review'), outcome];
  expect(stateOf(fold(journal))).toBe(state);
  expect(refusalOf(fold(journal), state, 'finalize')).toContain('does not work');
  expect(followed(journal)).toBe('completed');
});

test('a revision voids the approval, and a pass', () => {
  const run = fold(done('plan', 'approve', 'revise'));
  expect(run).toMatchObject({ phase: 'proposed', revision: 2, current: { approval: undefined } });
  const next = fold([...verified, ...done('review', 'revise')]);
  expect(next).toMatchObject({ phase: 'proposed', sealed: [{ seal: 'c1' }], current: { base: 'c1' } });
});

test.each([
  ['auto', false, 'awaiting-verification'],
  ['ask', false, 'blocked'],
  ['ask', true, 'awaiting-verification'],
  ['never', true, 'blocked'],
])('a changed test under %s, with allowance %s, leaves it %s', (testAuthoring, allowTestAuthoring, state) => {
  const opening = [asked('plan', { plan: { ...plan, testAuthoring } }), asked('approve', { allowTestAuthoring })];
  const run = fold([...opening, asked('execute'), finished('inspect', { commit: 'c1', files: ['src/a.test.js'] })]);
  expect(stateOf(run)).toBe(state);
});

test("users' text stays text in Markdown", () => {
  const run = fold([asked('plan', { plan: { ...plan, goal: 'a\n# b <i>', scope: ['`x`'] } })]);
  const text = markdownOf(reportOf(run, 'proposed'));
  expect(text).toContain('## Checkpoint 1: a # b \\<i\\>\n');
  expect(text).toContain('Scope: `` `x` ``');
});
