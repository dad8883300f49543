import { readSource } from '@edgewise/core/reading';
import type { Draft, DraftEdge, DraftStep, Reader } from '../draft.js';
import { mapOf, textOf } from '../yaml/values.js';
import { MOST_DRILLED } from '../yaml/waits.js';
import { type Death, deathsOf } from './deaths.js';
import { conversations, fixFor, lenientJoins, missingOutputs, selfGrading } from './findings.js';
import { isAgent, isCode, type Node, nodesOf, referencesIn } from './nodes.js';

const TOO_LARGE = `trigger rules are evaluated for at most ${MOST_DRILLED} nodes`;
const JOINS = new Map<string, DraftStep['join']>([
  ['one_success', 'any'],
  ['all_done', 'settled'],
]);

function graphOf(nodes: readonly Node[], continued: ReadonlyMap<Node, Node>): Pick<Draft, 'steps' | 'edges'> {
  const given = new Map(nodes.map(({ id }) => [id, new Set<string>()]));
  const taken = new Map(nodes.map(({ id }) => [id, new Set<string>()]));
  const edges = nodes.flatMap((node) => {
    const read = new Map(node.waits.map(({ id }) => [id, new Set<string>()]));
    for (const { id, field } of referencesIn(`${node.when}\n${node.text}`)) read.get(id)?.add(field);
    return node.waits.map(({ id, at }): DraftEdge => {
      const carries = [...(read.get(id) ?? [])];
      for (const name of carries) for (const names of [given.get(id), taken.get(node.id)]) names?.add(name);
      const order = continued.get(node)?.id === id ? 'continues its conversation' : 'shares its files';
      return { from: id, to: node.id, at, ...(carries.length > 0 ? { carries } : { order }) };
    });
  });
  const fields = (names: Iterable<string> = []) => Object.fromEntries([...names].map((name) => [name, 'any']));
  const steps = nodes.map(
    (node): DraftStep => ({
      id: node.id,
      at: node.at,
      kind: node.body === 'approval' ? 'gate' : undefined,
      model: isCode(node) ? null : undefined,
      in: fields(taken.get(node.id)),
      out: fields(given.get(node.id)),
      freshContext: isAgent(node) && node.context === 'fresh' ? true : undefined,
      join: node.waits.length > 0 ? JOINS.get(node.rule) : undefined,
    }),
  );
  return { steps, edges };
}

export const read: Reader = ({ text, file }) => {
  const parsed = readSource(text, file);
  const nodes = nodesOf(parsed);
  const continued = conversations(nodes);
  const tooLarge = nodes.length > MOST_DRILLED;
  const deaths = tooLarge
    ? nodes.map((node): Death => ({ node, outcome: 'unknown', detail: TOO_LARGE }))
    : deathsOf(nodes);
  const notes = nodes
    .filter(({ body }) => ['include', 'workflow', 'loop_group'].includes(body))
    .map(({ id, at, body }) => ({ ...at, message: `'${id}' is read as one step: the nodes of its ${body} are not` }));
  return [
    {
      top: { name: textOf(mapOf(parsed.data).name) || 'workflow' },
      ...graphOf(nodes, continued),
      findings: [...lenientJoins(deaths), ...selfGrading(continued), ...missingOutputs(nodes)],
      notes: tooLarge ? [{ ...parsed.source.locate(['nodes'], 'key'), message: TOO_LARGE }, ...notes] : notes,
      fates: () =>
        deaths.map(({ node, join, outcome, detail }) => ({
          ...node.at,
          node: node.id,
          outcome,
          detail,
          fix: join && fixFor(join),
        })),
    },
  ];
};
