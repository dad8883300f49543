// Builders for the JSON of graph-engineer and of factory.

export const node = (id, rest = {}) => ({
  id,
  kind: 'agent',
  task: `Do ${id}.`,
  needs: [],
  inputs: {},
  outputs: { result: { schema: { type: 'object' } } },
  workspace: 'read-only',
  permission: 'read',
  required: true,
  ...((rest.kind ?? 'agent') === 'agent' && { profile: 'mine' }),
  ...rest,
});

export const writer = (id, scope, rest = {}) =>
  node(id, {
    workspace: 'worktree',
    permission: 'write',
    write_scope: [scope],
    effect: 'none',
    outputs: { result: { schema: { type: 'object' } }, changeset: { schema: { type: 'object' } } },
    ...rest,
  });

export const graphEngineer = (nodes, rest = {}) =>
  JSON.stringify(
    {
      version: 'graph-engineering/v1alpha1',
      id: 'sample',
      goal: 'Try it',
      budgets: {
        max_nodes: 20,
        max_concurrency: 2,
        max_attempts_per_node: 1,
        max_total_attempts: 40,
        timeout_seconds: 600,
      },
      nodes,
      outputs: { last: `${nodes.at(-1).id}.${Object.keys(nodes.at(-1).outputs)[0]}` },
      ...rest,
    },
    null,
    2,
  );

export const agent = (role, rest = {}) => ({
  _type: 'AgentNode',
  role,
  model: '',
  prompt_template: 'Work.',
  tools: [],
  timeout: null,
  ...rest,
});
export const fn = (command, rest = {}) => ({ _type: 'FnNode', command, callable_name: null, ...rest });
export const gate = (evaluator_type, rest = {}) => ({
  _type: 'GateNode',
  evaluator_type,
  gate_prompt: 'Good?',
  ...rest,
});

/** Each edge is written `source target [condition]`. */
export const factory = (nodes, edges, rest = {}) =>
  JSON.stringify(
    {
      name: 'sample',
      nodes: Object.fromEntries(
        Object.entries(nodes).map(([id, one]) => [id, { id, reads: [], writes: [], blocking: true, ...one }]),
      ),
      edges: edges
        .map((edge) => edge.split(' '))
        .map(([source, target, condition = null]) => ({ source, target, condition })),
      start_node: Object.keys(nodes)[0],
      terminal: false,
      ...rest,
    },
    null,
    2,
  );

const fork = (...targets) => ({ _type: 'ForkNode', targets });
const join = (...sources) => ({ _type: 'JoinNode', sources });

/** Both wirings of a fork, nested reloops, all three gates, a halt branch and background nodes. */
export const BUILD = factory(
  {
    fork: fork('stack', 'pitfalls'),
    stack: agent('researcher', { writes: ['notes/stack.md'] }),
    pitfalls: agent('researcher', { writes: ['notes/pitfalls.md'] }),
    join: join('stack', 'pitfalls'),
    researched: gate('agent', { reads: ['notes/stack.md', 'notes/pitfalls.md'] }),
    strategist: agent('strategist'),
    signoff: gate('user'),
    diary: agent('archivist', { blocking: false }),
    builder: agent('builder'),
    built: gate('agent'),
    qa: fork('health', 'review'),
    health: agent('health_checker'),
    review: agent('code_reviewer'),
    qa_done: join('health', 'review'),
    checked: gate('agent'),
    precheck: gate('fn', { evaluator_command: 'cat {project_path}/precheck.txt' }),
    finalize: fn('echo done > {project_path}/final.txt'),
    archive: agent('archivist', { blocking: false }),
  },
  [
    'fork stack',
    'fork pitfalls',
    'stack join',
    'pitfalls join',
    'join researched',
    'researched strategist proceed',
    'researched fork reloop',
    'strategist signoff',
    'signoff diary proceed',
    'signoff strategist reloop',
    'diary builder',
    'builder built',
    'built qa proceed',
    'built builder reloop',
    'qa qa_done',
    'qa_done checked',
    'checked precheck proceed',
    'checked builder reloop',
    'precheck finalize proceed',
    'precheck archive halt',
    'finalize archive',
  ],
);

const list = { schema: { type: 'array' } };
export const PASSES = { type: 'object', properties: { verdict: { const: 'pass' } }, required: ['verdict'] };

/** Inputs of one name, an operation, a route, two writers, a verifier and an integration that can send work back. */
export const REPAIR = graphEngineer([
  node('scan_a', { outputs: { found: list } }),
  node('scan_b', { outputs: { found: list } }),
  node('all', {
    kind: 'transform',
    needs: ['scan_a', 'scan_b'],
    inputs: { first: 'scan_a.found', second: 'scan_b.found' },
    outputs: { found: list },
    operation: { name: 'stable_union', output: 'found', config: { inputs: ['second', 'first'] } },
  }),
  node('alarm', {
    needs: ['all'],
    route: { source: 'all.found', path: [0], predicate: { op: 'equals', value: 'fire' } },
  }),
  writer('api', 'api/*.txt', { needs: ['all'], inputs: { todo: 'all.found' } }),
  writer('ui', 'ui', { needs: ['all'] }),
  node('review', {
    needs: ['api'],
    inputs: { change: 'api.changeset' },
    outputs: { result: { schema: { type: 'object' }, acceptance_schema: PASSES } },
  }),
  node('merge', {
    kind: 'integration',
    needs: ['api', 'ui'],
    inputs: { a: 'api.changeset', b: 'ui.changeset' },
    workspace: 'worktree',
    permission: 'write',
    write_scope: ['**'],
    checks: [{ id: 'fixed', argv: ['grep', '-q', 'fixed', 'ui/page.txt'] }],
    repair: {
      routes: [
        {
          id: 'ui',
          check_ids: ['fixed'],
          targets: [{ node: 'ui', input: 'failure' }],
          max_rounds: 1,
          no_progress_limit: 1,
        },
      ],
    },
  }),
]);
