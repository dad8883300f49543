import { describe, expect, test } from 'vitest';
import { formatOf, readWorkflows } from '../src/index.js';
import { fuzz } from './fuzz.js';

const script = (body, top = '') =>
  `import { ask, scan, style, merge, saveReport, sleep } from './llm';\n${top}\nexport async function main(diff, files) {\n${body}\n}\n`;

async function read(text, options) {
  const [reading] = await readWorkflows(text, '/project/flow.ts', options);
  return reading;
}

/** The waits with no reason: `>` is vouched for, and `?` only reported. */
async function needless(text, options) {
  const { workflow, findings } = await read(text, options);
  const sure = workflow.graph.links.filter(({ kind }) => kind === 'fake').map(({ from, to }) => `${from.id}>${to.id}`);
  return [...sure, ...findings.filter(({ rule }) => rule === 'FAKE_EDGE').map(({ nodes }) => nodes.join('?'))];
}

const swallowed = async (text) => (await read(text)).findings.filter(({ rule }) => rule === 'SILENT_FAILURE');

describe('sequential awaits', () => {
  test.each([
    ['constants', 'const a = await scan(diff); const b = await style(diff); return merge(a, b);'],
    ['an object literal', 'return { a: await scan(diff), b: await style(diff) };'],
    ['fields of a local', 'const s = { diff }; s.a = await scan(s.diff); s.b = await style(s.diff); return s;'],
    ['pushes', 'const all = []; all.push(await scan(diff)); all.push(await style(diff)); return all;'],
    ['logging', 'const a = await scan(diff); console.log(a); await logger.info(a); return [a, await style(diff)];'],
    ['a try block', 'try { const a = await scan(diff); return [a, await style(diff)]; } finally { done(); }'],
  ])('finds a needless wait with %s', async (_, body) => {
    expect(await needless(script(body))).toEqual(['scan?style']);
  });

  test.each([
    ['a template', 'const a = await scan(diff); const p = `see ${a.text}`; return await style(p);'],
    ['a reassigned variable', 'let s = diff; s = await scan(s); s = await style(s); return s;'],
    [
      'a loop and a push',
      'const a = await scan(diff); const l = []; for (const x of a) l.push(x); return await style(l);',
    ],
    ['an object that holds a list', 'const l = []; const o = { l }; l.push(await scan(diff)); return await style(o);'],
    ['an alias', 'const o = {}; const p = o; p.a = await scan(diff); return await style(o);'],
    ['a closure', 'const prompt = () => a.text; const a = await scan(diff); return await style(prompt());'],
    ['an early return', 'const a = await scan(diff); if (!a.ok) return a; return await style(diff);'],
    ['a condition', 'const a = await scan(diff); return a.ok && (await style(diff));'],
    ['an unused result', 'await scan(diff); return await style(diff);'],
    ['a pause', 'const a = await scan(diff); await sleep(500); return [a, await style(diff)];'],
    ['a conversation', 'const a = await chat.say(diff); return [a, await chat.say("more")];'],
    ['a context', 'const ctx = { diff }; const a = await scan(ctx); return [a, await style(ctx)];'],
    ['a write', 'const a = await scan(diff); return [a, await saveReport(diff)];'],
    ['the working tree', 'const a = await ask(`Implement ${diff}`); return [a, await ask("Run the tests")];'],
    ['a field of this', 'this.a = await scan(diff); return await style(diff);'],
    ['a file', 'const a = await scan(diff); fs.writeFileSync("a", a); return await style(diff);'],
    ['a fallback', 'try { return await scan(diff); } catch { return await style(diff); }'],
    ['Promise.all', 'return await Promise.all([scan(diff), style(diff)]);'],
    ['promises that start early', 'const a = scan(diff); const b = style(diff); return [await a, await b];'],
    ['a branch that returns', 'if (diff) return await scan(diff); return await style(diff);'],
    ['exclusive branches', 'let a; if (diff) a = await scan(diff); else a = await style(diff); return a;'],
  ])('finds none with %s', async (_, body) => {
    expect(await needless(script(body))).toEqual([]);
  });

  test('vouches for a wait only when both functions can be read, in whatever file', async () => {
    const text = script('const a = await scan(diff); return [a, await style(diff)];');
    const within = (code) => ({ readFile: (path) => (path === '/project/llm.ts' ? code : undefined) });
    const pure = 'export async function scan(d) { return d.length } export const style = async (d) => d.trim();';
    const shared = 'let last; export async function scan(d) { last = d } export const style = async () => last;';
    expect(await needless(text, within(pure))).toEqual(['scan>style']);
    expect(await needless(text, within(shared))).toEqual([]);
    expect((await read(text)).findings[0].message).toContain('no dependency was detected (scan could not be read)');
  });

  test('a lifted wait leaves both steps after the one that they need', async () => {
    const { workflow, loosened } = await read(
      script('await saveReport(diff); const a = await scan(diff); return [a, await style(diff)];'),
    );
    expect(workflow.graph.waves).toHaveLength(3);
    const kept = loosened.spec.edges.filter(({ order }) => order).map(({ from, to }) => `${from}>${to}`);
    expect(kept).toEqual(['saveReport>scan', 'saveReport>style']);
  });

  test('says that it cannot analyse a scheduler', async () => {
    const { notes } = await read(script('for (const job of files) if (job.dependsOn.every(done)) await job.run();'));
    expect(notes[0].message).toContain('cannot be analysed');
  });
});

describe('swallowed failures', () => {
  const each = (callback) => `const all = await Promise.all(files.map(${callback}));`;
  const nulls = each('(f) => scan(f).catch(() => null)');
  const settled = 'const all = await Promise.allSettled(files.map((f) => scan(f)));';
  const survivors = "const ok = all.filter((r) => r.status === 'fulfilled').map((r) => r.value);";

  test.each([
    ['null', `${nulls} return await merge(all.filter(Boolean));`],
    [
      'an empty list',
      `${each('async (f) => { try { return await scan(f); } catch { return []; } }')} return all.flat();`,
    ],
    [
      'a log line',
      'const all = []; for (const f of files) { try { all.push(await scan(f)); } catch (e) { console.warn(e); } } return await merge(all);',
    ],
    ['allSettled', `${settled} ${survivors} return await merge(ok);`],
    [
      'allSettled and a loop',
      `${settled} const ok = []; for (const r of all) { if (r.status === 'rejected') continue; ok.push(r.value); } return await merge(ok);`,
    ],
    [
      'a guard for no survivors',
      `${settled} ${survivors} if (ok.length === 0) throw new Error(); return await merge(ok);`,
    ],
    [
      'a logged count',
      `${settled} ${survivors} if (ok.length < all.length) console.warn('lost'); return await merge(ok);`,
    ],
    [
      'one of two',
      'const [a, b] = await Promise.all([scan(diff).catch(() => []), style(diff)]); return await merge([...a, ...b]);',
    ],
    [
      'Array.from',
      `const all = await Promise.allSettled(Array.from({ length: 3 }, () => scan(diff))); ${survivors} return ok;`,
    ],
    ['a helper', `${each('careful')} return await merge(all);`],
    [
      'a variable',
      'let a = []; try { a = await scan(diff); } catch {} const b = await style(a); return await merge(a, b);',
    ],
  ])('finds one behind %s', async (_, body) => {
    const text = script(body, 'async function careful(f) { try { return await scan(f); } catch { return null; } }');
    expect(await swallowed(text)).toMatchObject([{ severity: 'warn' }]);
    expect((await read(text)).fates()[0].outcome).toBe('silent');
  });

  test.each([
    ['no catch', `${each('(f) => scan(f)')} return await merge(all);`],
    ['a catch that throws', `${each('(f) => scan(f).catch((e) => { throw e; })')} return await merge(all);`],
    [
      'a count',
      `${nulls} const ok = all.filter(Boolean); if (ok.length < files.length) throw new Error(); return await merge(ok);`,
    ],
    ['a test for null', `${nulls} if (all.some((r) => !r)) return { blocked: true }; return await merge(all);`],
    ['a test of every result', `${nulls} if (!all.every(Boolean)) throw new Error(); return await merge(all);`],
    [
      'a test for rejections',
      `${settled} ${survivors} const bad = all.filter((r) => r.status === 'rejected'); if (bad.length > 0) throw bad[0].reason; return await merge(ok);`,
    ],
    [
      'failures that are passed on',
      `${settled} ${survivors} return { text: await merge(ok), lost: all.length - ok.length };`,
    ],
    ['failures that say so', `${each('(f) => scan(f).catch((error) => ({ error }))')} return await merge(all);`],
    [
      'a list of errors',
      'const all = [], errors = []; for (const f of files) { try { all.push(await scan(f)); } catch (e) { errors.push(e); } } return [await merge(all), errors];',
    ],
    [
      'a test of a null default',
      "const [x, y] = await Promise.allSettled([scan(diff), style(diff)]); const a = x.status === 'fulfilled' ? x.value : null; if (!a) throw new Error(); return await merge(a, y);",
    ],
    ['a file that may be missing', `${each('(f) => readFile(f).catch(() => null)')} return all.filter(Boolean);`],
    ['nothing to combine', 'const a = await scan(diff).catch(() => null); return await style(a);'],
    [
      'a catch around everything',
      `try { ${each('(f) => scan(f)')} const text = await merge(all); show(text); } catch (e) { console.error(e); }`,
    ],
  ])('finds none with %s', async (_, body) => {
    expect(await swallowed(script(body))).toEqual([]);
  });

  test('an approval for want of findings is an error, at the catch', async () => {
    const body = `${each('(f) => scan(f).catch(() => [])')}\nreturn { approved: all.flat().length === 0 };`;
    expect(await swallowed(script(body))).toMatchObject([{ severity: 'error', line: 4, nodes: ['scan'] }]);
  });

  test('a death is caught only where that is known', async () => {
    const fate = async (body) => (await read(script(body))).fates()[0].outcome;
    expect(await fate(`${nulls} if (all.includes(null)) throw new Error(); return await merge(all);`)).toBe('caught');
    expect(await fate(`${each('(f) => openai.responses.create(f)')} return all;`)).toBe('caught');
    expect(await fate(`${each('(f) => scan(f)')} return all;`)).toBe('unknown');
  });
});

describe('declared steps', () => {
  const text = `// Spec: survey
// Goal: what the sources say
interface Question { question: string }
interface Angles { angle: string }
interface Claim {
  source: string; // url
  vote: 'keep' | 'drop';
}
/** plan — by angle — split, model: strong */
export async function plan(input: Question): Promise<Angles> { throw new Error('to do'); }
/**
 * look — worker, isolated worktree, writes a.md src/{b,c}.ts, uses skill:search.
 * Runs once per angle, capped at 5.
 */
export const look = async (input: Angles): Promise<Claim> => { throw new Error('to do'); };
/** count — reduce, plain code, fresh context, expects 5, fast */
export async function count(input: Claim): Promise<{ total: number }> { throw new Error('to do'); }
export async function runSurvey(args: Question) {
  const planned = await plan(args);
  const claims = await Promise.all(planned.angle.map((angle) => look({ angle })));
  return count({ source: claims.map((claim) => claim.source) });
}
`;

  test('gives their fields, traits and edges', async () => {
    const { workflow, notes } = await read(text);
    const claim = { source: 'url', vote: 'keep|drop' };
    expect(workflow.spec).toEqual({
      version: 1,
      name: 'survey',
      goal: 'what the sources say',
      nodes: [
        {
          id: 'plan',
          label: 'plan — by angle',
          kind: 'split',
          model: 'strong',
          in: { question: 'string' },
          out: { angle: 'string' },
        },
        {
          id: 'look',
          label: 'look',
          kind: 'worker',
          worktree: true,
          writes: ['a.md', 'src/{b,c}.ts'],
          uses: ['skill:search'],
          fanOut: { over: 'angle', cap: 5 },
          in: { angle: 'string' },
          out: claim,
        },
        {
          id: 'count',
          label: 'count',
          kind: 'reduce',
          model: null,
          freshContext: true,
          expects: 5,
          in: claim,
          out: { total: 'number' },
        },
      ],
      edges: [
        { from: 'plan', to: 'look', carries: ['angle'] },
        { from: 'look', to: 'count', carries: ['source'] },
      ],
    });
    expect(notes).toMatchObject([{ message: "'fast' is not a known trait" }]);
  });

  test('damaged scripts give valid specs or a clear refusal', async () => {
    const loose = script(`const s = { all: [] };
      for (const f of files) {
        try { s.all.push(await scan(f)); } catch (e) { console.warn(e); continue; }
      }
      const [a, b] = await Promise.allSettled([ask(diff).then((r) => style(r)), ...files.map(scan)]);
      if (a.status === 'rejected') throw a.reason;
      return b.value ?? (await merge(s.all.filter(Boolean)));`);
    expect(await fuzz([text, loose], 'flow.ts', 200)).toBeGreaterThan(40);
  }, 60_000);

  test('reads the same with a BOM and CRLF', async () => {
    const saved = await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(saved.workflow.spec).toEqual((await read(text)).workflow.spec);
  });

  test('keeps the order of the awaits', async () => {
    const twice = text.replace('const claims', 'const other = await plan(args); const claims');
    expect(await needless(twice)).toEqual(['plan>plan_2', 'plan_2>look']);
  });
});

describe('recognition', () => {
  const ordinary = 'export async function page(id) { const a = await user(id); return [a, await orders(id)]; }';
  const agents = script('const a = await scan(diff); return [a, await style(diff)];');

  test('takes any script that is named, but only those with models in a search', async () => {
    expect(formatOf(ordinary)).toBe('orchestration');
    expect(formatOf(ordinary, { discovered: true })).toBeUndefined();
    expect(formatOf(`${agents}\ntest('it', main);`, { discovered: true })).toBeUndefined();
    expect(await needless(agents, { discovered: true })).toEqual(['scan?style']);
    expect(await read(`import OpenAI from 'openai';\n${ordinary}`, { discovered: true })).toBeUndefined();
  });

  test.each([
    `name: x\nnodes:\n  - id: a\n    prompt: |\n      ${ordinary}`,
    `# Notes\n\n${agents}`,
    '{ "name": "await x()" }',
  ])('leaves alone code that is quoted in another file', (text) => expect(formatOf(text)).not.toBe('orchestration'));

  test('refuses what is too deep or too long', async () => {
    await expect(read(script(`await scan(${'['.repeat(20_000)}${']'.repeat(20_000)})`))).rejects.toThrow(/nested/);
    await expect(read(script('await scan(diff);'.repeat(301)))).rejects.toThrow(/at most 300 calls/);
  });
});
