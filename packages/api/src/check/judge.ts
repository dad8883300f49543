import type { Finding } from '@edgewise/core';
import type { Reading } from '@edgewise/ingest';
import { type LintResult, lint, type Repair } from '@edgewise/lint';

/** Of the findings of the spec's own rules, those that are sound on the format; and the reader's own. */
export function soundFindings({ rules, findings: own }: Reading, findings: Finding[]): Finding[] {
  if (!rules) return findings;
  const sound = findings.flatMap((finding) => {
    const reworded = Object.hasOwn(rules, finding.rule) ? rules[finding.rule]?.(finding) : undefined;
    return reworded ? { ...finding, ...reworded } : [];
  });
  return [...own, ...sound].sort((a, b) => a.line - b.line || a.column - b.column);
}

/** A wait that was only unproven is not called fake when it is lifted. */
export function explained({ workflow, loosened }: Reading, repairs: Repair[]): Repair[] {
  if (!loosened) return repairs;
  const reasons = new Map(workflow.spec.edges.map(({ from, to, order }) => [JSON.stringify([from, to]), order]));
  return repairs.map((repair) => {
    const unproven = repair.kind === 'drop' && reasons.get(JSON.stringify([repair.from, repair.to]));
    return unproven ? { ...repair, why: unproven } : repair;
  });
}

/** Lints a workflow of any format: a spec by every rule, another by its reader and the rules that are sound on it. */
export function judge(reading: Reading): LintResult {
  const result = lint(reading.workflow);
  const findings = soundFindings(reading, result.findings);
  if (!reading.loosened) return { ...result, findings };
  const { repairs, repaired, layersAfter } = lint(reading.loosened);
  return { ...result, findings, repairs: explained(reading, repairs), repaired, layersAfter };
}
