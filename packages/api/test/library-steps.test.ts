import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/test/scratch.js';
import { readProjectFile } from '../src/library/project-file.js';
import { compare } from '../src/library/steps/compare.js';
import { countsOf, failingTestsOf } from '../src/library/steps/counts.js';
import { detectChecks } from '../src/library/steps/detect.js';
import { evolve } from '../src/library/steps/playbook.js';

const scripts = (names, rest = {}) =>
  JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, 'x'])), ...rest });
const UNITTEST = `import unittest
class T(unittest.TestCase):
    def test_a(self): pass
    def test_b(self): pass
    def test_c(self): self.fail()
    @unittest.skip("later")
    def test_d(self): pass
`;

test.each([
  [
    { 'package.json': `\uFEFF${scripts(['test', 'lint', 'type-check'])}` },
    'npm run test; npm run lint; npm run type-check',
  ],
  [{ 'package.json': scripts(['test']), 'pnpm-lock.yaml': '' }, 'pnpm run test'],
  [{ 'package.json': scripts(['test'], { packageManager: 'yarn@4.0.0' }) }, 'yarn run test'],
  [{ 'package.json': JSON.stringify({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }) }, ''],
  [{ 'package.json': '{}', 'tsconfig.json': '{}', 'node_modules/.bin/tsc': '' }, 'node_modules/.bin/tsc --noEmit'],
  [
    { 'pyproject.toml': '[tool.ruff]\n[tool.mypy]', 'uv.lock': '', 'src/a/test_a.py': 'def test_a(): pass' },
    'uv run python -m pytest; uv run python -m ruff check .; uv run python -m mypy .',
  ],
  [{ 'tests/test_a.py': UNITTEST }, 'python3 -m unittest discover -s tests'],
  [
    { 'Cargo.toml': '' },
    'cargo test --workspace --no-fail-fast; cargo clippy --workspace --all-targets; cargo check --workspace --all-targets',
  ],
  [{ 'go.mod': '', Makefile: 'test:\n\tgo test' }, 'go test -v ./...; go vet ./...; go build ./...'],
  [
    { 'package.json': scripts(['test']), Makefile: 'types := x\r\nfmt lint: deps\r\n\tx\r\ntest:\r\n' },
    'npm run test; make lint',
  ],
])('the checks of project %#', (files, commands) => {
  expect(
    detectChecks(scratch(files))
      .map(({ command }) => command.join(' '))
      .join('; '),
  ).toBe(commands);
});

test.each([
  [
    'node',
    {
      'a.test.mjs':
        "import { test } from 'node:test'; test('a', () => {}); test('b', () => {}); test('c', () => { throw 1; });",
    },
    [process.execPath, '--test'],
  ],
  ['unittest', { 'test_a.py': UNITTEST }, ['python3', '-m', 'unittest']],
])('counts are read from the real %s', (_, files, [program, ...args]) => {
  const { stdout, stderr } = spawnSync(program, args, { cwd: scratch(files), encoding: 'utf8' });
  expect(countsOf('test', stdout + stderr)).toEqual({ passed: 2, failed: 1 });
});

test.each([
  ['test', ' Test Files  1 failed | 4 passed (5)\n      Tests  1 failed | 2 passed (3)\n', { passed: 2, failed: 1 }],
  ['test', 'Test Suites: 1 failed, 1 total\nTests:       1 failed, 2 passed, 3 total\n', { passed: 2, failed: 1 }],
  ['test', '===== 1 failed, 2 passed, 1 error in 0.03s =====\n', { passed: 2, failed: 2 }],
  [
    'test',
    'test result: ok. 2 passed; 0 failed; 0 ignored\ntest result: FAILED. 3 passed; 1 failed\n',
    { passed: 5, failed: 1 },
  ],
  [
    'test',
    '--- PASS: TestA (0.00s)\n    --- PASS: TestA/x (0.00s)\n--- FAIL: TestB (0.00s)\n',
    { passed: 2, failed: 1 },
  ],
  ['test', '  2 passing (3ms)\n  1 failing\n', { passed: 2, failed: 1 }],
  ['test', 'All good\n', {}],
  ['lint', '✖ 4 problems (3 errors, 1 warning)\n', { failed: 4 }],
  ['types', 'a.ts(1,1): error TS2304: x\na.ts(2,1): error TS2304: y\n', { failed: 2 }],
  ['lint', 'Something broke\n', {}],
])('counts of %s output %#', (kind, output, counts) => {
  expect(countsOf(kind, output)).toEqual(counts);
});

const NODE_TEST = {
  'a.test.mjs':
    "import { test } from 'node:test'; test('a', () => {}); test('c 2', () => { throw 1; }); test('d', { todo: true }, () => { throw 1; });",
};

test.each([
  ['TAP', NODE_TEST, [process.execPath, '--test', '--test-reporter=tap'], /^c 2$/],
  ['node', NODE_TEST, [process.execPath, '--test', '--test-reporter=spec'], /^c 2$/],
  ['unittest', { 'test_a.py': UNITTEST }, ['python3', '-m', 'unittest'], /^test_c \(test_a\.T[\w.]*\)$/],
  [
    'vitest',
    { 'a.test.js': "test('a', () => {}); test('c', () => { throw 1; });" },
    [path.resolve(import.meta.dirname, '../../../node_modules/.bin/vitest'), 'run', '--globals'],
    /^a\.test\.js > c$/,
  ],
])('failing tests are named from the real %s', (_, files, [program, ...args], name) => {
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined };
  const { stdout, stderr } = spawnSync(program, args, { cwd: scratch(files), encoding: 'utf8', env });
  expect([...new Set(failingTestsOf(stdout + stderr))]).toEqual([expect.stringMatching(name)]);
});

test.each([
  ['FAILED test_a.py::T::test_c - AssertionError: None\nERROR b.py\n', ['test_a.py::T::test_c', 'b.py']],
  ['FAIL ./a.test.js\n  ● Console\n\n  ● cart › adds\n', ['cart › adds']],
  ['--- FAIL: TestB (0.00s)\n    --- FAIL: TestB/x (0.01s)\n', ['TestB', 'TestB/x']],
  ['test a ... ok\ntest cart::adds ... FAILED\ntest result: FAILED. 1 passed; 1 failed\n', ['cart::adds']],
  ['Something broke\n', undefined],
])('the failing tests of output %#', (output, names) => {
  expect(failingTestsOf(output)).toEqual(names);
});

const measured = (result) => ({ results: result ? [{ id: 'a', command: ['check'], tail: '', ...result }] : [] });
const passing = (passed) => ({ status: 'passed', passed });
const failing = (failed, signature) => ({ status: 'failed', failed, signature });
const naming = (...names) => ({ ...failing(names.length, names.join()), failing: names });

test.each([
  [naming('a', 'b'), naming('b'), 'none'],
  [naming('a', 'b'), naming('c'), 'did not fail before: c.'],
  [naming('a', 'b'), naming('a', 'a'), 'did not fail before: a.'],
  [failing(2, 'x'), naming('c'), 'none'],
  [passing(3), passing(3), 'none'],
  [failing(3, 'x'), failing(2, 'y'), 'none'],
  [failing(undefined, 'x'), failing(undefined, 'x'), 'none'],
  [undefined, passing(1), 'none'],
  [passing(3), passing(2), 'now has 2'],
  [passing(3), passing(undefined), 'reports no count'],
  [passing(3), { status: 'unavailable' }, 'cannot start'],
  [failing(2, 'x'), failing(3, 'y'), 'had 2 failures'],
  [failing(2, 'x'), failing(undefined, 'y'), 'no count to compare'],
  [failing(2, 'x'), failing(0, 'y'), 'no count to compare'],
  [undefined, undefined, 'nothing shows that it works'],
])('from %o to %o, the regression is: %s', (before, after, regression) => {
  const [found = 'none'] = compare(measured(before), measured(after)).regressions;
  expect(found).toContain(regression);
});

test('a playbook counts, merges repeats, drops what harms, and stays small', () => {
  const lesson = (rule) => ({ rule, evidence: '' });
  const none = { add: [], helpful: [], harmful: [] };
  const first = evolve([], { ...none, add: ['Use cents.', 'Skip docs.'].map(lesson) });
  const second = evolve(first, { ...none, add: [lesson('use CENTS')], harmful: ['r2'] });
  const third = evolve(second, { ...none, helpful: ['r1', 'r9'], harmful: ['r2'] });
  expect(second).toHaveLength(2);
  expect(third).toMatchObject([{ id: 'r1', helpful: 3 }]);
  const full = evolve(third, { ...none, add: Array.from({ length: 20 }, (_, index) => lesson(`Rule ${index}`)) });
  expect(full).toHaveLength(15);
  expect([full[0].rule, full.at(-1).rule]).toEqual(['Use cents.', 'Rule 19']);
});

test.each([
  ['{', 'not JSON'],
  ['{"check": []}', "did you mean 'checks'"],
  ['{"checks": [{"id": "a", "kind": "test", "command": "npm test"}]}', 'command'],
  ['{"checks": [{"id": "a", "kind": "test", "command": []}]}', 'names no program'],
  ['{"metric": {"command": ["x"]}}', 'better'],
])('the project file %s is refused', (text, message) => {
  expect(() => readProjectFile(scratch({ '.edgewise/project.json': text }))).toThrow(message);
});
