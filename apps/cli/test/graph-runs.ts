import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect } from 'vitest';
import { shellAgent } from './agents.js';
import { project } from './cli.js';
import { bound, USAGE } from './policy.js';
import { writer } from './repository.js';
import { after, carry, check, sh, spec } from './runs.js';

export const SECRET = `AKIA${'Q7XJ2M4PZ9WK3RTB'}`;
/** A file name that would redraw a terminal, or be markup in a report. */
export const HOSTILE = 'src/\u001b[2K\u202e<img src=x>[a](b)`**c**.txt';

const TOOLS = [
  { tool: 'Read', access: 'read', paths: ['src/old.txt'], status: 'succeeded' },
  { tool: 'WebFetch', input: '{"url":"https://docs.example.com/a"}', status: 'succeeded' },
  { tool: 'WebFetch', input: '{"url":"https://paste.example.com/a"}', status: 'denied' },
  { tool: 'Write', access: 'write', paths: ['src/billing.py'], status: 'succeeded' },
  { tool: 'Write', access: 'write', paths: ['src/claimed.txt', HOSTILE], status: 'succeeded' },
  { tool: 'Write', access: 'write', paths: ['.env'], input: `key ${SECRET}`, status: 'denied' },
];

/** `r`: an agent's change is approved, and two more changes are not. `stray`: a step writes outside its scope. */
function record(): string {
  const author = shellAgent(
    `cp ~/report.json "$EDGEWISE_REPORT"; mkdir -p src; echo paid > src/billing.py; echo '{"summary":"done"}'`,
    { tools: ['Read'] },
  );
  const p = bound(
    [
      {
        id: 'fix',
        role: 'builder',
        profile: 'author',
        prompt: 'Fix {{issue}}.',
        in: { issue: 'string' },
        out: { summary: 'string' },
        writes: ['src/**'],
        checks: [check('unit', 'true')],
      },
      writer('notes', 'echo n > src/notes.txt', { role: 'builder', in: { summary: 'string' }, writes: ['src/**'] }),
      { id: 'signoff', kind: 'gate' },
      writer('late', 'echo late >> src/billing.py', { role: 'builder', writes: ['src/**'] }),
      writer('aside', 'echo a > aside.txt', { role: 'clerk', writes: ['aside.txt', 'never.txt'] }),
    ],
    [carry('fix', 'notes', 'summary'), after('notes', 'signoff'), after('signoff', 'late')],
    { profiles: { author }, roles: { clerk: { writes: ['aside.txt', 'never.txt'] } } },
  );
  p.writeHome('report.json', { usage: { ...USAGE, model: 'scripted-1' }, tools: TOOLS });
  expect(p.launch('--park', '--arg', `issue=the total is wrong, key ${SECRET}`)).toMatchObject({ code: 4 });
  expect(p.run(['approve', 'r', 'signoff', '--by', 'Release <release@example.com>'])).toMatchObject({ code: 0 });
  expect(p.resume()).toMatchObject({ code: 0 });
  const stray = writer('stray', 'echo x > billing.py', { writes: ['docs/'] });
  p.write('stray.json', spec([stray, { id: 'bare', command: sh('true'), writes: ['log.txt'] }]));
  p.commit();
  expect(p.run(['run', 'stray.json', '--run-id', 'stray'])).toMatchObject({ code: 1 });
  for (const id of ['r', 'stray']) expect(p.run(['bundle', id, '-o', `out/${id}.ewb`])).toMatchObject({ code: 0 });

  const kept = fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-graph-'));
  fs.cpSync(path.join(p.dir, 'out'), path.join(kept, 'project'), { recursive: true });
  fs.cpSync(path.join(p.dir, 'runs'), path.join(kept, 'project/runs'), { recursive: true });
  for (const name of ['journal', 'state'])
    fs.cpSync(path.join(p.home, name), path.join(kept, name), { recursive: true });
  return kept;
}

let kept: string | undefined;
afterAll(() => kept && fs.rmSync(kept, { recursive: true }));

/** A project with its own copy of those runs, their bundles and their traces. The runs are made once. */
export function withRuns(files = {}) {
  kept ??= record();
  const p = project(files);
  fs.cpSync(kept, p.home, { recursive: true });
  p.env.EDGEWISE_STATE = path.join(p.home, 'journal');
  return {
    ...p,
    at: (name) => path.join(p.dir, name),
    query: (...args) => p.run(['graph', 'query', ...args]),
    build: (...args) => p.run(['graph', 'build', '--trust', 'trust.json', ...args]),
    verify: (...args) => p.run(['graph', 'verify', '--trust', 'trust.json', ...args]),
    graph: (dir = 'edgewise-graph') => JSON.parse(p.read(`${dir}/graph.json`)),
  };
}
