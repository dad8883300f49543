// Bundles the CLI so that it has no dependencies, and copies in the native SQLite driver, which cannot be bundled.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';

process.chdir(import.meta.dirname);
fs.rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Names stay, so that a stack trace in a bug report can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  define: { EDGEWISE_VERSION: JSON.stringify(JSON.parse(fs.readFileSync('package.json', 'utf8')).version) },
  // Bundled CommonJS code calls require for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
});

/**
 * Copies parts of a package into dist/node_modules, and returns the path of its manifest.
 * @param {string} from The manifest of the package that depends on it.
 * @param {string} name
 * @param {string[]} parts
 */
function vendor(from, name, ...parts) {
  const manifest = createRequire(from).resolve(`${name}/package.json`);
  for (const part of ['package.json', ...parts]) {
    fs.cpSync(path.join(manifest, '..', part), path.join('dist/node_modules', name, part), { recursive: true });
  }
  return manifest;
}

const runtime = path.resolve('../../packages/runtime/package.json');
vendor(runtime, 'better-sqlite3', 'LICENSE', 'lib', 'prebuilds');
if (Number(process.versions.napi) < 10) {
  const older = vendor(runtime, 'better-sqlite3-node20', 'LICENSE', 'lib', 'build/Release/better_sqlite3.node');
  vendor(vendor(older, 'bindings', 'LICENSE.md', 'bindings.js'), 'file-uri-to-path', 'LICENSE', 'index.js');
}
