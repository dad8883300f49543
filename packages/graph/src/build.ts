import { type GraphifyInput, joinGraphify } from './graphify.js';
import { type GraphSource, type Stretch, sketchSource, stretchesOf } from './source.js';
import {
  compare,
  type GraphEdge,
  type GraphNode,
  groupBy,
  type ProvenanceGraph,
  runOf,
  type SourceEntry,
  seqOf,
} from './types.js';

export interface BuildOptions {
  /** Of the trust file that the sources were verified against. */
  trustSha256?: string;
  /** Whether call arguments were opened where they could be. */
  content?: boolean;
  graphify?: GraphifyInput;
}

const doubtOf = ({ verify, origin }: GraphSource) => (verify.ok ? Number(origin !== 'journal') : 2);

/** A run's id is its name, unless verified runs share that id. Nothing that is unverified can rename a run. */
function namerOf(verified: Stretch[]): (stretch: Stretch) => string {
  const namesakes = groupBy(verified, ({ runId }) => runId);
  const shared = new Set([...namesakes].flatMap(([id, all]) => (all.some(({ ts }) => ts !== all[0]?.ts) ? id : [])));
  return ({ runId, ts }) => (shared.has(runId) ? `${runId}@${ts}` : runId);
}

/** Of several verified exports of one run, the longest holds all that the others do. */
function supersededIn(verified: GraphSource[]): Set<GraphSource> {
  const exports = groupBy(verified, ({ events, origin }) => {
    const own = stretchesOf(events).at(-1);
    return JSON.stringify([own?.runId, own?.ts, origin]);
  });
  const opened = ({ events }: GraphSource) => events.filter(({ sealed }) => sealed?.['/input']?.opened).length;
  return new Set(
    [...exports.values()].flatMap((all) =>
      all.sort((a, b) => b.events.length - a.events.length || opened(b) - opened(a)).slice(1),
    ),
  );
}

/** The same sources give the same graph, in whatever order they come. */
export function buildProvenance(given: readonly GraphSource[], options: BuildOptions = {}): ProvenanceGraph {
  const ordered = given.toSorted(
    (a, b) => Number(b.verify.ok) - Number(a.verify.ok) || compare(a.sha256, b.sha256) || compare(a.name, b.name),
  );
  const faults = new Map<GraphSource, string | undefined>(ordered.map((source) => [source, source.unreadable]));
  const tryEach = (sources: GraphSource[], use: (source: GraphSource) => void) => {
    for (const source of sources) {
      try {
        if (faults.get(source) === undefined) use(source);
      } catch {
        faults.set(source, 'an event lacks a field that the graph reads, or gives it the wrong type');
      }
    }
  };

  const stretches = new Map<GraphSource, Stretch[]>();
  tryEach(ordered, (source) => stretches.set(source, stretchesOf(source.events)));
  const verified = [...stretches.keys()].filter(({ verify }) => verify.ok);
  const nameOf = namerOf(verified.flatMap((source) => stretches.get(source) ?? []));
  const superseded = supersededIn(verified);

  const nodes = new Map<string, GraphNode>();
  const edges = new Map<string, GraphEdge>();
  const add = (part: { nodes: Iterable<GraphNode>; edges: GraphEdge[] }) => {
    for (const node of part.nodes) if (!nodes.has(node.id)) nodes.set(node.id, node);
    for (const edge of part.edges) {
      const key = JSON.stringify([edge.src, edge.dst, edge.kind, edge.grade, runOf(edge), seqOf(edge)]);
      if (!edges.has(key)) edges.set(key, edge);
    }
  };
  // The first source to name a node describes it, so the most credible go first, and a run before its forks.
  const startOf = (source: GraphSource) => stretches.get(source)?.at(-1)?.ts ?? '';
  const read = ordered
    .filter((source) => !superseded.has(source))
    .sort((a, b) => doubtOf(a) - doubtOf(b) || compare(startOf(a), startOf(b)));
  tryEach(read, (source) => {
    const sketch = sketchSource(source, nameOf);
    add({ nodes: sketch.nodes.values(), edges: sketch.edges });
  });

  const { graphify, trustSha256 = null, content = false } = options;
  const files = [...nodes.values()].filter(({ kind }) => kind === 'file');
  const vouchedFor = new Set([...edges.values()].flatMap(({ dst, claimed }) => (claimed ? [] : dst)));
  const joined = graphify && joinGraphify(graphify, files, vouchedFor);
  if (joined) add(joined);

  const entryOf = (source: GraphSource): SourceEntry => {
    const { name, sha256, verify } = source;
    return { name, sha256, verify, unreadable: faults.get(source) };
  };
  return {
    schema_version: 1,
    trust_sha256: trustSha256,
    content,
    graphify: graphify ? { name: graphify.name, sha256: graphify.sha256, linked: joined?.edges.length ?? 0 } : null,
    sources: ordered.map(entryOf),
    nodes: [...nodes.values()].sort((a, b) => compare(a.id, b.id)),
    edges: [...edges.values()].sort(
      (a, b) => compare(a.src, b.src) || compare(a.dst, b.dst) || compare(a.kind, b.kind) || compare(a.grade, b.grade),
    ),
  };
}
