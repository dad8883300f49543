import { describe, expect, test } from 'vitest';
import { parseSpec } from '../src/index.js';
import { refusal, specText } from './helpers.js';

const TWO_STEPS = `name: pair
nodes:
  - id: write
    prompt: |
      One line.
      And another.
    out: { draft: string }
  - { id: edit, in: { draft: string } }
edges:
  - { from: write, to: edit, carries: [draft] }
`;

const stepOf = (yaml) => parseSpec(`name: test\nnodes:\n  - ${yaml}\n`).spec.nodes[0];

describe('a valid spec', () => {
  test('gets its defaults, and nothing else', () => {
    expect(parseSpec('name: least\nnodes: [{ id: a }]').spec).toStrictEqual({
      version: 1,
      name: 'least',
      nodes: [{ id: 'a', label: 'a', kind: 'worker', in: {}, out: {} }],
      edges: [],
    });
  });

  test.each([
    ['a BOM', `\uFEFF${TWO_STEPS}`],
    ['CRLF', TWO_STEPS.replaceAll('\n', '\r\n')],
    ['no final newline', TWO_STEPS.trimEnd()],
    ['document marks', `---\n${TWO_STEPS}...\n`],
    ['an empty second document', `${TWO_STEPS}---\n`],
    ['JSON indented with tabs', JSON.stringify(parseSpec(TWO_STEPS).spec, null, '\t')],
  ])('reads the same with %s', (_, text) => expect(parseSpec(text).spec).toEqual(parseSpec(TWO_STEPS).spec));

  test('a blank key counts as absent, but a null model means plain code', () => {
    const step = stepOf('{ id: a, in: , writes: , model: null }');
    expect(step).toStrictEqual({ id: 'a', label: 'a', kind: 'worker', in: {}, out: {}, model: null });
  });

  test('a program gets its arguments as they were typed', () => {
    const step = stepOf('{ id: a, command: [true, 1.10, 007, 0x1F, 1e999], checks: [{ id: c, command: [x, 2.0] }] }');
    expect(step.command).toEqual(['true', '1.10', '007', '0x1F', '1e999']);
    expect(step.checks).toEqual([{ id: 'c', command: ['x', '2.0'] }]);
  });

  test('yes, no and dates stay text, even under %YAML 1.1', () => {
    const { spec } = parseSpec('%YAML 1.1\n---\nname: 2026-01-01\nnodes: [{ id: no }]');
    expect([spec.name, spec.nodes[0].id]).toEqual(['2026-01-01', 'no']);
  });

  test('anchors and merge keys work, and a written key wins', () => {
    const text = 'name: t\nx-base: &base { kind: reduce, timeout: 5 }\nnodes:\n  - { timeout: 9, <<: *base, id: a }\n';
    const { spec, source, unknownKeys } = parseSpec(text);
    expect(spec.nodes[0]).toMatchObject({ kind: 'reduce', timeout: 9 });
    expect([source.locate(['nodes', 0, 'kind']).line, source.locate(['nodes', 0, 'timeout']).line]).toEqual([2, 4]);
    expect(unknownKeys).toEqual([]);
  });

  test.each(['end', '__proto__', 'constructor', 'say "hi" <b>'])('%s works as an id and as a field', (name) => {
    const fields = Object.fromEntries([[name, 'string']]);
    const nodes = [
      { id: name, out: fields },
      { id: 'next', in: fields },
    ];
    const { graph } = parseSpec(specText(nodes, 'auto'));
    expect(graph.links.map((link) => [link.from.id, link.kind, link.fields])).toEqual([[name, 'data', [name]]]);
  });

  test('unknown keys are set aside at any depth, with the key that was meant', () => {
    const step = { id: 'a', fanout: 1, 'x-mine': 1, retry: { atempts: 2 }, op: { name: 'dedupe', by: 'x' } };
    const { spec, unknownKeys } = parseSpec(specText([step], [], { colour: 'red' }));
    expect(unknownKeys.map(({ path, suggestion }) => [path.join('.'), suggestion])).toEqual([
      ['colour', undefined],
      ['nodes.0.fanout', 'fanOut'],
      ['nodes.0.retry.atempts', 'attempts'],
      ['nodes.0.op.by', undefined],
    ]);
    expect(JSON.stringify(spec)).not.toMatch(/colour|fanout|x-mine|atempts/);
  });
});

describe('positions', () => {
  test.each([TWO_STEPS, `\uFEFF${TWO_STEPS.replaceAll('\n', '\r\n')}`])('ignore a BOM and CRLF (%#)', (text) => {
    const { source } = parseSpec(text, 'pair.yaml');
    expect(source.locate(['name'])).toEqual({ file: 'pair.yaml', line: 1, column: 7 });
    expect(source.locate(['edges', 0, 'to'], 'key')).toMatchObject({ line: 10, column: 20 });
    expect(source.line(3)).toBe('  - id: write');
  });

  test('what is not written is placed at the thing around it', () => {
    expect(parseSpec(TWO_STEPS).source.locate(['nodes', 1, 'kind'])).toMatchObject({ line: 8, column: 5 });
  });
});

describe('a refusal', () => {
  test('gives every problem in file order, with its place and its line', () => {
    const { problems } = refusal('nodes:\n  - { id: a, kind: verifer }\nname: 3\n');
    expect(problems).toMatchObject([
      { file: 'spec.yaml', line: 2, column: 20, sourceLine: '  - { id: a, kind: verifer }' },
      { line: 3, column: 7, message: 'name must be text, not 3. Put it in quotes' },
    ]);
    expect(problems[0].message).toContain("did you mean 'verifier'?");
  });

  test.each([
    ['', '1:1: the file is empty'],
    ['# only a comment\n', 'the file is empty'],
    ['- a\n', 'the spec must be a map of keys and values, not a list'],
    ['name: a\nnodes: [\n', 'not valid YAML'],
    ['name: a\nnodes:\n\t- id: a\n', '3:1: not valid YAML: Tabs'],
    ['name: a: b\n', 'put it in quotes'],
    ['name: a\nnodes: [{ id: a, out: { x: string[] } }]', 'put a list type in quotes'],
    ['```yaml\nname: a\n```\n', 'Remove the Markdown fence'],
    ['// mine\n{ "name": "a" }', 'A comment starts with #'],
    ['name:\u00A0a\nnodes: []\n', 'no-break space'],
    ['name: a\nnodes: [a,, b]', 'two commas'],
    ['name: a\nname: b\n', '2:1:'],
    ['name: a\n---\nname: b\n', 'more than one YAML document'],
    ['name: *nowhere\n', 'nowhere'],
    ['name: !!js/function x\n', 'not valid YAML'],
    ['name: a\rnodes: []\r', 'the lines end in CR alone'],
    ['n\0a\0m\0e\0', 'not UTF-8'],
    ['name: a\nnode: []\n', "needs 'nodes'; is 'node' meant to be it?"],
    ['name: a\nnodes: []\n', 'nodes must not be empty'],
    ['version: "1"\nname: a\nnodes: [{ id: a }]', 'Leave out the quotes'],
  ])('of the text %j says %j', (text, message) => expect(refusal(text).message).toContain(message));

  test.each([
    [{ command: 'npm test' }, 'There is no shell'],
    [{ command: [''] }, 'names no program'],
    [{ command: ['a', 'b\0'] }, 'holds a NUL character'],
    [{ command: ['a'], prompt: 'b' }, 'has both command and prompt'],
    [{ command: ['a'], profile: 'b' }, 'only an agent step has a profile'],
    [{ kind: 'gate', prompt: 'b' }, 'is answered by a person'],
    [{ in: ['x'] }, 'Write it like { report: string }'],
    [{ out: { x: 3 } }, 'nodes.0.out.x must be a type'],
    [{ writes: 'src' }, 'Put it in [brackets]'],
    [{ uses: ['a b'] }, 'no spaces or commas'],
    [{ expects: 1.5 }, 'must be a whole number'],
    [{ timeout: 0 }, 'must be more than 0'],
    [{ timeout: 3e6 }, 'must be at most 2000000'],
    [{ join: 'most' }, 'must be all, any, majority, settled or { atLeast: n }'],
    [{ join: { atLeast: 0 } }, 'join.atLeast must be at least 1'],
    [{ op: { name: 'srot' } }, "did you mean 'sort'?"],
    [{ op: { name: 'risk_router', medium_at: 2, high_at: 1 } }, 'medium_at must not be above high_at'],
    [{ accept: { equals: 1 } }, "needs 'field'"],
    [{ accept: { field: 'x', gt: 1, lt: 3 } }, 'needs exactly one of'],
    [{ accept: { check: 'c' } }, 'only a loop edge may do'],
    [{ allow: { FAKE_EDGE: ' ' } }, 'must be the reason'],
    [{ checks: [1, 2].map(() => ({ id: 'c', command: ['x'] })) }, "two checks with the id 'c'"],
  ])('of the step %j says %j', (keys, message) => {
    expect(refusal(specText([{ id: 'a', ...keys }])).message).toContain(message);
  });
});
