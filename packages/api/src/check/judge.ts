import type { Reading } from '@edgewise/ingest';
import { type LintResult, lint } from '@edgewise/lint';

/** Lints a workflow of any format: a spec by every rule, another by its reader and the rules that are sound on it. */
export function judge({ workflow, loosened, rules, findings: own }: Reading): LintResult {
  const result = lint(workflow);
  if (!rules) return result;
  const sound = result.findings.flatMap((finding) => {
    const reworded = Object.hasOwn(rules, finding.rule) ? rules[finding.rule]?.(finding) : undefined;
    return reworded ? { ...finding, ...reworded } : [];
  });
  const findings = [...own, ...sound].sort((a, b) => a.line - b.line || a.column - b.column);
  if (!loosened) return { ...result, findings };

  const { repairs, repaired, layersAfter } = lint(loosened);
  const reasons = new Map(workflow.spec.edges.map(({ from, to, order }) => [JSON.stringify([from, to]), order]));
  const explained = repairs.map((repair) => {
    const unproven = repair.kind === 'drop' && reasons.get(JSON.stringify([repair.from, repair.to]));
    return unproven ? { ...repair, why: unproven } : repair;
  });
  return { ...result, findings, repairs: explained, repaired, layersAfter };
}
