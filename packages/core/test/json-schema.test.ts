import fs from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseSpec } from '../src/index.js';
import { editorSchema } from '../src/parse/json-schema.js';
import { refusal, specText } from './helpers.js';

const editorAccepts = new Ajv({ allowUnionTypes: true }).compile(editorSchema());
const manual = fs.readFileSync(new URL('../../../docs/spec.md', import.meta.url), 'utf8');

test('edgewise.schema.json is current; `npm run schema` rewrites it', async () => {
  await expect(`${JSON.stringify(editorSchema(), null, 2)}\n`).toMatchFileSnapshot('../../../edgewise.schema.json');
});

test.for(Array.from(manual.matchAll(/^```yaml\n(.*?)^```/gms), ([, text]) => text))(
  'the parser and an editor both accept example %# of the manual',
  (text) => {
    expect(parseSpec(text).unknownKeys).toEqual([]);
    editorAccepts(parse(text));
    expect(editorAccepts.errors).toBeNull();
  },
);

test('the manual names every key', () => {
  const keys = new Set<string>();
  JSON.stringify(editorSchema(), (name, value) => {
    if (name === 'properties') for (const key of Object.keys(value)) keys.add(key);
    return value;
  });
  const words = new Set(manual.match(/`[^`\n]+`/g)?.flatMap((code) => code.match(/[\w$]+/g) ?? []));
  expect(keys).toContain('fanOut');
  expect([...keys].filter((key) => !words.has(key))).toEqual([]);
});

test.each([{ kind: 'boss' }, { in: { x: 1 } }, { command: [] }, { expects: -1 }, { op: { name: 'select' } }])(
  'the parser and an editor both refuse %j',
  (keys) => {
    const text = specText([{ id: 'a', ...keys }]);
    expect(refusal(text).problems).toHaveLength(1);
    expect(editorAccepts(JSON.parse(text))).toBe(false);
  },
);

test('an editor marks an unknown key, but not an x- key or a blank one', () => {
  const accepts = (keys) => editorAccepts(JSON.parse(specText([{ id: 'a', ...keys }])));
  expect([{ fanout: {} }, { 'x-owner': 1 }, { in: null }].map(accepts)).toEqual([false, true, true]);
});
