import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { agentEnvironment, hasAgents } from '../../../tools/test/model/programs.js';
import { scriptedModel } from '../../../tools/test/model/server.js';
import { readWorkflows } from '../../ingest/src/index.js';
import { drillScript } from '../src/script/index.js';
import { playerOf } from '../src/script/play.js';
import { sandboxFor } from '../src/script/sandbox.js';

const HEAD = `export const meta = { name: 'audit', description: 'Audit a change' }
const ISSUES = { type: 'object', properties: { issues: { type: 'array' } }, required: ['issues'] }
const REAL = { type: 'object', properties: { isReal: { type: 'boolean' } } }
const look = (area) => agent('Audit ' + area, { label: area, schema: ISSUES })
`;
const GATHER = "const all = await parallel(['api', 'storage'].map((area) => () => look(area)))\n";
const KEEP = 'const issues = all.filter(Boolean).flatMap((r) => r.issues)\n';
const DECIDE = "return { verdict: issues.length ? 'block' : 'approve' }";
const VERIFY = `const found = await look('api')
const votes = await parallel(found.issues.map((issue) => () => agent('Check ' + issue, { label: 'check', schema: REAL })))\n`;

const drill = async (body, args?) => drillScript((await readWorkflows(HEAD + body, 'audit.js'))[0].workflow, args);
const outcomes = async (body, args?) => (await drill(body, args)).map(({ node, outcome }) => `${node} ${outcome}`);
const all = (outcome) => ['api', 'storage', 'both api and storage'].map((node) => `${node} ${outcome}`);

describe('the drill of a script', () => {
  it('shows the verdict that a dead reviewer leaves', async () => {
    expect(await outcomes(GATHER + KEEP + DECIDE)).toEqual(all('silent'));
    const [first] = await drill(GATHER + KEEP + DECIDE);
    expect(first).toMatchObject({ line: 4, detail: expect.stringContaining('{"verdict":"approve"}') });
  });

  it.each(["throw new Error('died')", "return { verdict: 'incomplete' }"])('is caught by %s', async (stop) => {
    expect(await outcomes(`${GATHER}if (all.includes(null)) ${stop}\n${KEEP}${DECIDE}`)).toEqual(all('caught'));
  });

  it('tells one death from that of the whole group', async () => {
    const body = `${GATHER}if (!all.some(Boolean)) throw new Error('none')\n${KEEP}${DECIDE}`;
    expect(await outcomes(body)).toEqual(['api silent', 'storage silent', 'both api and storage caught']);
  });

  it('kills a verifier that runs only when there are findings', async () => {
    const fates = (outcome) => [
      'api caught',
      ...['check', 'check #2', 'both check and check #2'].map((node) => `${node} ${outcome}`),
    ];
    expect(await outcomes(`${VERIFY}const issues = votes.filter((v) => v?.isReal)\n${DECIDE}`)).toEqual(
      fates('silent'),
    );
    expect(await outcomes(`${VERIFY}const issues = votes.filter((v) => !v || v.isReal)\n${DECIDE}`)).toEqual(
      fates('caught'),
    );
  });

  it('kills the retry too, and tries both ways to die', async () => {
    const retry = "const { issues } = (await look('api')) ?? (await look('again'))\n";
    expect(await outcomes(retry + DECIDE)).toEqual(['api caught']);
    const swallow = "const { issues } = await look('api').catch(() => ({ issues: [] }))\n";
    expect(await drill(swallow + DECIDE)).toMatchObject([
      { outcome: 'silent', detail: expect.stringContaining('schema') },
    ]);
  });

  it('takes the whole result as the verdict if none is named', async () => {
    expect(await outcomes(`${GATHER}${KEEP}return { status: 'done', issues }`)).toEqual(all('silent'));
    expect(await outcomes(`${GATHER}${KEEP}return { issues, heard: all.filter(Boolean).length }`)).toEqual(
      all('caught'),
    );
  });

  it.each(["throw new Error('no base')", "return { error: 'no base' }"])(
    'is unknown if it first does %s',
    async (stop) => {
      const body = `if (!args?.base) ${stop}\n${GATHER}${KEEP}${DECIDE}`;
      expect(await outcomes(body)).toEqual(['api unknown', 'storage unknown']);
      expect(await outcomes(body, { base: 'main' })).toEqual(all('silent'));
    },
  );

  it('does not take a finding that comes back in the next round for one that went away', async () => {
    const body = `for (let round = 0; round < 3; round++) {
      const { issues } = await look('api')
      const votes = await parallel(issues.slice(0, 1).map((issue) => () => agent('Check ' + issue, { label: 'check', schema: REAL })))
      if (votes.every((v) => v && !v.isReal)) return { verdict: 'approve' }
    }
    return { verdict: 'block' }`;
    expect(await outcomes(body)).toEqual(['api caught', 'check caught']);
  });

  it('is unknown past a nested workflow', async () => {
    expect(await outcomes("await look('api'); await parallel([() => workflow('other')])")).toEqual([
      'api unknown',
      'other unknown',
    ]);
  });

  it('is unknown if the stand-ins never satisfy the script', async () => {
    const body = "return { verdict: (await agent('Say the word')) === 'swordfish' ? 'pass' : 'fail' }";
    expect(await outcomes(body)).toEqual(['agent unknown']);
  });
});

describe('the sandbox', () => {
  const run = (body) => sandboxFor(body, undefined)(() => '');

  it('has nothing of the host', async () => {
    const { result } = await run('return [typeof process, typeof require, typeof fetch, typeof std, typeof os]');
    expect(new Set(result)).toEqual(new Set(['undefined']));
    expect(await run("await import('node:fs')")).toMatchObject({ kind: 'threw' });
  });

  it.each([
    'for (;;) try { for (;;); } catch {}',
    'const kept = []; for (;;) kept.push(new ArrayBuffer(2 ** 24))',
    'const down = () => 1 + down(); down()',
    'await new Promise(() => {})',
  ])('cuts short: %s', async (body) => {
    expect(await run(body)).toMatchObject({ kind: 'cut' });
  });
});

describe.runIf(hasAgents)('the real Claude Code', () => {
  it('ends a script with dead agents as the sandbox does', { timeout: 120_000 }, async () => {
    const script = `${HEAD}const gone = () => agent('job-gone', { label: 'null' })
      const mute = () => agent('job-mute', { label: 'throw', schema: ISSUES })
      return {
        args: typeof args,
        alone: [await gone(), await mute().catch(() => 'threw')],
        together: await parallel([gone, mute, async () => 1]),
        piped: await pipeline([gone, mute, async () => 1], (job) => job(), (previous, _, index) => ({ previous, index })),
      }`;
    const home = fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-'));
    onTestFinished(() => fs.rmSync(home, { recursive: true }));
    const scriptPath = path.join(home, 'audit.js');
    fs.writeFileSync(scriptPath, script);
    const reply = ({ headers, text, turn }) => {
      if (headers['x-claude-code-agent-id']) return text.includes('job-gone') ? { status: 400 } : { say: 'No.' };
      return turn === 0 ? { tool: 'Workflow', input: { scriptPath } } : { say: 'Done.' };
    };
    const { url } = await scriptedModel({ '': [reply] });
    const flags = ['-p', 'Go', '--output-format', 'stream-json', '--verbose', '--allowedTools', 'Workflow'];
    const running = promisify(execFile)('claude', flags, { cwd: home, env: agentEnvironment(home, url) });
    running.child.stdin.end();
    const events = (await running).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const report = events.find(({ subtype }) => subtype === 'task_notification').output_file;

    const { ending } = await playerOf(sandboxFor(script, undefined))({
      moodOf: () => 'clear',
      deathOf: ({ label }) => label,
    });
    expect(ending).toEqual({ kind: 'returned', result: JSON.parse(fs.readFileSync(report, 'utf8')).result });
  });
});
