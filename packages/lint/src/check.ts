import type { Finding, SpecPath, Workflow } from '@edgewise/core';
import type { Resources } from './analysis/resources.js';
import type { Draft } from './repair/draft.js';
import { allows, type Context, type Defect, type Rule } from './rule.js';
import { RULES } from './rules/index.js';
import { unknownKey } from './rules/unknown-key.js';

/** What `allow` may name. The last is drill's. */
const ruleIds = [...RULES.map(({ id }) => id), 'SILENT_DEATH'];

export interface Hit {
  rule: Rule;
  defect: Defect;
  /** The same for one defect before and after repair. */
  identity: string;
}

const blamed = ({ culprit, steps }: Defect) => (culprit ? [culprit] : steps);

function isAllowed(defect: Defect, rule: string): boolean {
  return blamed(defect).some(({ step }) => allows(step, rule)) || (!!defect.link && allows(defect.link.edge, rule));
}

const earliestStep = ({ steps }: Defect) => Math.min(...steps.map(({ index }) => index), Number.MAX_SAFE_INTEGER);

export function runRules(context: Omit<Context, 'ruleIds'>, rules = RULES): Hit[] {
  return rules.flatMap((rule) =>
    [...rule.check({ ...context, ruleIds })]
      .filter((defect) => !isAllowed(defect, rule.id))
      .sort((a, b) => earliestStep(a) - earliestStep(b))
      .map((defect) => {
        const steps = blamed(defect).map(({ index }) => index);
        return { rule, defect, identity: `${rule.id} ${steps.join()} ${defect.subject ?? ''}` };
      }),
  );
}

/** Runs the rules on a repaired graph, with each place given in the spec as written. */
export function runRulesAfter({ graph, origins }: Draft, resources: Resources, before: Hit[]): Hit[] {
  const asWritten = ({ at, link }: Defect): SpecPath => {
    const [list, position, ...rest] = at;
    if (list !== 'edges' || !link) return at;
    const origin = origins[Number(position)];
    return origin === undefined ? ['nodes', link.to.index, 'id'] : [list, origin, ...rest];
  };
  return RULES.flatMap((rule) => {
    // A misspelt key may be why an edge looked fake, so dropping the edge does not settle it.
    if (rule === unknownKey) return before.filter((hit) => hit.rule === rule);
    return runRules({ graph, resources, unknownKeys: [] }, [rule]).map((hit) => ({
      ...hit,
      defect: { ...hit.defect, at: asWritten(hit.defect) },
    }));
  });
}

export function toFinding({ rule, defect }: Hit, phase: Finding['phase'], { source }: Workflow): Finding {
  const { severity = rule.severity, message, fix, steps, link, at, atKey } = defect;
  return {
    rule: rule.id,
    severity,
    phase,
    message,
    fix,
    nodes: steps.map(({ id }) => id),
    ...(link && { edge: { from: link.from.id, to: link.to.id } }),
    ...source.locate(at, atKey ? 'key' : 'value'),
  };
}
