// Which changesets a step starts on. They travel with results, so work that a route turned down goes no further.
import { scopeOf, type Step, type Vertex, writableFiles } from '@edgewise/core';
import {
  acceptedIdOf,
  type ChangedFile,
  changesetIdsOf,
  type RunRecord,
  type StepRecord,
  standingChangesets,
  stepOf,
  type Work,
  withFoundations,
} from '@edgewise/trace';
import { haulOf } from './join.js';
import type { Session } from './session.js';
import type { Isolation } from './types.js';

/** Leaves out the changesets that another of them directly rests on. */
function tipsOf(run: RunRecord, ids: string[]): string[] {
  const covered = new Set(ids.flatMap((id) => run.changesets.get(id)?.on ?? []));
  return [...new Set(ids)].filter((id) => !covered.has(id)).sort();
}

/** What a step gets from the steps above it, once they have settled, and from its own earlier passes. */
export function inheritanceOf({ run, topology, inherited }: Session, vertex: Vertex): string[] {
  const brought = vertex.inbound.flatMap((link) => {
    const { arrived, failed, culprit } = haulOf(link, run, topology);
    const isExcused = failed > 0 && culprit.optional && culprit.id === link.from.id && !link.edge.when;
    const passes = arrived.length > 0 || isExcused || stepOf(run, link.from.id).of === 0;
    const own = arrived.flatMap(({ work }) => acceptedIdOf(work) ?? work.on ?? []);
    return passes ? [...(inherited.get(link.from) ?? []), ...own] : [];
  });
  return tipsOf(run, [...brought, ...(stepOf(run, vertex.id).earlier ?? [])]);
}

/** Its inheritance, and the accepted work of the writers that it takes turns with. */
export function foundationOf({ run, graph, admission, inherited }: Session, vertex: Vertex): string[] | undefined {
  if (!run.launch?.workspace?.isolated.includes(vertex.id)) return undefined;
  const writers = new Set(Array.from(run.changesets.values(), ({ node }) => graph.byId.get(node)));
  const ofRivals = [...writers].flatMap((writer) =>
    writer && admission.takeTurns(vertex, writer)
      ? [...stepOf(run, writer.id).instances.values()].flatMap((work) => acceptedIdOf(work) ?? [])
      : [],
  );
  const after = new Set(stepOf(run, vertex.id).after);
  const merged = after.size > 0 ? standingChangesets(run).flatMap(({ id }) => (after.has(id) ? id : [])) : [];
  return tipsOf(run, [...(inherited.get(vertex) ?? []), ...ofRivals, ...merged]);
}

/** The paths of these changes that the step may not write. */
export function outOfScope(step: Step, files: readonly ChangedFile[], prefix: string): string[] {
  const writable = writableFiles(step);
  if (!writable) return [];
  const allows = scopeOf(writable, prefix);
  return files
    .flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]))
    .filter((path) => !allows(path));
}

export function isolationOf(run: RunRecord, step: Step, instance: number, work: Work): Isolation | undefined {
  const { on, changeset, failure, output } = work;
  if (!on) return undefined;
  const changesets = withFoundations(run, on);
  const isNowAllowed =
    failure?.code === 'OUT_OF_SCOPE' &&
    changeset &&
    outOfScope(step, changeset.files, run.launch?.workspace?.prefix ?? '').length === 0;
  if (isNowAllowed) return { changesets, draft: changeset, salvaged: { output } };
  return { changesets, draft: stepOf(run, step.id).drafts?.get(instance) };
}

/** The ids of the changesets that a step's accepted work started on. */
export function restsOn(run: RunRecord, step: StepRecord): string[] {
  return [
    ...[...step.instances.values()].flatMap(({ state, on = [] }) => (state === 'succeeded' ? on : [])),
    ...changesetIdsOf(step).flatMap((id) => run.changesets.get(id)?.on ?? []),
  ];
}
