import { expect, test } from 'vitest';
import { fuzz } from '../fuzz.js';
import { script } from './graphs.js';

test('a damaged graph is read or refused', async () => {
  const nodes = {
    a: '(s) => ({ ...s, x: help(s) })',
    b: "({ q }) => new Command({ update: { y: q }, goto: q ? 'c' : END }), { ends: ['c'] }",
  };
  const more = ".addConditionalEdges('d', (s) => (s.z ? 'a' : s.y.map((q) => new Send('c', { q }))), ['a', 'c'])\n";
  const samples = [script('^a ^b bc ad cd'), script('^a ab acd', { nodes, more, top: 'const help = (s) => s.q;' })];
  expect(await fuzz(samples, 'graph.ts')).toBeGreaterThan(50);
});
