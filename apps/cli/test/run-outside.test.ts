import { expect, test } from 'vitest';
import { check, after, carry, counted, holding, refusal, spec, statuses, workflow } from './runs.js';

const next = (w) => w.run(['next', 'r', '--json']);
const submit = (w, { node, token }, ...flags) => w.run(['submit', 'r', node, '--token', token, '--json', ...flags]);

test('an outside agent performs steps, while our scheduler and acceptance stay in charge', () => {
  const checks = [check('written', 'test -e patch || { echo no patch; exit 1; }')];
  const w = workflow(
    spec(
      [
        {
          id: 'fix',
          prompt: 'Fix {{issue}}.',
          in: { issue: 'string' },
          out: { summary: 'string' },
          checks,
          retry: { attempts: 3 },
        },
        counted('test'),
        {
          id: 'review',
          kind: 'verifier',
          freshContext: true,
          in: { summary: 'string' },
          accept: { field: 'ok', equals: true },
          out: { ok: 'boolean' },
        },
      ],
      [after('fix', 'test'), after('test', 'review'), carry('fix', 'review', 'summary')],
    ),
  );
  const parked = w.launch('--external', '--arg', 'issue={{issue}} $&');
  expect([parked.code, parked.stderr]).toEqual([4, expect.stringContaining('edgewise next r')]);

  const [first, ...others] = next(w).json().steps;
  expect([first, others]).toMatchObject([
    { node: 'fix', prompt: 'Fix {{issue}} $&.', cwd: w.dir, outputSchema: { required: ['summary'] } },
    [],
  ]);
  expect(w.read('runs/r.jsonl')).not.toContain(first.token);
  expect(refusal(submit(w, { ...first, token: 'guess' }))).toContain('token');
  expect(refusal(submit(w, { ...first, node: 'test' }))).toContain('cannot be submitted');
  expect(refusal(submit(w, first))).toContain('--output or --file');
  const claim = submit(w, first, '--output', '{"summary":"done"}');
  expect([claim.code, claim.json()]).toMatchObject([1, { accepted: false, code: 'CHECK_FAILED', willRetry: true }]);

  const [second] = next(w).json().steps;
  expect(second).toMatchObject({
    attempt: 2,
    prompt: expect.stringContaining('no patch'),
    idempotencyKey: first.idempotencyKey,
  });
  expect(refusal(submit(w, first, '--output', '{"summary":"late"}'))).toContain('edgewise next r');
  w.write('patch', '');
  w.write('out.json', '\uFEFF{"summary":"é"}\r\n');
  expect(submit(w, second, '--file', 'out.json', '--usage', '{"costUsd":2}').code).toBe(0);
  expect(w.calls()).toEqual(['test']);

  const [review] = next(w).json().steps;
  expect(review).toMatchObject({ node: 'review', input: { summary: 'é' } });
  const last = w.run(['submit', 'r', 'review', '--token', review.token, '--file', '-', '--json'], {
    input: '{"ok":true}',
  });
  expect(last.json().run).toMatchObject({ status: 'succeeded', spent: { usd: 2 } });
  expect(w.events().at(-2).receipt).toMatchObject({ body: 'external', freshContext: 'unverified' });
});

test('next hands out all that is ready, marks a repeat, and never offers an irreversible step twice', () => {
  const w = workflow(
    spec([
      { id: 'each', prompt: '{{file}}', in: { file: 'string' }, fanOut: { over: 'file' } },
      { id: 'send', prompt: 'Send it', effect: 'irreversible' },
    ]),
  );
  w.launch('--external', '--arg', 'file=a', '--arg', 'file=b');
  const { steps } = next(w).json();
  expect(steps.map(({ prompt }) => prompt).sort()).toEqual(['Send it', 'a', 'b']);
  const again = next(w).json();
  expect(again.steps).toEqual(steps.filter(({ node }) => node === 'each').map((step) => ({ ...step, repeated: true })));
  expect(again.unconfirmed).toMatchObject([{ node: 'send' }]);
  const gaveUp = submit(w, again.unconfirmed[0], '--error', 'the line dropped');
  expect([gaveUp.code, gaveUp.json().run.status]).toEqual([1, 'needs_reconciliation']);
});

test('agents that submit at the same time, beside a live owner, are each accepted once', async () => {
  const agents = ['x', 'y', 'z'];
  const w = workflow(spec([...agents.map((id) => ({ id, prompt: id })), holding('slow')]));
  const owner = await w.startHeld([...w.runArgs, '--external']);
  const submitting = next(w)
    .json()
    .steps.map(({ node, token }) => w.start(['submit', 'r', node, '--token', token]).ended);
  expect((await Promise.all(submitting)).map(({ code }) => code)).toEqual([0, 0, 0]);
  await owner.kill();
  const last = next(w);
  expect([last.code, statuses(last.json().run)]).toEqual([
    0,
    { x: 'succeeded', y: 'succeeded', z: 'succeeded', slow: 'succeeded' },
  ]);
});

test('next and submit do not announce a resume', () => {
  const w = workflow(spec([{ id: 'a', prompt: 'Go.' }]));
  w.launch('--external');
  const handed = next(w);
  const submitted = submit(w, handed.json().steps[0], '--output', '{}');
  expect([handed.stderr, submitted.stderr]).toEqual(['▸ a\n', expect.stringMatching(/^✓ a .*\n$/)]);
});
