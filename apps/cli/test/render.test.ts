import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { project } from './cli.js';

const SPEC = `name: checks
nodes:
  - { id: build, out: { dist: path } }
  - { id: unit, in: { dist: path }, writes: [report.md] }
  - { id: e2e, in: { dist: path }, writes: [report.md] }
edges:
  - { from: build, to: unit, carries: [dist] }
  - { from: unit, to: e2e }
`;

const checks = (files = {}) => project({ 'spec.yaml': SPEC, ...files });
const valuesOf = (attribute, svg) =>
  Array.from(svg.matchAll(new RegExp(`${attribute}="([^"]*)"`, 'g')), (match) => match[1]);

test('render prints the spec as written, with its findings, and exits 0', () => {
  const { code, stdout, stderr } = checks().run(['render', 'spec.yaml']);
  expect([code, stderr]).toEqual([0, '']);
  expect(valuesOf('data-rank', stdout)).toEqual(['0', '1', '2']);
  expect(valuesOf('data-findings', stdout)).toEqual(['FAKE_EDGE', 'MISSING_INPUT']);
});

test('--fix draws the repaired graph, with only the findings that hold on it', () => {
  const { run, read } = checks();
  const { stdout } = run(['render', 'spec.yaml', '--fix']);
  expect(valuesOf('data-rank', stdout)).toEqual(['0', '1', '1']);
  expect(valuesOf('data-findings', stdout)).toEqual(['HIDDEN_EDGE', 'HIDDEN_EDGE']);
  expect(read('spec.yaml')).toBe(SPEC);
});

test('--compare draws both', () => {
  const { stdout } = checks().run(['render', 'spec.yaml', '--compare']);
  expect(valuesOf('data-panel', stdout)).toEqual(['before', 'after']);
  expect(valuesOf('data-rank', stdout)).toEqual(['0', '1', '2', '0', '1', '1']);
});

test('the four switches each take something out', () => {
  const { run } = checks();
  const whole = run(['render', 'spec.yaml']).stdout;
  const signs = {
    '--plain': 'data-fake',
    '--no-header': 'data-legend',
    '--no-embed-font': 'base64',
    '--no-grain': 'feTurbulence',
  };
  for (const [flag, sign] of Object.entries(signs)) {
    const { stdout } = run(['render', 'spec.yaml', flag]);
    expect(Object.values(signs).filter((each) => whole.includes(each) && !stdout.includes(each))).toEqual([sign]);
  }
});

test.for([
  [['-o', 'new/dir/a.SVG'], /^<svg /],
  [['-o', 'a.mmd'], /^---\ntitle/],
  [['-o', 'a.md'], /^```mermaid\n---\n[^`]*\n```\n$/],
  [['-o', 'a.excalidraw'], /"type": "excalidraw"/],
  [['--out', 'a.json'], /"type": "excalidraw"/],
  [['-o', 'a.svg', '-f', 'mermaid'], /^---\ntitle/],
])('%j writes the right format, and nothing to stdout', ([flags, content]) => {
  const { run, read } = checks();
  expect(run(['render', 'spec.yaml', ...flags])).toMatchObject({ code: 0, stdout: '', stderr: `wrote ${flags[1]}\n` });
  expect(read(flags[1])).toMatch(content);
});

test.for(['svg', 'mermaid', 'excalidraw'])(
  '%s has the same bytes from stdin, with a BOM and CRLF, elsewhere',
  (format) => {
    const { run, env } = checks();
    const input = `\ufeff${SPEC.replaceAll('\n', '\r\n')}`;
    const first = run(['render', 'spec.yaml', '--compare', '-f', format]);
    const second = run(['render', '-', '--compare', '-f', format], { input, env: { ...env, LC_ALL: 'tr_TR.UTF-8' } });
    expect(first.code).toBe(0);
    expect(second.stdout === first.stdout).toBe(true);
  },
);

test.for([
  [['spec.yaml', '-f', 'mermiad'], "did you mean 'mermaid'"],
  [['spec.yaml', '-o', 'a.png'], 'a.png: error: cannot tell the format'],
  [['spec.yaml', '-o', 'spec.yaml/a.svg'], 'cannot write it'],
  [['missing.yaml'], 'missing.yaml: error: cannot read it'],
  [['cycle.yaml', '-o', 'kept.svg'], 'cycle'],
  [['large.yaml', '-o', 'kept.svg'], 'a drawing may have at most 1000 steps, and this has 1001'],
  [['spec.yaml', '-f', 'svg', '-o', 'link.yaml'], 'this is the spec itself'],
])('%j is refused, and nothing is lost', ([args, message]) => {
  const { run, read, dir } = checks({
    'kept.svg': 'kept',
    'cycle.yaml': `${SPEC}  - { from: e2e, to: build }\n`,
    'large.yaml': JSON.stringify({ name: 'large', nodes: Array.from({ length: 1001 }, (_, n) => ({ id: `n${n}` })) }),
  });
  fs.linkSync(path.join(dir, 'spec.yaml'), path.join(dir, 'link.yaml'));
  const { code, stdout, stderr } = run(['render'].concat(args));
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([read('spec.yaml'), read('kept.svg')]).toEqual([SPEC, 'kept']);
});
