// Finds a project's test, lint and type commands from its manifests.
import fs from 'node:fs';
import path from 'node:path';
import type { ProjectCheck } from '@edgewise/compose/library';
import { InputError, valueAt } from '@edgewise/core';
import { walk } from '../../check/walk.js';

type Found = Partial<Record<ProjectCheck['kind'], string[] | false>>;

interface Tree {
  has: (file: string) => boolean;
  /** Empty if there is no such file. */
  text: (file: string) => string;
  matching: (pattern: RegExp) => string[];
}

const SCRIPTS = {
  test: ['test'],
  lint: ['lint'],
  types: ['typecheck', 'type-check', 'check-types', 'check:types', 'test:types', 'types', 'tsc'],
};

function javascript({ has, text }: Tree): Found {
  if (!has('package.json')) return {};
  let manifest: unknown;
  try {
    manifest = JSON.parse(text('package.json'));
  } catch (error) {
    throw new InputError([{ file: 'package.json', message: `this is not JSON: ${(error as Error).message}` }]);
  }
  const [named] = /^(npm|pnpm|yarn|bun)(?=@)/.exec(String(valueAt(manifest, 'packageManager'))) ?? [];
  const locks = { pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock', bun: 'bun.lock' };
  const runner = named ?? Object.entries(locks).find(([, lock]) => has(lock))?.[0] ?? 'npm';
  const script = (names: string[]) => {
    const name = names.find((one) => {
      const line = valueAt(manifest, `scripts.${one}`);
      return typeof line === 'string' && !line.includes('no test specified');
    });
    return name === undefined ? undefined : [runner, 'run', name];
  };
  const compiler = has('tsconfig.json') && has('node_modules/.bin/tsc') && ['node_modules/.bin/tsc', '--noEmit'];
  return { test: script(SCRIPTS.test), lint: script(SCRIPTS.lint), types: script(SCRIPTS.types) ?? compiler };
}

const PYTHON_MANIFESTS = [
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'tox.ini',
  'requirements.txt',
  'requirements-dev.txt',
  'Pipfile',
];

function python({ has, text, matching }: Tree): Found {
  const config = PYTHON_MANIFESTS.map(text).join('\n');
  const tests = matching(
    PYTHON_MANIFESTS.some(has) ? /(^|\/)test_[^/]*\.py$|_test\.py$/ : /^(tests?\/)?test_[^/]*\.py$/,
  );
  const managers = { uv: 'uv.lock', poetry: 'poetry.lock', pipenv: 'Pipfile.lock' };
  const manager = Object.entries(managers).find(([, lock]) => has(lock))?.[0];
  const run = (...words: string[]) => [...(manager ? [manager, 'run', 'python'] : ['python3']), '-m', ...words];
  const uses = (tool: string, ...files: string[]) => new RegExp(`\\b${tool}\\b`).test(config) || files.some(has);

  const isUnittest =
    !uses('pytest', 'pytest.ini', 'conftest.py') && tests.every((file) => /\bTestCase\b/.test(text(file)));
  // Discovery enters only packages, so a plain directory of tests has to be named.
  const folder = ['tests', 'test'].find(
    (name) => tests.some((file) => file.startsWith(`${name}/`)) && !has(`${name}/__init__.py`),
  );
  return {
    test:
      tests.length > 0 && (isUnittest ? run('unittest', 'discover', ...(folder ? ['-s', folder] : [])) : run('pytest')),
    lint: uses('ruff', 'ruff.toml', '.ruff.toml')
      ? run('ruff', 'check', '.')
      : uses('flake8', '.flake8') && run('flake8'),
    types: uses('mypy', 'mypy.ini') ? run('mypy', '.') : uses('pyright', 'pyrightconfig.json') && run('pyright'),
  };
}

const cargo = ({ has }: Tree): Found =>
  has('Cargo.toml')
    ? {
        test: ['cargo', 'test', '--workspace', '--no-fail-fast'],
        lint: ['cargo', 'clippy', '--workspace', '--all-targets'],
        types: ['cargo', 'check', '--workspace', '--all-targets'],
      }
    : {};

const go = ({ has }: Tree): Found =>
  has('go.mod')
    ? { test: ['go', 'test', '-v', './...'], lint: ['go', 'vet', './...'], types: ['go', 'build', './...'] }
    : {};

function make({ text }: Tree): Found {
  const rules = ['GNUmakefile', 'makefile', 'Makefile'].map(text).find(Boolean) ?? '';
  const targets = new Set(
    Array.from(rules.matchAll(/^(\w[\w .-]*):(?!:?=)/gm), ([, names = '']) => names.split(' ')).flat(),
  );
  const target = (names: string[]) => names.filter((name) => targets.has(name)).map((name) => ['make', name])[0];
  return { test: target(['test', 'check']), lint: target(SCRIPTS.lint), types: target(SCRIPTS.types) };
}

export function detectChecks(dir: string): ProjectCheck[] {
  const has = (file: string) => fs.statSync(path.join(dir, file), { throwIfNoEntry: false })?.isFile() === true;
  const tree: Tree = {
    has,
    text: (file) => (has(file) ? new TextDecoder().decode(fs.readFileSync(path.join(dir, file))) : ''),
    matching: (pattern) =>
      walk(dir, {
        enters: (name) => !/^(\.|node_modules$|site-packages$)/.test(name),
        wants: (file) => pattern.test(path.relative(dir, file)),
      }).map((file) => path.relative(dir, file)),
  };
  const checksOf = (name: string, found: Found) =>
    (['test', 'lint', 'types'] as const).flatMap((kind) => {
      const command = found[kind];
      return command ? { id: `${name}-${kind}`, kind, command } : [];
    });
  const native = Object.entries({ js: javascript, python, cargo, go }).flatMap(([name, find]) =>
    checksOf(name, find(tree)),
  );
  // A Makefile mostly wraps those same commands, so it only fills the gaps.
  return [
    ...native,
    ...checksOf('make', make(tree)).filter(({ kind }) => !native.some((check) => check.kind === kind)),
  ];
}
