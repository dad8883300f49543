import { didYouMean, InputError } from '@edgewise/core';
import {
  type ChangedFile,
  changesetIdsOf,
  foldRun,
  type RunRecord,
  type Subject,
  sortChangesets,
} from '@edgewise/trace';
import { findSecrets } from '@edgewise/workers/secrets';
import { gitTools, requiredWorkshop } from '../run/isolation.js';
import { type Where, withRun } from '../run/project.js';
import { shown } from '../shown.js';

export interface Diff extends Partial<Subject> {
  /** False for what a failed attempt changed. */
  accepted: boolean;
  from: string;
  to: string;
  files: ChangedFile[];
  /** Never redacted, since it must apply. */
  patch: string;
  /** The rules that find a secret in the patch. */
  secrets: string[];
}

export interface RunDiff {
  runId: string;
  /** For the run, one diff from its base commit. For a step, one for each instance and pass that changed something. */
  diffs: Diff[];
  /** The steps whose accepted changes a conflict keeps out of the run's diff. */
  leftOut: Subject[];
}

function changesOfStep(run: RunRecord, node: string): Omit<Diff, 'patch' | 'secrets'>[] {
  const ids = (run.definition?.nodes ?? []).map(({ id }) => id);
  if (!ids.includes(node)) throw new InputError(`the run has no step '${node}'${didYouMean(node, ids)}`);
  const step = run.steps.get(node);
  if (!step) return [];
  const accepted = changesetIdsOf(step).flatMap((id) => run.changesets.get(id) ?? []);
  const refused = [...step.instances].flatMap(([at, { state, changeset }]) =>
    state !== 'succeeded' && changeset ? { ...changeset, instance: step.of === undefined ? undefined : at } : [],
  );
  return [...accepted, ...refused].map(({ instance, parent, commit, files }, index) => {
    return { node, instance, accepted: index < accepted.length, from: parent, to: commit, files };
  });
}

/** What a run has had accepted so far, or what one of its steps changed. With no id, the latest run. */
export async function diffRun(
  named: string | undefined,
  node: string | undefined,
  where: Where = {},
): Promise<RunDiff> {
  return withRun(named, where, async (journal, runId) => {
    const run = foldRun(runId, journal.read(runId).events);
    const workshop = await requiredWorkshop(run, journal.dir);
    try {
      const whole = node === undefined ? await workshop.combined(sortChangesets(run).wanted) : undefined;
      const ranges = whole ? [{ accepted: true, ...whole.range }] : changesOfStep(run, node ?? '');
      const diffs: Diff[] = [];
      for (const range of ranges.filter(({ files }) => files.length > 0)) {
        const patch = await workshop.patch(range.from, range.to);
        diffs.push({ ...range, patch, secrets: [...new Set(findSecrets(patch).map(({ rule }) => rule))] });
      }
      const leftOut = (whole?.leftOut ?? []).flatMap((id) => run.changesets.get(id) ?? []);
      return shown({ runId, diffs, leftOut: leftOut.map(({ node, instance }) => ({ node, instance })) });
    } catch (error) {
      throw error instanceof (await gitTools()).GitError ? new InputError(error.message) : error;
    }
  });
}
