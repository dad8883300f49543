import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './scratch.js';

/** Checks a workspace of one package. */
function check(dir, { source = '', built = '', uses = [] as string[] }) {
  const root = scratch({
    'apps/.keep': '',
    'packages/.keep': '',
    'node_modules/needs-node/index.js': "import 'fs';",
    [`${dir}/src/index.ts`]: source,
    [`${dir}/dist/index.js`]: built,
    [`${dir}/package.json`]: JSON.stringify({
      name: `@edgewise/${path.basename(dir)}`,
      exports: { '.': './dist/index.js' },
      dependencies: Object.fromEntries(uses.map((name) => [`@edgewise/${name}`, '*'])),
    }),
  });
  const script = path.join(import.meta.dirname, '../check-boundaries.mjs');
  return spawnSync(process.execPath, [script, root], { encoding: 'utf8' });
}

test.each([
  ['packages/drill', { source: "import '@edgewise/runtime/scheduler';", uses: ['runtime'] }],
  ['packages/workers', { source: "import 'node:fs';", built: "import 'node:fs'; process.exit();" }],
  ['packages/lint', { built: 'export const run = (process) => process.id;' }],
])('%s may have %j', (dir, contents) => expect(check(dir, contents)).toMatchObject({ status: 0 }));

test.each([
  ['packages/lint', { uses: ['render'] }, 'lint may not depend on @edgewise/render'],
  ['packages/lint', { source: "await import('@edgewise/render');" }, 'lint may not import @edgewise/render'],
  ['packages/lint', { source: "export * from '../../core/src/index.js';" }, 'is outside the package'],
  ['packages/lint', { source: "import 'yaml';" }, 'yaml is not among the dependencies'],
  ['packages/lint', { built: "import 'node:fs';" }, 'which has no node:fs'],
  ['packages/lint', { built: "import 'needs-node';" }, 'needs-node/index.js: @edgewise/lint must run in a browser'],
  ['packages/lint', { built: 'export const home = process.env.HOME;' }, 'which has no process'],
  ['packages/drill', { source: "import '@edgewise/runtime';", uses: ['runtime'] }, 'drill may not import'],
  ['packages/api', { uses: ['server'] }, 'api may not depend on'],
  ['packages/novel', {}, 'add novel to the table'],
  ['apps/cli', { uses: ['temporal'] }, 'cli may not depend on'],
  ['apps/web', { source: "import '@edgewise/core/node';", uses: ['core'] }, 'does not run in a browser'],
])('%s may not have %j', (dir, contents, fault) => {
  expect(check(dir, contents)).toMatchObject({ status: 1, stdout: expect.stringContaining(fault) });
});
