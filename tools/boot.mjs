// Installs and builds the workspace with nothing but Node and npm. Its output goes to stderr.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { membersOf, ROOT } from './workspace.mjs';

if (process.versions.node.localeCompare('20.19', 'en', { numeric: true }) < 0) {
  console.error(`Edgewise needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, NODE_ABI: process.versions.modules, TURBO_TELEMETRY_DISABLED: '1' };

// pnpm runs `prepare` too, from the install below.
if (env.npm_lifecycle_event === 'prepare' && env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

process.chdir(ROOT);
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
  const npx = ['--yes', '--prefer-offline', '--loglevel=error', packageManager, ...args];
  const { status, error } = spawnSync('npx', npx, {
    env,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (error) console.error(`Cannot start npx, which comes with npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const args = ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  // Only Node 20 needs an install script: it downloads or compiles the older SQLite driver.
  if (Number(process.versions.napi) >= 10) return pnpm(...args, '--ignore-scripts');
  // SQLite compiles several times faster at this level than at its own.
  env.CFLAGS ??= '-O1';
  env.CXXFLAGS ??= '-O1';
  env.JOBS ??= 'max';
  pnpm(...args);
  // The checkout may have been installed under a newer Node, which skipped that script.
  pnpm('rebuild', '-r', '--pending');
}

const STAMP = 'node_modules/.installed-from';
const manifests = [...membersOf('packages'), ...membersOf('apps')].map(({ manifest }) => manifest);
const settings = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'].map((file) => fs.readFileSync(file, 'utf8'));
const wanted = createHash('sha256')
  .update(JSON.stringify([ROOT, env.NODE_ABI, manifests, settings]))
  .digest('hex');
// `prepare` follows an install by npm, which rearranges node_modules.
const isInstalled =
  env.npm_lifecycle_event !== 'prepare' && fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === wanted;

if (!isInstalled) {
  fs.rmSync(STAMP, { force: true });
  install();
  fs.writeFileSync(STAMP, wanted);
}
pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only', '--no-update-notifier');
