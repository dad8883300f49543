import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseSpec } from '@edgewise/core';
import { describe, expect, test } from 'vitest';
import { project } from './cli.js';
import { refusal } from './runs.js';

const pull = (number, paths, rest = {}) => ({
  number,
  title: `Change ${number}`,
  mergedAt: `2025-03-0${number}T12:00:00Z`,
  files: paths.map((file) => ({ path: file })),
  ...rest,
});
const PULLS = JSON.stringify([
  pull(3, ['src/a.ts'], { createdAt: '2025-03-03T10:30:00Z', additions: 4, deletions: 1 }),
  pull(1, ['src/a.ts']),
  pull(2, ['docs/b.md']),
]);
const edgesOf = (text) => parseSpec(text).spec.edges.map(({ from, to, carries }) => [from, to, ...carries].join(' '));

/** PATH holds nothing but the stand-in, if there is one. */
function withGh(script) {
  const p = project({ 'pulls.json': PULLS });
  p.env.PATH = path.join(p.home, 'bin');
  fs.mkdirSync(p.env.PATH);
  if (script) fs.writeFileSync(path.join(p.env.PATH, 'gh'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return p;
}

describe('pull requests', () => {
  test('are asked of gh', () => {
    const p = withGh(`echo "$@" > args; echo '${PULLS}'`);
    const { stdout } = p.run(['retro', 'acme/shop', '--limit', '3']);
    expect(edgesOf(stdout)).toEqual(['pr_1 pr_2', 'pr_2 pr_3', 'pr_1 pr_3 a_ts']);
    expect(p.read('args')).toMatch(
      /^pr list --repo acme\/shop --state merged --limit 3 --json number,title,mergedAt,files/,
    );
  });

  test('from a file give a spec, a heat file and a report', () => {
    const p = withGh();
    const run = p.run([
      'retro',
      'acme/shop',
      '--from-json',
      'pulls.json',
      '-o',
      'h.yaml',
      '--heat',
      'heat.json',
      '--lint',
    ]);
    expect(run.code).toBe(1);
    expect(run.stdout).toMatch(/no dependency detected: 'pr_2'[\s\S]*3 waves, 2 after repair/);
    expect(parseSpec(p.read('h.yaml')).spec.name).toBe('acme/shop');
    expect(JSON.parse(p.read('heat.json'))).toEqual({
      v: 1,
      metric: 'pr-duration-hours',
      unit: 'hours',
      source: 'retro acme/shop',
      values: { pr_3: 1.5 },
    });
  });

  test.each([
    [undefined, [], 'is not on PATH'],
    ['echo log in first >&2; exit 4', [], 'gh failed: log in first'],
    ['echo hello', [], 'other than JSON'],
    ["echo '[]'", [], 'no merged work'],
    [undefined, ['--limit', '51'], 'at most 50'],
    [undefined, ['--from-json', 'pulls.json', '-o', 'pulls.json'], 'another name'],
  ])('are refused with gh as %s and %j', (script, flags, cause) => {
    const p = withGh(script);
    expect(refusal(p.run(['retro', 'acme/shop', ...flags]))).toContain(cause);
    expect(p.read('pulls.json')).toBe(PULLS);
  });
});

describe('a local history', () => {
  function history() {
    const p = project();
    const at = (hour) => ({
      GIT_AUTHOR_DATE: `2025-03-01T${hour}:00:00Z`,
      GIT_COMMITTER_DATE: `2025-03-01T${hour}:00:00Z`,
    });
    const git = (args, hour = 10) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
        cwd: p.dir,
        env: { ...p.env, ...at(hour) },
        stdio: 'pipe',
      });
    const commit = (message, files, hour) => {
      for (const [name, content] of Object.entries(files)) p.write(name, content);
      git(['add', '-A']);
      git(['commit', '--allow-empty', '-m', message], hour);
    };
    git(['init', '-b', 'main']);
    commit('Start (#1)', { 'a.txt': 'one\n' });
    git(['switch', '-c', 'topic']);
    commit('First half', { 'é\t"odd".txt': 'x\ny\n' }, 11);
    commit('Second half', { 'logo.png': '\0' }, 12);
    git(['switch', 'main']);
    git(['merge', '--no-ff', 'topic', '-m', 'Merge pull request #2 from acme/SHOP-7-logo\n\nAdd a logo'], 14);
    commit('Nothing (#3)', {});
    commit('Edit', { 'a.txt': 'two\n' });
    return { ...p, git };
  }

  test('has a step for each commit on the main line', () => {
    const p = history();
    const { stdout } = p.run(['retro', '.', '--heat', '../heat.json']);
    const { nodes } = parseSpec(stdout).spec;
    expect(nodes.map(({ label, writes }) => [label, ...writes])).toEqual([
      ['Start', 'a.txt'],
      ['SHOP-7 Add a logo', 'logo.png', 'é\t"odd".txt'],
      ['Nothing'],
      ['Edit', 'a.txt'],
    ]);
    expect(edgesOf(stdout).at(-1)).toMatch(/^pr_1 commit_\w{7} a_txt$/);
    expect(JSON.parse(p.read('../heat.json')).values).toEqual({ pr_2: 3 });
    p.run(['retro', '.', '--limit', '3', '--heat', '../heat.json', '--metric', 'pr-size-lines']);
    expect(Object.values(JSON.parse(p.read('../heat.json')).values)).toEqual([2, 0, 2]);
  });

  test('leaves out the commit at which a shallow clone is cut', () => {
    const p = history();
    p.git(['clone', '--depth', '3', `file://${p.dir}`, '../shallow']);
    const { stdout, stderr } = p.run(['retro', '../shallow']);
    expect(parseSpec(stdout).spec.nodes.map(({ label }) => label)).toEqual(['Nothing', 'Edit']);
    expect(stderr).toContain('shallow');
  });

  test('fetches nothing for a partial clone', () => {
    const p = history();
    p.git(['config', 'uploadpack.allowFilter', 'true']);
    p.git(['clone', '--filter=blob:none', `file://${p.dir}`, '../partial']);
    expect(refusal(p.run(['retro', '../partial']))).toContain('full clone');
  });

  test('is refused where there is none', () => {
    const p = project();
    expect(refusal(p.run(['retro', '.']))).toContain('not a git repository');
    execFileSync('git', ['init', '-q'], { cwd: p.dir, env: p.env });
    expect(refusal(p.run(['retro', '.']))).toContain('no merged work');
  });
});
