import fs from 'node:fs';
import path from 'node:path';
import { committed } from './repository.js';

const say = (value) => `printf '%s' '${JSON.stringify(value)}'`;

export const verdict = (word, critique = '') => say({ verdict: word, critique });
export const findings = (lens, ...list) => say({ [lens]: list });
export const built = (script, summary = 'Change the cart') => `${script}; ${say({ summary })}`;
export const byPass = (first, later) => `if [ $EDGEWISE_PASS = 1 ]; then ${first}; else ${later}; fi`;
export { say };

export const CART = {
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node cart.test.js' } }),
  'cart.js': 'export const total = (prices) => prices.reduce((a, b) => a + b, 0);\n',
  'cart.test.js': `import assert from 'node:assert';
import fs from 'node:fs';
import { test } from 'node:test';
import { total } from './cart.js';
fs.writeFileSync('coverage.txt', 'not ignored');
test('adds', () => assert.equal(total([1, 2]), 3));
`,
};

/** What each agent does unless a test says otherwise, by a shell pattern for its step. */
const AGREEABLE = {
  'research/read': say({ notes: 'cart.js:1 adds the prices' }),
  '*judge': verdict('proceed'),
  'plan/write|*/analyse': say({ plan: 'Add a discount' }),
  'plan/scope': say({ plan: 'Add a discount', size: 'small' }),
  'qa/build': built("echo 'export const discount = 0.1;' >> cart.js"),
  '*correctness': findings('correctness'),
  '*security': findings('security'),
  '*tests': findings('tests'),
  '*/review': findings('findings'),
  'archive/notes': built(
    'mkdir -p .edgewise/memory; echo "Prices are in cents" >> .edgewise/memory/notes.md',
    'Note the unit\n\nIt is easy to miss.',
  ),
};

/** A small repository whose default agent is a script. Each prompt is kept in the home directory. */
export function libraryProject(agents = {}, files = CART) {
  const base = committed('{}', files);
  const cases = [...Object.entries(agents), ...Object.entries(AGREEABLE)].map(
    ([step, script]) => `${step}) ${String(script)};;`,
  );
  const script = `cat > "$HOME/prompt-$(echo $EDGEWISE_STEP | tr / -)-$EDGEWISE_PASS"\ncase $EDGEWISE_STEP in\n${cases.join('\n')}\n*) exit 9;;\nesac`;
  base.configure({
    profiles: { scripted: { adapter: 'command', command: ['sh', '-c', script] } },
    routing: { default: 'scripted' },
  });
  return {
    ...base,
    workflow: (...words) => base.run(['workflow', 'run', '--run-id', 'r', ...words]),
    prompt: (step, pass = 1) => base.out(`prompt-${step.replaceAll('/', '-')}-${pass}`),
    /** Puts a shell script first on the PATH. */
    standIn: (name, body) => {
      base.writeHome(`stand-ins/${name}`, `#!/bin/sh\n${body}\n`, 0o700);
      base.env.PATH = [path.join(base.home, 'stand-ins'), base.env.PATH].join(path.delimiter);
    },
    exists: (name) => fs.existsSync(path.resolve(base.dir, name)),
  };
}
