import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { chainFaults, chainHash } from '../src/index.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const SEQS = [0, 1, 2, 3, 4, 5];

function chain(note = () => '') {
  let hash = 'r';
  return SEQS.map((seq) => {
    const body = JSON.stringify({ seq, note: note(seq) });
    hash = chainHash(hash, body, sha256);
    return { seq, body, hash };
  });
}

const head = { length: SEQS.length, hash: chain().at(-1).hash };
const faults = (events, anchor = 'r', first = 0) =>
  chainFaults(anchor, events, head, sha256, first).map(({ kind, seq }) => `${kind} ${seq}`);
const altered = (at, change) => chain().map((event) => (event.seq === at ? { ...event, ...change(event) } : event));

test('a hash is of the one before it, a newline and the body', () => {
  expect(chainHash('r', '{}', sha256)).toBe(sha256('r\n{}'));
});

test('an intact chain passes, whole or from the middle, but not as another run', () => {
  expect(faults(chain())).toEqual([]);
  expect(faults(chain().slice(3), chain()[2].hash, 3)).toEqual([]);
  expect(faults(chain(), 'another')).toEqual(['changed 0']);
});

test.for(SEQS)('a changed body, a changed hash or a removal blames event %i alone', (at) => {
  expect(faults(altered(at, ({ body }) => ({ body: `${body} ` })))).toEqual([`changed ${at}`]);
  expect(faults(altered(at, () => ({ hash: sha256('') })))).toEqual([`changed ${at}`]);
  expect(faults(chain().filter(({ seq }) => seq !== at))).toEqual([`missing ${at}`]);
});

test.for(SEQS.flatMap((a) => SEQS.slice(a + 1).map((b) => [a, b])))(
  'swapping %i and %i blames just those',
  ([a, b]) => {
    const [rows, bodies] = [chain(), chain()];
    [rows[a], rows[b]] = [
      { ...rows[b], seq: a },
      { ...rows[a], seq: b },
    ];
    [bodies[a].body, bodies[b].body] = [bodies[b].body, bodies[a].body];
    for (const events of [rows, bodies]) expect(faults(events)).toEqual([`reordered ${a}`, `reordered ${b}`]);
  },
);

test('a chain hashed anew no longer ends at its head, and one that goes on past it shows', () => {
  expect(faults(chain((seq) => (seq === 2 ? 'forged' : '')))).toEqual(['changed 5']);
  const body = '{"seq":6}';
  expect(faults([...chain(), { seq: 6, body, hash: chainHash(head.hash, body, sha256) }])).toEqual(['added 6']);
});
