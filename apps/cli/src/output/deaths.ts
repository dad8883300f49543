// A drill finds one death at a time, so that each can be ignored or baselined. A reader wants each cause once.
import type { DrillReport } from '@edgewise/api/drill';
import type { Finding } from '@edgewise/core';

const NAMED = 3;

function namesText(nodes: string[]): string {
  const names = nodes.slice(0, NAMED).map((node) => `'${node}'`);
  const last = nodes.length > NAMED ? `${nodes.length - NAMED} more` : names.pop();
  return `${names.join(', ')} and ${last}`;
}

/** Merges the deaths that end alike at one place, and those of unused answers. A group adds nothing to its members. */
export function byCause({ steps, findings }: DrillReport): Finding[] {
  const stepOf = new Map(steps.map((step) => [step.node, step]));
  const reported = new Set(findings.flatMap(({ nodes }) => nodes));
  const causes = new Map<string, { first: Finding; detail?: string; nodes: string[] }>();
  for (const finding of findings) {
    const { detail, members, unused } = stepOf.get(finding.nodes[0] ?? '') ?? {};
    if (members?.some((member) => reported.has(member))) continue;
    const key = JSON.stringify([detail, finding.fix, unused || [finding.file, finding.line, finding.column]]);
    const cause = causes.get(key) ?? { first: finding, detail, nodes: [] };
    cause.nodes.push(...finding.nodes);
    causes.set(key, cause);
  }
  return Array.from(causes.values(), ({ first, detail, nodes }) =>
    nodes.length > first.nodes.length
      ? { ...first, nodes, message: `${namesText(nodes)} can each fail unnoticed: ${detail}` }
      : first,
  );
}
