import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexResources, resourcesOverlap } from '../src/index.js';

test.each([
  ['./src//a.ts', 'src/lib/../a.ts', true],
  ['src\\a.ts', 'src/a.ts', true],
  ['caf\u00e9.md', 'cafe\u0301.md', true],
  ['.', 'src/a.ts', true],
  ['src', 'src/deep/a.ts', true],
  ['src', '**/*.ts', true],
  ['lib.v2', 'lib.v2/a.ts', true],
  ['src/**', 'src/a.ts', true],
  ['src/a*', 'src/*b', true],
  ['src/**/*.ts', '**/test/*', true],
  ['*.{js,ts}', 'a.ts', true],
  ['v[0-5].md', 'v[!0-4].md', true],
  ['v[9-0].md', 'v[9-0].md', true],
  ['app/[id]/page.tsx', 'app/[id]/page.tsx', true],
  ['api:stripe', 'api:stripe/charges', true],
  ['src', 'src2', false],
  ['src/a.ts', 'src/A.ts', false],
  ['README.md', '**/*.ts', false],
  ['src/*.ts', 'src/deep/a.ts', false],
  ['src/*.ts', 'src/*.md', false],
  ['a?.md', 'a.md', false],
  ['v[0-4].md', 'v[5-9].md', false],
  ['app/[id]/page.tsx', 'app/i/page.tsx', false],
  ['api:stripe', 'api:github', false],
  ['api:stripe', '**', false],
])('%s and %s overlap: %s', (a, b, overlap) => {
  expect([resourcesOverlap(a, b), resourcesOverlap(b, a)]).toEqual([overlap, overlap]);
});

test('two wildcard names overlap just when some name matches both', () => {
  const pattern = fc.string({ unit: fc.constantFrom('a', 'b', '*', '?', '[a-b]'), minLength: 1, maxLength: 4 });
  const names = [''];
  for (const name of names) if (name.length < 8) names.push(`${name}a`, `${name}b`);
  const property = fc.property(pattern, pattern, (a, b) => {
    const both = [a, b].map((glob) => new RegExp(`^${glob.replaceAll('?', '.').replaceAll('*', '.*')}$`));
    const shared = names.some((name) => both.every((regex) => regex.test(name)));
    expect(resourcesOverlap(`${a}.ts`, `${b}.ts`)).toBe(shared);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the index finds what comparing every pair finds', () => {
  const name = fc.constantFrom('a', 'b', 'a.ts', '*', '**', '*.ts', '{a,b}', '..', 'api:a');
  const resource = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const property = fc.property(fc.uniqueArray(resource), resource, (known, wanted) => {
    const overlapping = known.filter((other) => resourcesOverlap(other, wanted));
    expect(new Set(indexResources(known)(wanted))).toEqual(new Set(overlapping));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
