import { parseSpec, specText } from '@edgewise/core';
import { describe, expect, test } from 'vitest';
import { formatOf, readWorkflows } from '../src/index.js';
import { fuzz } from './fuzz.js';
import { MARKDOWN_PLAN, readPlan, SPEC_KIT, taskMaster } from './plans.js';

const TASK_MASTER = taskMaster({ id: 1 }, { id: '2', dependencies: [1], subtasks: [{ id: 1, dependencies: ['1.1'] }] });
const list = (...tasks) => `# Tasks\n${tasks.map((task, index) => `- [ ] T00${index + 1} ${task}\n`).join('')}`;
const plan = (...bodies) => bodies.map((body, index) => `## Task ${index + 1}\n${body}\n\n`).join('');
const files = (path) => `**Files:**\n- Create: \`${path}\`\n\n`;

describe('spec-kit', () => {
  test('keeps phases and stated dependencies, and finds two [P] writers of a file', async () => {
    expect(await readPlan(SPEC_KIT)).toMatchObject({
      findings: ['warn HIDDEN_EDGE 8 T002,T003'],
      waits: 'T001>T002 T001>T003 T001>T004 T001>T006 T002>T005 T003>T007 T004>T005 T005>T007 T006>T007'.split(' '),
      unproven: ['T003>T005', 'T005>T006'],
    });
  });

  test.each([
    ['Add tests for src/a.ts in tests/a.test.ts', ['tests/a.test.ts']],
    ['Create `src/a.ts` and `src/b.ts`, following src/c.ts', ['src/a.ts', 'src/b.ts']],
    ['Implement GET /api/items.json with Node.js in app/(shop)/[id]/route.ts.', ['app/(shop)/[id]/route.ts']],
    ['Remove the title from ./src/page.tsx:12', ['src/page.tsx']],
    ['Update `a.test.ts` names in `pkg/a.test.ts`', ['pkg/a.test.ts']],
    ['Run the steps in quickstart.md', undefined],
    ['Verify that src/a.ts compiles', undefined],
    ['Add @scope/pkg, see https://example.com/a.html', undefined],
    ['Create __init__.py in src/models/', undefined],
  ])('%s', async (sentence, writes) => expect((await readPlan(list(sentence))).writes.T001).toEqual(writes));

  test.each([
    list('[P] Edit a.ts', 'Edit b.ts', '[P] Edit a.ts'),
    list('[P] Edit a.ts', '[P] Edit a.ts (depends on T001)'),
    list('[P] Edit a.ts\n\n### Next\n', '[P] Edit a.ts'),
    list('[P] Edit README.md', '[P] Edit docs/README.md'),
    list('Edit a.ts (needs backend T033)'),
  ])('finds nothing in %j', async (text) => expect((await readPlan(text)).findings).toEqual([]));

  test('reads ranges, and reports a missing task and a cycle', async () => {
    const text = list('a.ts (depends on T009)', 'b.ts', 'c.ts (depends on T004)', 'd.ts (Depends: T001~T003)');
    const { findings, waits } = await readPlan(text);
    expect(findings).toEqual(['error UNKNOWN_DEPENDENCY 2 T001', 'error DEPENDENCY_CYCLE 5 T003,T004']);
    expect(waits).toEqual(['T001>T004', 'T002>T004', 'T004>T003']);
  });

  test('keeps an order between stories that the closing prose gives, unless it denies it', async () => {
    const closedBy = async (line) => (await readPlan(`${SPEC_KIT}\n## Dependencies\n- ${line}\n`)).waits;
    expect(await closedBy('**User Story 2 (P2)**: Can start after US1')).toContain('T005>T006');
    expect(await closedBy('**US2**: Depends on Setup - no dependency on US1')).not.toContain('T005>T006');
  });

  test('a search passes over a finished list and the blank template', async () => {
    expect(await readWorkflows(SPEC_KIT.replaceAll('[ ]', '[x]'), 'a', { discovered: true })).toEqual([]);
    expect(formatOf(SPEC_KIT.replace('Greenhouse', '[FEATURE NAME]'), { discovered: true })).toBeUndefined();
  });
});

describe('a Markdown plan', () => {
  test('keeps the order of the writers of a file, and of a task with no list', async () => {
    const { writes, ...rest } = await readPlan(MARKDOWN_PLAN);
    expect(Object.values(writes)).toEqual([
      ['src/beds.ts', 'test/beds.test.ts'],
      ['src/paths.ts'],
      ['src/beds.ts'],
      undefined,
    ]);
    expect(rest).toMatchObject({
      waits: ['task-1>task-3', 'task-2>task-4', 'task-3>task-4'],
      unproven: ['task-1>task-2', 'task-2>task-3'],
      findings: [],
      notes: [],
    });
  });

  test.each([
    ['**Files:** Modify `a.go`; Test `a_test.go`; Read `b.go`', ['a.go', 'a_test.go']],
    ['- **Files:**\n  - **Modify:** `a.ts` — export from `./b.ts`\n- **Notes:** `c.ts`', ['a.ts']],
    ['    **File**: `src/{a,b}.ts`', ['src/{a,b}.ts']],
    ['**Files to create:**\n- src/a.py\n- `bin/run`\n  - like `b.py`', ['src/a.py', 'bin/run']],
    ['**Files:**\n- Modify:\n  - `a.ts`\n- Keep:\n  - `b.ts`\n- [ ] Step 1: open `c.ts`', ['a.ts']],
    ['**文件：**\n- 修改：`a.ts`', ['a.ts']],
    [`${files('a.ts')}\`\`\`sh\ngit add a.ts b.lock && git commit -m "c.ts"\n\`\`\``, ['a.ts', 'b.lock']],
    ['**Files:**\n- Create: `a.ts`\n- Modify: all of its callers', undefined],
    [files('C:/Users/a.ts'), undefined],
  ])('%j', async (body, writes) => expect((await readPlan(plan(body))).writes['task-1']).toEqual(writes));

  test.each([
    '**Depends on:** Task 1 (its types)',
    'Build on Task 1.',
    'Call what `src/soil.ts` exports.',
    "```ts\nimport { dig } from '../soil.js';\n```",
    '```py\nfrom garden.soil import dig\n```',
    '- Consumes: `dig(depth)`',
  ])('different files are coupled by %j', async (line) => {
    const { waits } = await readPlan(plan(`${files('src/soil.ts')}Produces: \`dig()\``, files('b.ts') + line));
    expect(waits).toEqual(['task-1>task-2']);
  });

  test('a dependency may point forward, and one on no task is reported', async () => {
    const text = plan(
      `**Dependencies:** 2-3\n${files('a.ts')}`,
      files('b.ts'),
      `**Depends on:** Task 7\n${files('c.ts')}`,
    );
    expect(await readPlan(text)).toMatchObject({
      waits: ['task-2>task-1', 'task-3>task-1'],
      findings: ['error UNKNOWN_DEPENDENCY 15 task-3'],
    });
  });

  test('reads units, done marks and repeated numbers', async () => {
    const units = await readPlan(`# P\n- [x] **Unit 1: A**\n\n${files('a.ts')}- [ ] **Unit 1: B**\n\n${files('b.ts')}`);
    expect(units.labels).toEqual(['Unit 1: A (done)', 'Unit 1: B']);
    expect(units.writes).toEqual({ 'unit-1': ['a.ts'], 'unit-1~2': ['b.ts'] });
    const { labels } = await readPlan(plan('- [x] a\n- [X] b', '- [x] a\n- [ ] b', '**Status:** Complete'));
    expect(labels).toEqual(['Task 1 (done)', 'Task 2', 'Task 3 (done)']);
  });

  test('a done mark in the middle of a title is only text', async () => {
    const { labels } = await readPlan('## Task 1: Show ✅ on rows\n## ✅ Task 2: B\n## Task 3: C (done)\n');
    expect(labels.map((label) => label.endsWith(' (done)'))).toEqual([false, true, true]);
  });

  test('says so when an open fence swallows a task', async () => {
    expect((await readPlan(plan('```', 'Text'))).notes).toEqual([
      expect.stringContaining('Task 2 is inside a code fence'),
    ]);
  });
});

describe('Task Master', () => {
  test('has only the stated waits, with numbers and strings alike', async () => {
    const text = taskMaster({ id: 1, subtasks: [{ id: 1 }] }, { id: '2' }, { id: 3, dependencies: ['1.1', 2] });
    expect(await readPlan(text)).toMatchObject({
      waits: ['task-1>task-3', 'task-2>task-3'],
      unproven: [],
      findings: [],
    });
  });

  test('reports cycles, missing tasks and ambiguous subtask numbers', async () => {
    const subtasks = [
      { id: 1, dependencies: [3] },
      { id: 2, dependencies: [1, '2.9'] },
    ];
    const { findings } = await readPlan(
      taskMaster(
        { id: 1, dependencies: [2], subtasks },
        { id: 2, dependencies: [1] },
        { id: 3, status: 'done', dependencies: [8] },
      ),
    );
    expect(findings.map((finding) => finding.replace(/ \d+ /, ' '))).toEqual([
      'warn UNKNOWN_DEPENDENCY task-1',
      'warn UNKNOWN_DEPENDENCY task-1',
      'error DEPENDENCY_CYCLE task-1,task-2',
      'warn UNKNOWN_DEPENDENCY task-3',
    ]);
  });

  test('reads the untagged form, and tags under a key', async () => {
    const { master } = JSON.parse(taskMaster({ id: 1 }));
    for (const data of [master, { tags: { master } }])
      expect((await readPlan(JSON.stringify(data))).labels).toEqual(['Part']);
  });
});

describe.each([
  ['spec-kit', SPEC_KIT],
  ['markdown-plan', MARKDOWN_PLAN],
  ['task-master', TASK_MASTER],
])('%s', (format, text) => {
  test('reads the same with a BOM, CRLF and other spacing', async () => {
    const odd = `\uFEFF${text.replaceAll('\n', ' \r\n').replace(/(\]|##|Task|\d) (?=\S)/g, '$1\u00A0 ')}`;
    expect(await readPlan(odd, { discovered: true })).toEqual({ ...(await readPlan(text)), format });
  });

  test('damaged, it gives a valid spec or a refusal', async () => {
    expect(await fuzz([text], 'plan', 200)).toBeGreaterThan(20);
  });

  test('becomes a valid spec, which is not taken for a plan again', async () => {
    const [{ workflow }] = await readWorkflows(text, 'plan');
    for (const spec of [specText(workflow.spec), JSON.stringify(workflow.spec, null, 1)]) {
      expect(formatOf(spec)).toBeUndefined();
      expect(parseSpec(spec, 'spec').spec).toEqual(workflow.spec);
    }
  });
});

test('another letter case reads the same', async () => {
  for (const text of [SPEC_KIT, MARKDOWN_PLAN]) {
    const { waits, findings } = await readPlan(text);
    expect(await readPlan(text.toLowerCase())).toMatchObject({ waits, findings });
  }
});

test.each([
  [`${SPEC_KIT}${'>'.repeat(5000)} deep`, 'nested too deeply'],
  [TASK_MASTER.replace('[]', '['.repeat(50_000)), /nest/],
  [TASK_MASTER.slice(0, -3), /plan:\d+:\d+: not valid JSON/],
  ['- [ ] T001 a\n'.repeat(1001), 'at most 1000 tasks'],
])('bad input is refused by name (%#)', (text, cause) => expect(readPlan(text)).rejects.toThrow(cause));

test.each([
  "import { StateGraph } from '@langchain/langgraph';\nconst graph = new StateGraph(State).addNode('a', a).compile();",
  "export const meta = { name: 'review' };\nawait agent('Review');",
  'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test',
  'name: review\ndescription: Review\nnodes:\n  - id: a\n    prompt: Go\n  - id: b\n    depends_on: [a]\n    bash: ls',
])('a plan that quotes another format is still a plan: %j', (code) => {
  const text = `${MARKDOWN_PLAN}\n\`\`\`\n${code}\n\`\`\`\n`;
  expect([formatOf(text), formatOf(text, { discovered: true })]).toEqual(['markdown-plan', 'markdown-plan']);
});
