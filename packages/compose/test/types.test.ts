import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/test/scratch.js';
import { ROOT } from '../../../tools/workspace.mjs';

const PRELUDE = `import { approval, conditional, definePackage, gate, loop, nonBlocking, parallel, sequential, step, workflow } from '@edgewise/compose';
const count = step('count', { in: { text: 'string' }, out: { words: 'int', size: 'small|large' } });
const sized = definePackage(
  { name: 'sized', in: { text: 'string' }, out: { words: 'number' }, knobs: { depth: { description: '', default: 1, bounds: [1, 2] } } },
  () => count,
);
const run = step('run', {});
`;

const SOUND = `workflow({ name: 'w', in: { text: 'markdown' } }, () => sequential(
  sized.configure({ knobs: { depth: 2 } }),
  loop(count, gate('g', { prompt: 'Is {{ words }} enough?', in: { words: 'number' } }), { max: 2 }),
  conditional('c', 'size', { small: run, large: step('cut', { in: { words: 'int' } }) }),
  conditional('d', approval('ask'), { proceed: sequential(), halt: step('log', { in: { note: 'string' } }) }),
  parallel(step('list', { out: { urls: 'url[]' } }), nonBlocking(step('side', { in: { text: 'string' } }))),
  step('read', { in: { urls: 'url[]' }, out: { n: 'int' }, fanOut: { over: 'urls' }, accept: { field: 'n', gt: 0 } }),
  step('sum', { in: { n: 'number[]' } }),
));`;

const inWorkflow = (body) => `workflow({ name: 'w', in: { text: 'string' } }, () => ${body});`;

const FAULTS = [
  [inWorkflow("sequential(count, step('b', { in: { word: 'int' } }))"), "nothing supplies 'word'"],
  ["sequential(count, step('b', { in: { words: 'string' } }));", "'words' has another type"],
  ["sequential(count, step('b', { in: { size: 'small|medium' } }));", "'size' has another type"],
  ["workflow({ name: 'w', in: { text: 'int' } }, () => count);", "'text' has another type"],
  [inWorkflow("sequential(sized, step('b', { in: { size: 'string' } }))"), "nothing supplies 'size'"],
  [inWorkflow("sequential(nonBlocking(count), step('b', { in: { words: 'int' } }))"), "nothing supplies 'words'"],
  [inWorkflow("parallel(count, step('b', { in: { words: 'int' } }))"), "nothing supplies 'words'"],
  [
    "definePackage({ name: 'p', in: { text: 'string' }, out: { lines: 'int' } }, () => count);",
    "nothing supplies 'lines'",
  ],
  ['parallel(count, sized);', "two parts output 'words'"],
  ["loop(count, gate('g', { command: ['x'], in: { words: 'boolean' } }), { max: 2 });", "'words' has another type"],
  ['loop(count, run, { max: 2 });', 'Gate'],
  ["sequential(count, conditional('c', 'size', { small: run }));", "'size' has another type"],
  ["step('a', { prompt: 'Read {{txet}}.', in: { text: 'string' } });", '{{txet}}'],
  ["step('a', { out: { n: 'int' }, accept: { field: 'm', gt: 1 } });", '"m"'],
  ["step('a', { out: { v: 'pass|fail' }, accept: { field: 'v', equals: 'ok' } });", '"ok"'],
  ["step('a', { in: { urls: 'url[]' }, fanOut: { over: 'url' } });", '"url"'],
  [
    "sequential(step('a', { in: { u: 'url[]' }, out: { n: 'int' }, fanOut: { over: 'u' } }), step('b', { in: { n: 'int' } }));",
    "'n' has another type",
  ],
  ["step('a', { comand: ['x'] });", 'comand'],
  ["step('a', { role: 'wizard' });", 'wizard'],
  ['sized.configure({ knobs: { depth: 3 } });', "'3'"],
  ['sized.configure({ knobs: { dpeth: 1 } });', 'dpeth'],
];

test('the compiler accepts a sound workflow, and names the fault in each wrong one', () => {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    noEmit: true,
    skipLibCheck: true,
    noErrorTruncation: true,
  };
  const cwd = scratch({
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'sound.mts': PRELUDE + SOUND,
    ...Object.fromEntries(FAULTS.map(([code], index) => [`${index}.mts`, PRELUDE + code])),
  });
  fs.mkdirSync(path.join(cwd, 'node_modules'));
  fs.symlinkSync(path.join(ROOT, 'packages'), path.join(cwd, 'node_modules/@edgewise'), 'junction');
  const { stdout } = spawnSync(path.join(ROOT, 'node_modules/.bin/tsc'), ['--pretty', 'false'], {
    cwd,
    encoding: 'utf8',
  });
  const errorsIn = (name) =>
    stdout
      .split(/^(?=\S)/m)
      .filter((error) => error.startsWith(`${name}.mts(`))
      .join('');

  expect(errorsIn('sound')).toBe('');
  for (const [index, [code, message]] of FAULTS.entries()) expect.soft(errorsIn(index), code).toContain(message);
});
