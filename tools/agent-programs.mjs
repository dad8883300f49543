// The real agent programs that some tests drive. They are no dependency of the product.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './workspace.mjs';

/** Where they are installed: the directory that holds their `node_modules`. */
export const AGENTS_DIR = path.resolve(ROOT, process.env.EDGEWISE_TEST_AGENTS || '.agent-programs');

const PINNED = {
  // Its own bin is a stub until an install script has run.
  claude: {
    name: '@anthropic-ai/claude-code',
    version: '2.1.358',
    bin: `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
  },
  codex: { name: '@openai/codex', version: '0.177.3', bin: '.bin/codex' },
  gemini: { name: '@google/gemini-cli', version: '0.72.0', bin: '.bin/gemini' },
};

export const PROGRAMS = Object.entries(PINNED).map(([program, { name, version, bin }]) => ({
  program,
  name,
  version,
  file: path.join(AGENTS_DIR, 'node_modules', bin),
}));

/** Those that are absent, or are not at their pinned version. */
export function missingPrograms() {
  return PROGRAMS.filter(({ name, version, file }) => {
    const manifest = path.join(AGENTS_DIR, 'node_modules', name, 'package.json');
    return !fs.existsSync(file) || JSON.parse(fs.readFileSync(manifest, 'utf8')).version !== version;
  }).map(({ name, version }) => `${name}@${version}`);
}

/** Vitest's global set-up. Its teardown runs last, so the notice stands beside the summary. */
export function setup() {
  const missing = missingPrograms().join(', ');
  if (!missing) return undefined;
  const cause = `${AGENTS_DIR} lacks ${missing}. Run: node tools/install-agents.mjs`;
  if (process.env.EDGEWISE_REQUIRE_AGENTS) throw new Error(`The tests of real agents may not be skipped, but ${cause}`);
  return () => console.warn(`Tests of real agents are skipped: ${cause}`);
}
