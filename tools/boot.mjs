// Installs and builds the workspace with nothing but Node and npm. Its output goes to stderr.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, NODE_ABI: process.versions.modules, TURBO_TELEMETRY_DISABLED: '1' };

// pnpm runs `prepare` too, from the install below.
if (env.npm_lifecycle_event === 'prepare' && env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

process.chdir(path.join(import.meta.dirname, '..'));
/** @type {{ name: string, packageManager: string }} */
const { name, packageManager } = JSON.parse(fs.readFileSync('package.json', 'utf8'));

// `npm install -g git+...` leaks -g into its inner install, which links the temporary clone in place of the package.
if (env.npm_config_global === 'true' && env._PACOTE_NO_PREPARE_ && env.npm_config_global_prefix) {
  const link = path.join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (fs.existsSync(link) && fs.realpathSync(link) === fs.realpathSync('.')) {
    fs.unlinkSync(link);
    fs.mkdirSync(link);
  }
}
for (const key of Object.keys(env)) {
  if (/^npm_config_(global|location|(global_|local_)?prefix|force)$/i.test(key)) delete env[key];
}

/** @param {string[]} args */
function pnpm(...args) {
  const shell = process.platform === 'win32';
  const { status } = spawnSync('npx', ['--yes', packageManager, ...args], { env, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

// Only Node 20 needs an install script: it builds the older SQLite driver.
const buildsSqlite = Number(process.versions.napi) < 10;
const install = ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
pnpm(...install, ...(buildsSqlite ? [] : ['--ignore-scripts']));
// The checkout may have been installed under a newer Node, which skipped that script.
if (buildsSqlite) pnpm('rebuild', '-r', '--pending');
pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only');
