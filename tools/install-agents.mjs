// Installs the pinned Claude Code, Codex and Gemini CLI for the tests that drive them: about 800 MB.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { AGENTS_DIR, missingPrograms } from './agent-programs.mjs';

const wanted = missingPrograms();
if (wanted.length > 0) {
  fs.mkdirSync(AGENTS_DIR, { recursive: true });
  const flags = ['--save-exact', '--ignore-scripts', '--include=optional', '--no-audit', '--no-fund'];
  spawnSync('npm', ['install', '--prefix', AGENTS_DIR, '--loglevel=error', ...flags, ...wanted], { stdio: 'inherit' });
}

// npm succeeds even when it could not fetch the optional package that holds a platform's binary.
const missing = missingPrograms();
if (missing.length > 0) {
  console.error(`Could not install ${missing.join(', ')}. Remove ${AGENTS_DIR} and try again.`);
  process.exit(1);
}
console.log(`The agent programs are in ${AGENTS_DIR}`);
