import { didYouMean, type SpecPath } from '@edgewise/core';
import type { Reader } from '../draft.js';
import { type Document, MOST_NODES, readDocument } from '../systems/document.js';
import { fileFindings, usersOf } from './files.js';
import { isGate, type Node, type Nodes, type Workflow, workflowSchema } from './schema.js';
import { stepOf } from './steps.js';
import { type Walk, walkOf } from './walk.js';
import { wiringOf } from './wiring.js';

function* references({ start_node, edges }: Workflow, nodes: Nodes): Generator<[SpecPath, string]> {
  yield [['start_node'], start_node];
  for (const [index, edge] of edges.entries())
    for (const end of ['source', 'target'] as const) yield [['edges', index, end], edge[end]];
  for (const [id, node] of nodes) {
    for (const key of ['targets', 'sources', 'subgraph_entry', 'subgraph_exit'] as const)
      for (const other of [node[key] || []].flat()) yield [['nodes', id, key], other];
  }
}

function nodesOf(workflow: Workflow, { refuse }: Document): Nodes {
  const nodes = new Map(Object.entries(workflow.nodes).map(([id, node]) => [id, { ...node, id }]));
  if (nodes.size > MOST_NODES)
    refuse([{ path: ['nodes'], message: `a workflow may have at most ${MOST_NODES} nodes` }]);
  for (const [path, id] of references(workflow, nodes)) {
    if (!nodes.has(id)) refuse([{ path, message: `there is no node '${id}'${didYouMean(id, [...nodes.keys()])}` }]);
  }
  return nodes;
}

/** The verdicts of a gate that have an edge. */
function routedVerdicts(id: string, { moves, reloops }: Walk, { note, block }: Document): string[] {
  return [...(moves.get(id) ?? []), reloops.get(id) ?? []].flat().flatMap(({ verdict, to, path }) => {
    if (verdict === 'halt') note(path, `when '${id}' halts, the run goes on to '${to}', where headless factory stops`);
    else if (verdict && verdict !== 'proceed' && verdict !== 'reloop')
      block(path, `'${verdict}' is not proceed, reloop or halt, so '${id}' would never give it as its verdict`);
    return verdict ?? [];
  });
}

export const read: Reader = (source) => {
  const [workflow, document] = readDocument(source, workflowSchema, { strict: false });
  const nodes = nodesOf(workflow, document);
  const walk = walkOf(workflow, nodes, document);
  const reached = [...nodes.values()].filter(({ id }) => walk.moves.has(id));
  const agent = reached.find(({ _type }) => _type === 'AgentNode');
  if (agent)
    document.note(
      ['nodes', agent.id, 'role'],
      "factory's prompt for each role is not in this file; agents get the role's name",
    );
  if (workflow.knob_values)
    document.note(['knob_values'], 'knobs are not carried over; the nodes are read as they stand');

  const readersOf = usersOf(reached, 'reads');
  const handedOn = ({ id, writes }: Node) =>
    (writes ?? []).filter((file) => readersOf(file).some((reader) => reader !== id)).sort();
  // A node that something else is tied to keeps its place in the line, even if it does not block.
  const tied = new Set([
    workflow.start_node,
    ...walk.meetings,
    ...Array.from(walk.reloops.values(), ({ to }) => to),
    ...reached.flatMap(({ id, targets, sources }) =>
      (targets ?? sources) ? [id, targets ?? [], sources ?? []].flat() : [],
    ),
  ]);
  const background = reached.filter(
    (node) => node.blocking === false && !isGate(node) && !tied.has(node.id) && handedOn(node).length === 0,
  );
  const { added, edges, joins } = wiringOf(walk, nodes, new Set(background.map(({ id }) => id)), document);
  const steps = reached.map((node) => ({
    ...stepOf(node, routedVerdicts(node.id, walk, document), handedOn(node), document),
    join: joins.get(node.id),
  }));
  return [
    {
      top: { name: workflow.name },
      steps: [...steps, ...added],
      edges,
      findings: [...fileFindings(reached, walk, document)],
      rules: { DEAD_JOIN: () => ({ fix: 'let only the branches of its fork lead to the join' }) },
      ...document.losses(),
    },
  ];
};
