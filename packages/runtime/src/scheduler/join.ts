// Whether a step runs, once all its sources have settled.
import { describePredicate, holds, type Join, type Link, type Vertex } from '@edgewise/core';
import { type Delivery, type RunRecord, type StepRecord, stepOf, type Work } from '@edgewise/trace';
import type { Topology } from './topology.js';

/** What one link brought. */
export interface Haul {
  link: Link;
  arrived: { work: Work; instance?: number }[];
  failed: number;
  notTaken: number;
  /** Who is to blame for `failed`: the source, or the source of a loop that the link leaves. */
  culprit: StepRecord;
}

export type JoinVerdict =
  | { kind: 'run' }
  | { kind: 'not_taken'; reason: string }
  | { kind: 'blocked'; reason: string; culprits: StepRecord[] }
  | { kind: 'short'; reason: string };

export const isRejection = (step: StepRecord) => step.outcome === 'rejected' || step.afterRejection === true;
const fellShort = ({ outcome }: StepRecord) => outcome === 'failed' || outcome === 'blocked' || outcome === 'rejected';

export function haulOf(link: Link, run: RunRecord, topology: Topology): Haul {
  const source = stepOf(run, link.from.id);
  const haul: Haul = { link, arrived: [], failed: 0, notTaken: 0, culprit: source };
  if (source.outcome === 'not_taken') return { ...haul, notTaken: 1 };
  const broken = topology
    .exitedLoops(link)
    .map(({ id }) => stepOf(run, id))
    .filter(fellShort);
  const brokenLoop = broken.find(({ optional }) => !optional) ?? broken[0];
  if (source.failure) return { ...haul, failed: 1 };

  const { when } = link.edge;
  for (let instance = 0; instance < (source.of ?? 1); instance++) {
    const work = source.instances.get(instance);
    // Only an edge that asks about the answer can leave a rejected gate.
    const answered = work?.state === 'rejected' && when?.field === 'approved';
    if (!work || !(work.state === 'succeeded' || answered) || brokenLoop) haul.failed++;
    else if (when && !holds(when, work.output)) haul.notTaken++;
    else haul.arrived.push(source.of === undefined ? { work } : { work, instance });
  }
  if (brokenLoop && (!fellShort(source) || source.optional))
    return { ...haul, failed: haul.failed || 1, culprit: brokenLoop };
  return haul;
}

export function deliveryOf({ link, arrived, failed, notTaken }: Haul): Delivery {
  return { from: link.from.id, arrived: arrived.length, failed, notTaken };
}

export function policyName(join: Join = 'all'): string {
  return typeof join === 'string' ? join : `atLeast ${join.atLeast}`;
}

const sum = (hauls: Haul[], count: (haul: Haul) => number) => hauls.reduce((total, haul) => total + count(haul), 0);

export function decideJoin({ step }: Vertex, hauls: Haul[], run: RunRecord): JoinVerdict {
  const { join = 'all' } = step;
  // Without its one list, a fan-out would run `cap` instances on nothing.
  const [list, second] = hauls.filter(({ link }) => step.fanOut && link.fields.includes(step.fanOut.over));
  const soleList = second || list?.link.from.step.fanOut ? undefined : list;
  const required = hauls.filter((haul) => join === 'all' || !haul.link.counted || haul === soleList);
  const counted = hauls.filter(({ link }) => join !== 'all' && link.counted);

  const untaken = required.find(({ notTaken }) => notTaken > 0);
  if (untaken) return notTaken(untaken, run);
  const quorum = join === 'all' || counted.length === 0 ? undefined : decideQuorum(join, counted, run);
  if (quorum?.kind === 'not_taken') return quorum;

  const isExcused = ({ link, culprit }: Haul) => culprit.optional && link.fields.length === 0 && !link.edge.when;
  const blocking = [
    ...hauls.filter(({ failed, culprit }) => failed > 0 && isRejection(culprit)),
    ...required.filter((haul) => haul.failed > 0 && !isRejection(haul.culprit) && !isExcused(haul)),
  ];
  if (blocking.length > 0) return blocked(blocking);
  return quorum ?? checkExpects(step.expects, hauls, run);
}

function decideQuorum(join: Exclude<Join, 'all'>, hauls: Haul[], run: RunRecord): JoinVerdict | undefined {
  const arrived = sum(hauls, (haul) => haul.arrived.length);
  const failed = sum(hauls, (haul) => haul.failed);
  const possible = arrived + failed + sum(hauls, (haul) => haul.notTaken);
  const untaken = hauls.find((haul) => haul.notTaken > 0);
  if (join === 'settled') return untaken && arrived + failed === 0 ? notTaken(untaken, run) : undefined;

  // An empty fan-out has nothing to wait for, under any policy that names no number.
  const share = join === 'any' ? 1 : Math.floor(possible / 2) + 1;
  const needed = typeof join === 'string' ? Math.min(share, possible) : join.atLeast;
  if (arrived >= needed) return undefined;
  const shortfall = `join ${policyName(join)} needs ${needed}, and ${arrived} arrived`;
  if (arrived + failed >= needed) {
    return blocked(
      hauls.filter((haul) => haul.failed > 0),
      `${shortfall}: `,
    );
  }
  if (untaken) return notTaken(untaken, run, possible > 1 ? `${shortfall}: ` : '');
  return { kind: 'short', reason: shortfall };
}

function checkExpects(expects: number | undefined, hauls: Haul[], run: RunRecord): JoinVerdict {
  if (expects === undefined) return { kind: 'run' };
  const arriving = hauls.filter(({ link }) => link.arrives);
  const unusedCap = sum(arriving, ({ link }) => {
    const { of } = stepOf(run, link.from.id);
    return of === undefined ? 0 : (link.from.step.fanOut?.cap ?? of) - of;
  });
  const arrived = sum(arriving, (haul) => haul.arrived.length);
  const expected = expects - unusedCap;
  return arrived >= expected
    ? { kind: 'run' }
    : { kind: 'short', reason: `it expects ${expected}, and ${arrived} arrived` };
}

function notTaken({ link, notTaken }: Haul, run: RunRecord, lead = ''): JoinVerdict {
  const { id, outcome, of } = stepOf(run, link.from.id);
  const { when } = link.edge;
  if (outcome === 'not_taken' || !when) return { kind: 'not_taken', reason: `${lead}'${id}' was not taken` };
  const where = of === undefined ? `'${id}'` : `${notTaken} of the ${of} results of '${id}'`;
  return { kind: 'not_taken', reason: `${lead}${describePredicate(when)} does not hold on ${where}` };
}

const NAMED_CULPRITS = 3;

function blocked(hauls: Haul[], lead = ''): JoinVerdict {
  const culprits = [...new Set(hauls.map(({ culprit }) => culprit))];
  const fates = culprits.slice(0, NAMED_CULPRITS).map(({ id, outcome }) => {
    return `'${id}' ${outcome === 'failed' ? 'failed' : `was ${outcome}`}`;
  });
  const more = culprits.length > NAMED_CULPRITS ? `, and ${culprits.length - NAMED_CULPRITS} more` : '';
  return { kind: 'blocked', reason: lead + fates.join(', ') + more, culprits };
}
