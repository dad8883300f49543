import { ancestorsOf, parseSpec } from '@edgewise/core';
import { expect, test } from 'vitest';
import { lint, rewrite, safeRepair } from '../src/index.js';
import { brief, edgesOf, fixture } from './helpers.js';

const waves = (graph) => graph.waves.map((wave) => wave.map(({ id }) => id).join(' '));
const findings = (name) => lint(fixture(name)).findings;

test.each([
  ['cross-rank-writers', ['HIDDEN_EDGE slow late']],
  ['drop-makes-root', ['FAKE_EDGE tidy report', 'MISSING_INPUT report']],
  ['duplicate-edges', ['SILENT_FAILURE b', 'DUPLICATE_EDGE a b']],
  ['expects-unreachable', ['SILENT_FAILURE b']],
  ['fanout-self-collision', ['HIDDEN_EDGE w', 'BAD_FAN_OUT w']],
  ['fix-bypasses-verifier', ['FORGOTTEN_EDGE draft publish', 'IGNORED_VERDICT check publish']],
  ['fix-removes-gate', ['FORGOTTEN_EDGE approve deploy']],
  ['fix-unorders-writers', ['FAKE_EDGE first second', 'HIDDEN_EDGE first second (repaired)']],
  ['forgotten-edge', ['FORGOTTEN_EDGE fetch use']],
  ['prototype-ids', ['MISSING_INPUT use']],
  ['two-suppliers', ['FAKE_EDGE c d', 'MISSING_INPUT d', 'MISSING_INPUT d', 'SILENT_FAILURE d (repaired)']],
  ['type-mismatch', ['TYPE_MISMATCH a b', 'TYPE_MISMATCH a b']],
  ['write-path-forms', ['HIDDEN_EDGE a1 a2', 'HIDDEN_EDGE b1 b2', 'HIDDEN_EDGE c1 c2', 'HIDDEN_EDGE d1 d2']],
])('%s has its findings', (name, expected) => {
  expect(brief(findings(name))).toEqual(expected);
});

test.each([
  ['duplicate-edges', /expects 2, but 1 result arrives/],
  ['expects-unreachable', /expects 5.*can never be met/],
  ['prototype-ids', /reads '__proto__'/],
  ['type-mismatch', /string\[\].*number\n.*'ghost'/],
])('%s names the cause', (name, cause) => {
  const messages = findings(name).map(({ message }) => message);
  expect(messages.join('\n')).toMatch(cause);
});

test.each([
  ['drop-makes-root', ['fetch>report data'], ['fetch tidy', 'report']],
  ['fix-bypasses-verifier', ['draft>check text', 'check>publish', 'draft>publish text'], ['draft', 'check', 'publish']],
  ['fix-removes-gate', ['build>approve artifact', 'approve>deploy artifact'], ['build', 'approve', 'deploy']],
  ['forgotten-edge', ['fetch>use data'], ['fetch', 'use']],
  ['two-suppliers', ['a>b x', 'b>c y', 'a>d x', 'b>d y'], ['a', 'b', 'c d']],
])('%s is repaired', (name, edges, expected) => {
  const { repaired } = lint(fixture(name));
  expect(edgesOf(repaired)).toEqual(edges);
  expect(waves(repaired)).toEqual(expected);
});

test('bad-values is refused at both places', () => {
  expect(() => fixture('bad-values')).toThrow(/^bad-values.yaml:5:30: .*kind.*\nbad-values.yaml:6:47: .*expects/);
});

test('typo-keys gets a line and a suggestion for each key', () => {
  const slips = findings('typo-keys').filter(({ rule }) => rule === 'UNKNOWN_KEY');
  expect(slips.map(({ line, severity, fix }) => `${line} ${severity} ${fix}`)).toEqual([
    "5 error did you mean 'writes'?",
    "6 error did you mean 'writes'?",
    "6 error did you mean 'worktree'?",
    "7 error did you mean 'edges'?",
  ]);
});

test('fix-unorders-writers is saved with an order edge, and then lints clean', () => {
  const saved = parseSpec(rewrite(fixture('fix-unorders-writers')).text);
  expect(edgesOf(saved)).toEqual(['first>second (order)']);
  expect(lint(saved).findings).toEqual([]);
});

test('feature-15-steps keeps every wait that matters', () => {
  const workflow = fixture('feature-15-steps');
  const [shown, safe] = [lint(workflow), safeRepair(workflow)];
  const above = (graph, id) => Array.from(ancestorsOf([graph.byId.get(id)]), (vertex) => vertex.id);
  const waits = {
    e2e: ['endpoints', 'ui'],
    review: ['unit', 'e2e', 'docs'],
    migrate_prod: ['signoff'],
    deploy: ['signoff', 'migrate_prod'],
    announce: ['deploy'],
  };
  for (const graph of [shown.repaired, safe.graph]) {
    for (const [id, ids] of Object.entries(waits)) expect(above(graph, id)).toEqual(expect.arrayContaining(ids));
  }
  expect([shown.layersBefore, shown.layersAfter]).toEqual([15, 9]);
  expect(brief(shown.findings)).toContain('HIDDEN_EDGE endpoints ratelimit (repaired)');
  expect(above(safe.graph, 'ratelimit')).toContain('endpoints');
  expect(new Set(safe.findings.map(({ rule }) => rule))).toEqual(new Set(['SILENT_FAILURE']));
});
