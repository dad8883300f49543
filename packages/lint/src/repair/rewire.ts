import type { Edge, Link, Vertex } from '@edgewise/core';
import { hasLenientJoin } from '../analysis/arrivals.js';
import type { Draft, Repair, Supply, Wait } from './draft.js';

interface Changes {
  fakes: Set<Link>;
  supplies: Supply[];
  waits: Wait[];
}

/** Applies the changes to the draft, step by step in spec order, reusing a written edge wherever one fits. */
export function rewire(draft: Draft, fakes: Iterable<Link>, supplies: Supply[], waits: Wait[]): void {
  const byTarget = new Map<Vertex, Changes>();
  const changesAt = (to: Vertex) => {
    const changes = byTarget.get(to) ?? { fakes: new Set(), supplies: [], waits: [] };
    byTarget.set(to, changes);
    return changes;
  };
  for (const link of fakes) changesAt(link.to).fakes.add(link);
  for (const supply of supplies) changesAt(supply.to).supplies.push(supply);
  for (const wait of waits) changesAt(wait.to).waits.push(wait);
  for (const [target, changes] of [...byTarget].sort(([a], [b]) => a.index - b.index))
    rewireStep(draft, target, changes);
  draft.commit();
}

function rewireStep(draft: Draft, target: Vertex, { fakes, supplies, waits }: Changes): void {
  const to = target.id;
  const record = (repair: Repair) => draft.repairs.push(repair);
  const reuse = (fake: Link, change: Partial<Edge>) => {
    fakes.delete(fake);
    draft.change(fake, () => change);
    draft.remove(fake.edgeIndexes.slice(1));
  };
  const linkFrom = new Map<Vertex, Link>();
  for (const link of target.inbound) if (!link.edge.when || !linkFrom.has(link.from)) linkFrom.set(link.from, link);

  const homeless: Supply[] = [];
  for (const supply of supplies) {
    const { from, fields, why } = supply;
    const link = linkFrom.get(from);
    if (!link) homeless.push(supply);
    else {
      if (fakes.has(link)) reuse(link, { carries: fields });
      else draft.change(link, ({ carries }) => ({ carries: [...carries, ...fields] }));
      record({ kind: 'repoint', from: from.id, to, why, newFrom: from.id, carries: [...link.fields, ...fields] });
    }
  }
  const supplying = new Set(supplies.map(({ from }) => from));
  for (const { from, why } of waits) {
    if (supplying.has(from)) continue;
    const link = linkFrom.get(from);
    if (link && fakes.has(link)) reuse(link, { order: why });
    else draft.add({ from: from.id, to, carries: [], order: why });
    record({ kind: 'order', from: from.id, to, why });
  }
  const spare = [...fakes];
  for (const [index, { from, fields: carries, why }] of homeless.entries()) {
    const fake = spare[index];
    if (fake) {
      reuse(fake, { from: from.id, carries });
      record({ kind: 'repoint', from: fake.from.id, to, why, newFrom: from.id, carries });
    } else {
      // With `order` the edge is required, and so does not count towards the join.
      const uncounted = hasLenientJoin(target.step) && { order: 'brings an input, and is no branch of the join' };
      draft.add({ from: from.id, to, carries, ...uncounted });
      record({ kind: 'add', from: from.id, to, why, carries });
    }
  }
  for (const { from, edgeIndexes } of fakes) {
    draft.remove(edgeIndexes);
    record({ kind: 'drop', from: from.id, to, why: `'${to}' takes nothing from '${from.id}'` });
  }
}
