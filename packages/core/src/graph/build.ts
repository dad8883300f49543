import { InputError } from '../finding.js';
import { FAULTS_REPORTED } from '../limits.js';
import { didYouMean } from '../slip.js';
import type { Fault, Spec } from '../spec.js';
import { type Connection, classify, foldRepeats } from './links.js';
import { findLoops } from './loops.js';
import { assignRanks } from './ranks.js';
import type { Graph, Vertex } from './types.js';

/** The graph of a spec. Throws an `InputError` if the steps and edges do not form one. */
export function buildGraph(spec: Spec): Graph {
  const result = graphOrFaults(spec);
  if (Array.isArray(result)) throw new InputError(result.map(({ message }) => ({ message })));
  return result;
}

export function graphOrFaults(spec: Spec): Graph | Fault[] {
  const faults: Fault[] = [];
  const byId = new Map<string, Vertex>();
  const vertices = spec.nodes.map((step, index) => {
    const vertex: Vertex = { id: step.id, index, step, inbound: [], outbound: [], feedback: [], rank: 0 };
    if (byId.has(step.id)) faults.push({ path: ['nodes', index, 'id'], message: `two steps have the id '${step.id}'` });
    else byId.set(step.id, vertex);
    return vertex;
  });
  const connections = connect(spec, byId, faults);
  if (faults.length > 0) return faults;

  const links = classify(foldRepeats(connections));
  for (const link of links) {
    if (link.kind === 'loop') link.to.feedback.push(link);
    else {
      link.from.outbound.push(link);
      link.to.inbound.push(link);
    }
  }
  const waves = assignRanks(vertices);
  if (!Array.isArray(waves)) return [waves];
  const loops = findLoops(links, faults);
  return faults.length > 0 ? faults : { spec, vertices, byId, links, loops, waves };
}

function connect(spec: Spec, byId: Map<string, Vertex>, faults: Fault[]): Connection[] {
  const connections: Connection[] = [];
  for (const [index, edge] of spec.edges.entries()) {
    if (faults.length > FAULTS_REPORTED) break;
    const [from, to] = (['from', 'to'] as const).map((end) => {
      const vertex = byId.get(edge[end]);
      if (vertex) return vertex;
      const message = `no step has the id '${edge[end]}'${didYouMean(edge[end], byId.keys())}`;
      faults.push({ path: ['edges', index, end], message });
      return undefined;
    });
    if (!from || !to) continue;
    if (from === to && !edge.loop) {
      const message = `'${from.id}' cannot wait for itself. To repeat it, add loop: { max: 3 } and a when`;
      faults.push({ path: ['edges', index], message });
    }
    const check = edge.when?.check;
    const checks = from.step.checks?.map(({ id }) => id) ?? [];
    if (check !== undefined && !checks.includes(check)) {
      const message = `'${from.id}' has no check '${check}'${didYouMean(check, checks)}`;
      faults.push({ path: ['edges', index, 'when', 'check'], message });
    }
    connections.push({ from, to, edge, edgeIndexes: [index] });
  }
  return connections;
}
