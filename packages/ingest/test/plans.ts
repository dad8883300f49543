import { readWorkflows } from '../src/index.js';

/** What a plan was read as. `waits` leaves out those that are only its written order. */
export async function readPlan(text, options) {
  const [reading] = await readWorkflows(text, 'plan', options);
  const { nodes, edges } = reading.workflow.spec;
  const pairs = (isUnproven) =>
    edges
      .filter(({ order }) => (order === 'no dependency detected') === isUnproven)
      .map(({ from, to }) => `${from}>${to}`);
  return {
    format: reading.format,
    labels: nodes.map(({ label }) => label),
    writes: Object.fromEntries(nodes.map(({ id, writes }) => [id, writes])),
    waits: pairs(false).sort(),
    unproven: pairs(true).sort(),
    findings: reading.findings.map(({ rule, severity, line, nodes }) => `${severity} ${rule} ${line} ${nodes.join()}`),
    notes: reading.notes.map(({ message }) => message),
  };
}

export const SPEC_KIT = `# Tasks: Greenhouse

## Phase 1: Setup
- [X] T001 Create package.json

## Phase 2: User Story 1 - Watering
- [ ] T002 [P] [US1] Add the Valve model to \`src/models.py\` per docs/valves.md
- [ ] T003 [P] [US1] Add the Sensor model to src/models.py
- [ ] T004 [P] [US1] Write src/clock.py per docs/valves.md
- [ ] T005 [US1] Write src/water.py (depends on T002, T004)

## Phase 3: User Story 2 - Lights
- [ ] T006 [US2] Write src/light.py

## Phase N: Polish
- [ ] T007 Update README.md

\`\`\`
- [ ] T008 Only an example
\`\`\`
`;

export const MARKDOWN_PLAN = `# Garden plan

- Create: \`overview.ts\`

### Task 1: Beds
**Files:**
- Create: \`src/beds.ts\`
- Test: \`test/beds.test.ts\`

### Task 2: Paths
**Files:**
- Modify: \`src/paths.ts:10-20\`, \`:44-50\` (see \`src/old.ts\`)
- Read: \`docs/site.md\`

\`\`\`md
### Task 9: Only an example
\`\`\`

### Task 3: Edging
**Files:** Modify \`src/beds.ts\`

### Task 4: Walk around
`;

export const taskMaster = (...tasks) =>
  JSON.stringify(
    {
      master: {
        tasks: tasks.map((task) => ({ title: 'Part', status: 'pending', subtasks: [], dependencies: [], ...task })),
      },
    },
    null,
    1,
  );
