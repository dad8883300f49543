// What the operators lower to, on the real engine.
import { expect, test } from 'vitest';
import {
  allOrNothing,
  approval,
  conditional,
  gate,
  loop,
  nonBlocking,
  sequential,
  step,
  workflow,
} from '../../../packages/compose/src/index.js';
import { committed } from './repository.js';
import { sh } from './runs.js';

const say = (value) => `echo '${JSON.stringify(value)}'`;
const verdict = (word) => say({ verdict: word, critique: `because of ${word}` });
const mark = (name, rest = {}) => step(name, { command: sh(`cat >> "$OUT/${name}"`), ...rest });

function composed(body, declared = {}) {
  const project = committed(JSON.stringify(workflow({ name: 'w', ...declared }, () => body).compile().spec));
  expect(project.run(['lint', '--strict', project.runArgs[1]])).toMatchObject({ code: 0 });
  return project;
}

test('a command gate reloops with its critique, and a non-blocking failure stops nothing', async () => {
  const judge = gate('judge', {
    command: sh(`if [ $EDGEWISE_PASS = 1 ]; then ${verdict('reloop')}; else ${verdict('proceed')}; fi`),
  });
  const side = nonBlocking(step('side', { command: ['false'] }));
  const end = mark('end', { in: { topic: 'string', critique: 'string' } });
  const { go, noted } = composed(sequential(loop(mark('work'), judge, { max: 2 }), side, end), {
    in: { topic: 'string' },
  });
  expect(await go('--arg', 'topic=cats')).toMatchObject({ code: 0 });
  expect(noted('work')).toEqual(['{}', '{"feedback":{"critique":"because of reloop"}}']);
  expect(noted('end')).toEqual(['{"topic":"cats","critique":"because of proceed"}']);
});

test.each([
  ['proceed', 0, ['A new.txt']],
  ['reloop', 1, ['']],
  ['halt', 1, ['']],
])('all or nothing, when the gate always says %s', async (word, code, files) => {
  const write = step('write', { worktree: true, command: sh('echo $EDGEWISE_PASS > new.txt') });
  const judged = loop(write, gate('judge', { command: sh(verdict(word)) }), { max: 2 });
  const { go, changed, noted } = composed(sequential(allOrNothing('keep', judged), mark('end')));
  expect(await go()).toMatchObject({ code });
  expect(changed()).toEqual(files);
  expect(noted('end')).toHaveLength(1 - code);
});

test('changes that were discarded after a crash are kept once a resume succeeds', async () => {
  const write = step('write', { worktree: true, command: sh('touch new.txt') });
  const judge = gate('judge', { command: sh(`test -f "$OUT/mended" && ${verdict('proceed')}`) });
  const { go, goOn, changed, writeHome } = composed(allOrNothing('keep', loop(write, judge, { max: 2 })));
  expect(await go()).toMatchObject({ code: 1 });
  expect(changed()).toEqual(['']);
  writeHome('mended', '');
  expect(await goOn()).toMatchObject({ code: 0 });
  expect(changed()).toEqual(['A new.txt']);
});

test('a halt can be a branch, and the branches meet again', async () => {
  const cases = { proceed: mark('yes'), halt: sequential(mark('no'), mark('why', { in: { critique: 'string' } })) };
  const { go, noted } = composed(
    sequential(conditional('c', gate('judge', { command: sh(verdict('halt')) }), cases), mark('end')),
  );
  expect(await go()).toMatchObject({ code: 0 });
  expect(['yes', 'why', 'end'].map(noted)).toEqual([[], ['{"critique":"because of halt"}'], ['{}']]);
});

test("a person's gate waits, and a rejection can be a branch that reads the note", async () => {
  const cases = { proceed: sequential(), halt: sequential(mark('no'), mark('why', { in: { note: 'string' } })) };
  const { go, goOn, run, noted } = composed(sequential(conditional('c', approval('ask'), cases), mark('end')));
  expect(await go('--park')).toMatchObject({ code: 4 });
  run(['reject', 'r', 'ask', '--by', 'Test', '--note', 'not now']);
  expect(await goOn('--park')).toMatchObject({ code: 3 });
  expect(['why', 'end'].map(noted)).toEqual([['{"note":"not now"}'], ['{}']]);
});
