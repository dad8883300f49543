import { plainText } from '@edgewise/core/reading';
import { expect, test } from 'vitest';
import { Modules } from '../src/code/imports.js';
import { parseCode } from '../src/code/parse.js';

/** Where the name in the last statement of `main` comes from. */
function origin(main, files) {
  const source = plainText(main, '/app/src/main.ts');
  const parsed = parseCode(source);
  const modules = new Modules(parsed, source, { readFile: (path) => files[path] });
  const found = modules.originOf(parsed.getStatements().at(-1).getExpression());
  if (!found || 'module' in found) return found;
  const { file, line } = modules.placeOf(found);
  return `${file}:${line}`;
}

const step = '\nexport function step() {}';

test.each([
  ['a .js suffix', "import { step } from './a.js'; step", { '/app/src/a.ts': step }],
  ['a default export', "import go from './a'; go", { '/app/src/a.ts': '\nconst x = 1;\nexport default x' }],
  ['a renamed export', "import { y } from './a'; y", { '/app/src/a.ts': '\nconst x = 1;\nexport { x as y }' }],
  [
    'barrels, which may form a circle',
    "import { go } from './steps'; go",
    {
      '/app/src/steps/index.ts': "export * from './index.js'; export * from './more.js'",
      '/app/src/steps/more.ts': "import { step } from '../a'; export { step as go }",
      '/app/src/a.ts': step,
    },
  ],
  [
    'an alias in an extended tsconfig',
    "import { step } from '@/a'; step",
    {
      '/app/tsconfig.json': '{ "extends": "./base.json", /* shared */ }',
      '/app/base.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      '/app/src/a.ts': step,
    },
  ],
])('follows %s', (_, main, files) => {
  expect(origin(main, files)).toBe('/app/src/a.ts:2');
});

test.each([
  ['kit', { '/app/node_modules/kit/index.js': step }],
  ['./missing', {}],
  ['./broken', { '/app/src/broken.ts': 'export function step( {' }],
])('names %s without reading it', (module, files) => {
  expect(origin(`import { step as go } from '${module}'; go`, files)).toEqual({ module, name: 'step' });
});
