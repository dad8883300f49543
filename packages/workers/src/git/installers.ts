// Which commands ready a checkout for work, and which files decide what they install.
import path from 'node:path';

export interface Installer {
  command: string[];
  /** From the root of the worktree. */
  cwd: string;
  /** What it installs can be copied to another directory and still work. */
  movable: boolean;
}

type Lockfile = [name: string, command: string];

/** In each group the first lockfile found wins. A Python environment holds the path that it was made at. */
const ECOSYSTEMS: { movable: boolean; lockfiles: Lockfile[] }[] = [
  {
    movable: true,
    lockfiles: [
      ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
      ['yarn.lock', 'yarn install --frozen-lockfile'],
      ['bun.lock', 'bun install --frozen-lockfile'],
      ['bun.lockb', 'bun install --frozen-lockfile'],
      ['npm-shrinkwrap.json', 'npm ci'],
      ['package-lock.json', 'npm ci'],
    ],
  },
  {
    movable: false,
    lockfiles: [
      ['uv.lock', 'uv sync --frozen'],
      ['poetry.lock', 'poetry install --no-interaction'],
      ['Pipfile.lock', 'pipenv sync --dev'],
    ],
  },
  { movable: true, lockfiles: [['Gemfile.lock', 'bundle install']] },
  { movable: true, lockfiles: [['composer.lock', 'composer install --no-interaction']] },
];

const LOCKFILES = new Set(ECOSYSTEMS.flatMap(({ lockfiles }) => lockfiles.map(([name]) => name)));
const MANIFEST =
  /^(package\.json|pnpm-workspace\.yaml|\.npmrc|\.yarnrc(\.yml)?|Gemfile|composer\.json|pyproject\.toml|requirements.*\.txt|Cargo\.(toml|lock)|go\.(mod|sum)|.*\.(patch|prisma|tgz))$/;

/** `files` are the tracked files, from the root. The nearest lockfile at or above `prefix` counts. */
export function installersFor(setup: string[] | undefined, files: ReadonlySet<string>, prefix: string): Installer[] {
  // A submodule's files are invisible to us, so a setup that may fetch one runs every time.
  if (setup) return setup.length > 0 ? [{ command: setup, cwd: prefix, movable: !files.has('.gitmodules') }] : [];
  const dirs = ['', ...Array.from(prefix.matchAll(/\//g), ({ index }) => prefix.slice(0, index + 1))].reverse();
  return ECOSYSTEMS.flatMap(({ movable, lockfiles }) =>
    dirs
      .flatMap((cwd) => lockfiles.filter(([name]) => files.has(cwd + name)).map(([, command]) => ({ cwd, command })))
      .slice(0, 1)
      .map(({ cwd, command }) => ({ command: command.split(' '), cwd, movable })),
  );
}

/** Whether a change to this file calls for another install. */
export function decidesInstall({ command, cwd }: Installer, file: string): boolean {
  const name = path.posix.basename(file);
  return LOCKFILES.has(name) || MANIFEST.test(name) || command.some((word) => path.posix.join(cwd, word) === file);
}
