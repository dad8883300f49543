import { expect, test } from 'vitest';
import { shellAgent } from './agents.js';
import { connect } from './mcp.js';
import { committed } from './repository.js';

const R = { runId: 'r' };
const YES = { ...R, confirm: true };
const PLAN = { ...R, goal: 'Make it say two', scope: ['a.txt'], verify: ['grep -q two a.txt'], stop: ['It says two'] };

/** It reviews when it may not write, and gets the change wrong the first time. */
const AGENT = `
  if [ -n "$EDGEWISE_READ_ONLY" ]; then echo '{"decision":"PASS","comments":"Fine"}'
  elif [ -e ~/tried ]; then echo two > a.txt
  else touch ~/tried; echo wrong > a.txt; fi`;

async function planned() {
  const p = committed('{}', { 'a.txt': 'one\n' });
  p.configure({ profiles: { own: shellAgent(AGENT) } });
  const { call } = await connect(p);
  expect(await call('supervise_plan', PLAN)).toMatchObject({ isError: false, nextTools: ['supervise_approve'] });
  return { ...p, call };
}

test('a client alone finishes a supervised run with one repair, by following nextTools', async () => {
  const { call, git, onBranch } = await planned();
  expect(await call('supervise_finalize', YES)).toMatchObject({ isError: true, nextTools: ['supervise_approve'] });
  const [followed, asked] = [[], []];
  let report = await call('supervise_status');
  while (report.nextTools && followed.length < 12) {
    const [tool] = report.nextTools;
    const input = tool === 'supervise_execute' ? { ...R, profile: 'own' } : R;
    followed.push(tool.replace('supervise_', ''));
    report = await call(tool, input);
    if (!report.error?.includes('confirm: true')) continue;
    asked.push(followed.at(-1));
    report = await call(tool, { ...input, confirm: true });
  }
  expect(followed).toEqual(['approve', 'execute', 'verify', 'retry', 'verify', 'review', 'receipt', 'finalize']);
  expect(asked).toEqual(['approve', 'execute', 'retry', 'review', 'finalize']);
  expect(report).toMatchObject({ state: 'completed', merge: ['git', 'merge', 'edgewise/r'] });
  expect([onBranch('a.txt'), git('show', 'main:a.txt')]).toEqual(['two', 'one']);
});

test('go reaches the receipt of a revised plan, after a pause and more budget', async () => {
  const { call } = await planned();
  expect((await call('supervise_revise', { ...R, from: '../issue.md' })).error).toContain('is outside');
  expect((await call('supervise_revise', { ...R, goal: 'It must say two' })).revision).toBe(2);
  expect((await call('supervise_approve', { ...YES, revision: 1 })).isError).toBe(true);
  const { budget } = await call('supervise_approve', { ...YES, revision: 2 });
  const added = await call('supervise_add_budget', { ...YES, operations: 1, allocation: 'repair' });
  expect(added.budget.repair.allowed).toBe(budget.repair.allowed + 1);
  expect((await call('supervise_pause', YES)).nextTools).toEqual(['supervise_resume']);
  await call('supervise_resume', YES);
  expect((await call('supervise_go', { ...YES, profile: 'own' })).state).toBe('ready-to-finalize');
  expect((await call('diff', R)).diffs[0].patch).toContain('+two');
  expect((await call('supervise_rollback', YES)).state).toBe('rolled-back');
});
