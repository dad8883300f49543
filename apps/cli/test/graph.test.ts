import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { filterGraph } from '@edgewise/graph';
import { describe, expect, test } from 'vitest';
import { project } from './cli.js';
import { HOSTILE, SECRET, withRuns } from './graph-runs.js';
import { editJournal, refusal } from './runs.js';

const FILES = ['graph.json', 'GRAPH_REPORT.json', 'GRAPH_REPORT.md'];
const GRAPHIFY = {
  'graphify-out/graph.json': `\uFEFF${JSON.stringify({
    nodes: [
      { id: 'total', label: 'total()', source_file: '.\\src\\billing.py', source_location: 'L1' },
      { id: 'other', label: 'other()', source_file: 'lib/billing.py' },
    ],
    links: [{ source: 'total', target: 'other', relation: 'calls' }],
  })}\r\n`,
};

/** Without the times, commits and event numbers, which differ from run to run. */
const steady = (text) =>
  text
    .replace(/ \[\S+#\d+\]$/gm, '')
    .replace(/changeset [\da-f]{7}/g, 'changeset C')
    .replace(/, \d{4}-\S+Z/g, '');

const factsOf = (graph, filter, value) => {
  const label = (id) => graph.nodes.find((node) => node.id === id).label;
  return filterGraph(graph, filter, value).runs.flatMap(({ facts }) =>
    facts.map(({ src, kind, dst, grade }) => `${grade} ${label(src)} | ${kind} | ${label(dst)}`),
  );
};

describe("from a project's own runs", () => {
  test('says which run changed a file, and whose approval covers which change', () => {
    const { code, stdout } = withRuns().query('--file', 'billing.py');
    expect(code).toBe(0);
    expect(stdout).toMatch(/wrote src\/billing.py .* \[r#\d+\]/);
    expect(steady(stdout)).toMatchInlineSnapshot(`
      "From this project's own runs, signed with your key just now.
      gap: in run stray, no diff shows what these steps changed, as when a step has no worktree: bare

      Run stray of w
        SIGNED     step stray wrote billing.py (added, changeset C, not accepted)
        SIGNED       rule scope denied step stray
                     no approval is bound to this changeset
      Run r of w
        SIGNED     Write in step fix reported writing src/billing.py
        SIGNED     step fix wrote src/billing.py (added, changeset C, accepted)
        SIGNED       input issue was given to step fix
        SIGNED       agent author performed step fix
        SIGNED       model scripted-1 was the model of step fix
        SIGNED       Release <release@example.com> approved step fix at gate signoff (changeset C)
        SIGNED     step late wrote src/billing.py (modified, changeset C, accepted)
                     no approval is bound to this changeset
      "
    `);
  });

  test('follows an input to all that it reached, and no further', () => {
    const { stdout } = withRuns().query('--blast', 'issue');
    expect(stdout).not.toContain('aside');
    expect(steady(stdout)).toMatchInlineSnapshot(`
      "From this project's own runs, signed with your key just now.
      gap: in run stray, no diff shows what these steps changed, as when a step has no worktree: bare

      Downstream of input:r:0:issue, each with the weakest grade on the way to it:
        SIGNED     input issue held the redacted secret aws
        SIGNED     input issue was given to step fix
        SIGNED       step fix called Read
        SIGNED       step fix called WebFetch
        SIGNED         WebFetch in step fix reported reaching docs.example.com
        SIGNED       step fix called WebFetch
        SIGNED         WebFetch in step fix asked to reach paste.example.com
        SIGNED       step fix called Write
        SIGNED         Write in step fix reported writing src/billing.py
        SIGNED       step fix called Write
        SIGNED         Write in step fix reported writing src/claimed.txt
        SIGNED         Write in step fix reported writing src/\\u001b[2K\\u202e<img src=x>[a](b)\`**c**.txt
        SIGNED       step fix called Write
        SIGNED         Write in step fix asked to write .env
        SIGNED       step fix wrote src/billing.py (added, changeset C, accepted)
        SIGNED       step fix left its files to step notes
        SIGNED         step notes wrote src/notes.txt (added, changeset C, accepted)
        SIGNED       step fix was held for approval at gate signoff (changeset C)
        SIGNED         gate signoff released step late
        SIGNED           step late wrote src/billing.py (modified, changeset C, accepted)
      "
    `);
  });

  test('draws an answer, with a hostile label as text', () => {
    const p = withRuns();
    const { stdout } = p.query('--agent', 'author', '-f', 'mermaid');
    expect(stdout).toMatch(/^---\ntitle: "agent author"[^]*wrote · SIGNED/);
    expect(p.query('--blast', 'issue', '-o', 'a.svg').code).toBe(0);
    expect(p.read('a.svg')).toMatch(/^<svg[^]*src\/billing.py[^]*&lt;img/);
    for (const drawing of [stdout, p.read('a.svg')])
      for (const active of ['<img', '\u001b', '\u202e', '>wave 1']) expect(drawing).not.toContain(active);
  });

  test('exits 1 for no match and 2 for a bad question, and names a damaged run', () => {
    const p = withRuns();
    expect(refusal(p.query('--blast', 'isue'))).toContain('input:r:0:issue');
    expect(refusal(p.query('--file', 'a', '--host', 'b'))).toContain('ask one question');
    expect(refusal(project().run(['graph', 'query', '--file', 'a']))).toContain('there are no runs');
    editJournal(p.env.EDGEWISE_STATE, (db) => db.exec("UPDATE events SET body = replace(body, 'log.txt', 'gol.txt')"));
    expect(p.query('--file', 'illing.py')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/unreadable stray/),
    });
  });
});

describe('from bundles', () => {
  test('has every kind of node, answers every filter, and cites a real event on every edge', () => {
    const p = withRuns(GRAPHIFY);
    expect(p.build('r.ewb', 'stray.ewb', '--content').code).toBe(0);
    const graph = p.graph();
    expect([...new Set(graph.nodes.map(({ kind }) => kind))].join(' ')).toBe(
      'agent approval call code file finding gap host input model person rule run secret',
    );
    for (const { record } of graph.edges.filter(({ kind }) => kind !== 'contains'))
      expect(JSON.parse(p.read(`runs/${record.run_id}.jsonl`).split('\n')[record.run_seq]).ts).toBe(record.ts);
    const asked = `file claimed.txt, file .env, file log.txt, host DOCS.example.com, host paste.example.com, agent author,
      approved-by Release@example.com, rule permission, rule role:clerk, rule check:unit, code total, code other`;
    const answers = asked.split(/,\s+/).map((words) => [words, factsOf(graph, ...words.split(' '))]);
    expect(Object.fromEntries(answers)).toMatchInlineSnapshot(`
      {
        "agent author": [
          "SIGNED author | performed | step fix",
        ],
        "approved-by Release@example.com": [
          "SIGNED Release <release@example.com> | approved | gate signoff",
          "SIGNED Release <release@example.com> | approved | step fix",
          "SIGNED Release <release@example.com> | approved | step notes",
        ],
        "code other": [],
        "code total": [
          "SIGNED Write in step fix | reported writing | src/billing.py",
          "SIGNED step fix | wrote | src/billing.py",
          "SIGNED step late | wrote | src/billing.py",
        ],
        "file .env": [
          "SIGNED Write in step fix | asked to write | .env",
        ],
        "file claimed.txt": [
          "SIGNED Write in step fix | reported writing | src/claimed.txt",
        ],
        "file log.txt": [
          "INFERRED step bare | declared writing | log.txt",
        ],
        "host DOCS.example.com": [
          "SIGNED WebFetch in step fix | reported reaching | docs.example.com",
        ],
        "host paste.example.com": [
          "SIGNED WebFetch in step fix | asked to reach | paste.example.com",
        ],
        "rule check:unit": [
          "SIGNED check:unit | allow | step fix",
        ],
        "rule permission": [
          "SIGNED permission | deny | WebFetch in step fix",
          "SIGNED permission | deny | Write in step fix",
        ],
        "rule role:clerk": [
          "SIGNED role:clerk | allow | step aside",
        ],
      }
    `);
    expect(factsOf(graph, 'rule', 'scope')).toContain('SIGNED scope | deny | step stray');
    const [secret] = graph.nodes.filter(({ kind }) => kind === 'secret');
    expect(factsOf(graph, 'secret', secret.label)).toEqual([
      `SIGNED issue | held a secret (redacted) | ${secret.label}`,
      `SIGNED Write in step fix | held a secret (redacted) | ${secret.label}`,
    ]);

    const fetched = p.query('--blast', 'WebFetch docs.example.com', '--json').json();
    expect(fetched.reached).toContainEqual(expect.objectContaining({ id: 'file:src/notes.txt', grade: 'INFERRED' }));
    expect(fetched.map.nodes.map(({ tool }) => tool)).not.toContain('Read');
    const path = p.query('--path', 'agent:author', 'host:docs.example.com', '--json');
    expect(path.json().edges.map(({ kind }) => kind)).toEqual(['performed', 'called', 'reported reaching']);
    expect(path.stderr).toContain('not signed. Check it with: edgewise graph verify');
    expect(p.query('--path', 'agent:author', 'nobody').code).toBe(2);
  });

  test('keeps labels inert and secrets out, in the terminal and in every file', () => {
    const p = withRuns();
    p.build('r.ewb', '--content');
    expect(p.graph().nodes.map(({ label }) => label)).toContain(HOSTILE);
    const texts = [...FILES.map((name) => p.read(`edgewise-graph/${name}`)), p.query('--blast', 'issue').stdout];
    for (const text of texts) for (const banned of [SECRET, '\u001b', '\u202e']) expect(text).not.toContain(banned);
    expect(texts[2]).toContain('`src/\\u001b[2K\\u202e\\u003cimg src=x>[a]\\u0028b)\\u0060**c**.txt`');
  });

  test('keeps a tampered bundle and a bare trace as UNVERIFIED, and heads the report with what is missing', () => {
    const p = withRuns({ 'junk.ewb': 'junk', ...GRAPHIFY });
    const tar = gunzipSync(fs.readFileSync(p.at('r.ewb'))).toString('latin1');
    p.write('forged.ewb', gzipSync(Buffer.from(tar.replaceAll('release@', 'someone@'), 'latin1')));
    expect(p.build('forged.ewb').stdout).toContain(', 1 gap\n');
    expect(p.build('r.ewb', 'forged.ewb', 'junk.ewb', 'runs/stray.jsonl').code).toBe(0);
    const graph = p.graph();
    expect(factsOf(graph, 'approved-by', 'someone@example.com').join()).toMatch(/^UNVERIFIED (?!.*SIGNED)/);
    expect(factsOf(graph, 'approved-by', 'release@example.com').join()).toMatch(/^SIGNED (?!.*UNVERIFIED)/);
    expect(factsOf(graph, 'file', 'file:billing.py')).toEqual([
      'UNVERIFIED step stray | reported writing | billing.py',
    ]);
    expect(factsOf(graph, 'file', 'claimed.txt')).toEqual([]);
    const [, first] = p.read('edgewise-graph/GRAPH_REPORT.md').split('\n## ');
    expect(first).toMatch(/^Gaps[^]*`forged.ewb` are UNVERIFIED[^]*`junk.ewb` is unreadable[^]*arguments not read: 6/);
  });

  test('rebuilds byte for byte, and verify names each difference', () => {
    const p = withRuns(GRAPHIFY);
    p.build('r.ewb', 'stray.ewb', '--content');
    p.build('stray.ewb', p.at('r.ewb'), 'r.ewb', '--content', '-o', 'elsewhere/again');
    for (const name of FILES) expect(p.read(`elsewhere/again/${name}`)).toBe(p.read(`edgewise-graph/${name}`));
    expect(p.verify()).toMatchObject({ code: 0 });
    expect(p.verify('elsewhere/again', 'r.ewb', 'stray.ewb', '--graphify', 'graphify-out/graph.json').code).toBe(0);

    p.write('edgewise-graph/GRAPH_REPORT.md', 'All is well');
    expect(p.verify('--json').json().problems).toEqual(['GRAPH_REPORT.md is not what the sources give']);
    p.write(
      'elsewhere/again/graph.json',
      p.read('elsewhere/again/graph.json').replace('"stray.ewb"', '"../stray.ewb"'),
    );
    p.write('elsewhere/r.ewb', 'junk');
    p.write('trust.json', '{"version":1,"keys":[]}');
    const { code, stdout } = p.verify('elsewhere/again');
    expect(code).toBe(1);
    for (const problem of ['../stray.ewb is missing', 'r.ewb has changed', 'other trusted keys', 'input is missing'])
      expect(stdout).toContain(problem);
  });

  test('refuses links, FIFOs and a misshapen graph', () => {
    const p = withRuns({ 'mine.txt': 'mine', 'bad/graph.json': '{"schema_version":1,"nodes":[{"id":1}]}' });
    fs.mkdirSync(p.at('out'));
    fs.symlinkSync(p.at('mine.txt'), p.at('out/GRAPH_REPORT.md'));
    fs.symlinkSync(p.at('bad'), p.at('linked'));
    for (const out of ['out', 'linked/']) expect(refusal(p.build('r.ewb', '-o', out))).toContain('symbolic link');
    expect([p.read('mine.txt'), fs.readdirSync(p.at('out'))]).toEqual(['mine', ['GRAPH_REPORT.md']]);
    execFileSync('mkfifo', [p.at('out/graph.json')]);
    expect(refusal(p.build('out/graph.json'))).toContain('not a regular file');
    expect(refusal(p.query('out', '--file', 'a'))).toContain('not a regular file');
    expect(refusal(p.query('bad', '--file', 'a'))).toContain('nodes[0] is not a node');
    expect(refusal(p.run(['graph', 'build', 'r.ewb']))).toContain('--trust');
  });
});

test('a file may be named by its absolute path, or from a directory beside it', () => {
  const p = withRuns({ '.git/HEAD': '', 'docs/a.md': '' });
  const matched = (file) => p.run(['graph', 'query', '--file', file, '--json'], { cwd: p.at('docs') }).json().matched;
  expect(matched(p.at('src/billing.py'))).toEqual(['file:src/billing.py']);
  expect(matched('../billing.py')).toEqual(['file:billing.py']);
});

test("the report's one line for a file says how many of its changes nobody approved", () => {
  const p = withRuns();
  p.build('r.ewb');
  const report = p.read('edgewise-graph/GRAPH_REPORT.md');
  expect(report).toMatch(/wrote `src\/billing.py`.*; changes with no approval: 1\n/);
  expect(report).toMatch(/wrote `src\/notes.txt`[^;\n]*\n/);
});
