import { expect, test } from 'vitest';
import { isWithin } from '../src/resources.js';

test.each([
  ['src/a/*.ts', 'src', true],
  ['./src/', 'src/**', true],
  ['{src,lib}/a.ts', '{lib,src}/', true],
  ['docs/a.md', 'docs/*.md', true],
  ['docs/*.md', 'docs/*.md', true],
  ['lib.v2/*', 'lib.v2', true],
  ['**', '.', true],
  ['deploy:staging', 'deploy:*', true],
  ['{src,lib}/a.ts', 'src', false],
  ['src2', 'src', false],
  ['src*', 'src', false],
  ['src', 'src/*', false],
  ['docs/*', 'docs/*.md', false],
  ['**/a.ts', 'src', false],
  ['../a.ts', '**', false],
  ['deploy:*', 'deploy:staging', false],
  ['deploy:staging', '**', false],
])('%s within %s: %s', (resource, allowed, expected) => {
  expect(isWithin(resource, [allowed])).toBe(expected);
});
