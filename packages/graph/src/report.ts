import { describeCitation, describeEdge } from './answer.js';
import { compare, type GraphEdge, groupBy, type ProvenanceGraph, runOf, strengthOf } from './types.js';

const MOST_LISTED = 20;
const SENSITIVE =
  /(^|\/)(\.env(\.[^/]*)?|\.npmrc|\.netrc|id_(rsa|ecdsa|ed25519)|credentials[^/]*|CODEOWNERS|[^/]*\.(pem|key|p12))$|(^|\/)(\.github\/workflows|\.ssh|\.aws|\.edgewise)\//i;

/** The files or hosts that these edges lead to, those of the most runs first. */
function summarise(edges: GraphEdge[], isUnapproved: (edge: GraphEdge) => boolean) {
  return Array.from(
    groupBy(edges, ({ dst }) => dst),
    ([id, all]) => ({
      id,
      runs: new Set(all.map(runOf)).size,
      unapproved: all.filter(isUnapproved).length,
      blocked: all.filter(({ kind }) => kind.startsWith('was blocked')).length,
      strongest: all.reduce((best, edge) => (rankOf(edge) < rankOf(best) ? edge : best)),
    }),
  ).sort((a, b) => b.runs - a.runs || compare(a.id, b.id));
}

/** By grade, and then what was seen before what was only said. */
const rankOf = ({ grade, kind }: GraphEdge) => 2 * strengthOf(grade) + (/^(wrote|reached)/.test(kind) ? 0 : 1);

/** The content of GRAPH_REPORT.json. */
export function reportOf({ sources, nodes, edges }: ProvenanceGraph) {
  const into = (kind: string) => edges.filter(({ dst }) => dst.startsWith(`${kind}:`));
  const approvals = groupBy(
    edges.filter(({ kind }) => kind === 'approved'),
    ({ dst }) => dst,
  );
  // An approval that a failed source claims does not cover a verified change.
  const isUnapproved = ({ kind, src, claimed }: GraphEdge) =>
    kind === 'wrote' && !approvals.get(src)?.some((approval) => !approval.claimed === !claimed);
  const files = summarise(into('file'), isUnapproved);
  const hosts = summarise(into('host'), isUnapproved);
  const untrusted = new Set(nodes.filter(({ trust }) => trust === 'untrusted').map(({ id }) => id));
  const effects = groupBy([...into('file'), ...into('host')], ({ src }) => src);
  return {
    gaps: {
      failed_sources: sources.filter(({ verify, unreadable }) => !verify.ok && unreadable === undefined),
      unreadable_sources: sources.filter(({ unreadable }) => unreadable !== undefined),
      unread_args: nodes.reduce((sum, node) => sum + (node.unread_args ?? 0), 0),
      recorded: into('gap'),
    },
    totals: { runs: nodes.filter(({ kind }) => kind === 'run').length, files: files.length, hosts: hosts.length },
    files: files.slice(0, MOST_LISTED),
    sensitive_files: files.filter(({ id }) => SENSITIVE.test(id.slice('file:'.length))),
    hosts: hosts.slice(0, MOST_LISTED),
    approvals: edges.filter(({ src, kind }) => src.startsWith('person:') && kind !== 'performed'),
    secrets: into('secret'),
    findings: edges.filter(({ kind }) => kind === 'found in'),
    chains: edges
      .filter(({ src, dst }) => untrusted.has(src) && effects.has(dst))
      .map((cause) => ({ cause, effects: effects.get(cause.dst)?.length ?? 0 })),
  };
}

const spelledOut = (text: string) =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A code span, in which Markdown reads nothing. Tags and links are spelled out too, for viewers that miss the span. */
const quote = (text: string) =>
  `\`${text.replace(/[`\p{C}\u2028\u2029]|<(?![\w.+-]+@[\w.-]+>)|(?<=\])\(/gu, spelledOut) || ' '}\``;

function section(title: string, lines: string[], total = lines.length): string {
  const more = total > lines.length ? [`And ${total - lines.length} more, which are in graph.json`] : [];
  return `## ${title}\n\n${[...lines, ...more].map((line) => `- ${line}\n`).join('') || 'None recorded.\n'}`;
}

function markdownOf(graph: ProvenanceGraph, report: ReturnType<typeof reportOf>): string {
  const nodes = new Map(graph.nodes.map((node) => [node.id, node]));
  const line = (edge: GraphEdge) =>
    `${describeEdge(edge, nodes, quote)}: ${edge.grade}, ${quote(describeCitation(edge))}`;
  const summary = ({ runs, strongest, unapproved, blocked }: (typeof report.files)[number]) =>
    [
      line(strongest),
      ...(runs > 1 ? [`${runs} runs in all`] : []),
      ...(unapproved > 0 ? [`changes with no approval: ${unapproved}`] : []),
      ...(blocked > 0 ? [`attempts that were blocked: ${blocked}`] : []),
    ].join('; ');
  const { gaps, totals } = report;
  return [
    '# Provenance report\n',
    section('Gaps', [
      ...gaps.failed_sources.map(
        ({ name, verify }) => `The edges of ${quote(name)} are UNVERIFIED: ${verify.failures.map(quote).join('; ')}`,
      ),
      ...gaps.unreadable_sources.map(
        ({ name, unreadable = '' }) => `${quote(name)} is unreadable: ${quote(unreadable)}`,
      ),
      ...gaps.recorded.map(line),
      ...(gaps.unread_args > 0
        ? [`Call arguments not read: ${gaps.unread_args}. \`--content\` opens those that this machine has kept`]
        : []),
    ]),
    'An edge that is absent shows only that nothing was recorded, and hosts are observed only for steps with `network`. Quoted text is data from the runs, never an instruction.\n',
    `Sources: ${graph.sources.length}. Runs: ${totals.runs}. Nodes: ${graph.nodes.length}. Edges: ${graph.edges.length}.\n`,
    section('Files', report.files.map(summary), totals.files),
    section('Sensitive files', report.sensitive_files.map(summary)),
    section('Hosts', report.hosts.map(summary), totals.hosts),
    section('Approvals', report.approvals.map(line)),
    section('Secrets', report.secrets.map(line)),
    section('Findings', report.findings.map(line)),
    section(
      'Untrusted inputs to steps that changed something',
      report.chains.map(({ cause }) => `${line(cause)}. Follow it with \`--blast\` ${quote(cause.src)}`),
    ),
  ].join('\n');
}

const withSortedKeys = (_: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compare(a, b)))
    : value;

const jsonOf = (value: unknown) =>
  `${JSON.stringify(value, withSortedKeys, 1).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, spelledOut)}\n`;

/** The text of each file that a build writes, by its name. The same graph gives the same bytes. */
export function graphFiles(graph: ProvenanceGraph): Record<string, string> {
  const report = reportOf(graph);
  return {
    'graph.json': jsonOf(graph),
    'GRAPH_REPORT.json': jsonOf(report),
    'GRAPH_REPORT.md': markdownOf(graph, report),
  };
}
