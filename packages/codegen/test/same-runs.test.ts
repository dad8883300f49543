import { describe, expect, it } from 'vitest';
import { scratch } from '../../../tools/test/scratch.js';
import { chooser, randomSpecs } from './random-specs.js';
import { asLangGraph, asPlainTs, asScript, onEngine } from './runners.js';
import { spec } from './specs.js';

const SPECS = Number(process.env.CODEGEN_SPECS ?? 40);

/** Answers that depend only on who asks, and how often. `dead` dies in its first instance, every time. */
const answersFor =
  ({ graph, source }, dead) =>
  (id, _input, nth, instance = 0) => {
    const { below, one } = chooser(`${source.file} ${id} ${nth} ${instance}`);
    const { kind, out } = graph.byId.get(id).step;
    if (kind === 'gate') return { approved: below(4) > 0, note: `note ${nth}` };
    if (id === dead && instance === 0) throw new Error('dead');
    const values = { list: ['a', 'b', 'c'].slice(below(4)), verdict: one(['pass', 'pass', 'fail']), score: below(3) };
    const fields = Object.keys(out).map((field) => [
      field,
      Object.hasOwn(values, field) ? values[field] : `${id} ${nth} ${instance}`,
    ]);
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  };

const OUT = { list: 'string[]', verdict: 'pass|fail', score: 'int' };
const ALWAYS = { field: 'score', gte: 0 };
const wait = (from, to) => ({ from, to, order: 'it must' });
const LOOP = [wait('a', 'b'), { from: 'b', to: 'a', when: ALWAYS, loop: { max: 2 } }, wait('a', 'c')];

/** Corners that few random specs reach. In each, `a` is the step that dies. */
const CORNERS = {
  'an optional loop that gives up': spec(
    [{ id: 'a', out: OUT }, { id: 'b', out: OUT, optional: true }, { id: 'c' }],
    LOOP,
  ),
  'an optional step in a loop that fails': spec(
    [{ id: 'a', out: OUT, optional: true }, { id: 'b', out: OUT }, { id: 'c' }],
    LOOP,
  ),
  'a route from a fan-out that partly fails': spec(
    [{ id: 'a', out: OUT, optional: true, fanOut: { over: 'copy', cap: 3 } }, { id: 'b' }],
    [{ from: 'a', to: 'b', when: { field: 'score', lt: 0 } }],
  ),
  'a quorum that counts the list of a fan-out': spec([
    { id: 'a', out: OUT },
    { id: 'b', in: { list: 'string[]' }, fanOut: { over: 'list' }, join: { atLeast: 2 } },
  ]),
};

describe('generated code runs the same steps on the same inputs as the engine', () => {
  const random = randomSpecs(SPECS).map((workflow) => [workflow.source.file, workflow]);
  it.each([...Object.entries(CORNERS), ...random])('%s', async (file, workflow) => {
    const { nodes } = workflow.spec;
    const stopsAtGate = nodes.some(({ kind }) => kind === 'gate');
    const cwd = scratch({});
    for (const dead of [undefined, file in CORNERS ? 'a' : chooser(file).one(nodes.slice(0, -1)).id]) {
      const answer = answersFor(workflow, dead);
      const expected = await onEngine(workflow, answer, cwd);
      for (const run of [asPlainTs, asLangGraph, ...(stopsAtGate ? [] : [asScript])])
        expect({ by: run.name, dead, ...(await run(workflow, answer)) }).toEqual({ by: run.name, dead, ...expected });
    }
  });
});
