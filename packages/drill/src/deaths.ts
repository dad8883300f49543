// The ways in which a step is killed.
import type { Graph, Link, Loop, Vertex } from '@edgewise/core';
import type { Meter } from './meter.js';
import { type Output, outputFor } from './outputs.js';
import type { Answer } from './simulate.js';
import { type Roles, StandIns } from './stand-ins.js';

/** The run goes round a loop after the death, and its next pass takes other routes. */
export interface Detour {
  loop: Loop;
  /** What the loop's source says to send the work back, unless it is the victim. */
  complaint?: Answer;
  /** The routes that the next pass does not take, and the outputs that avoid them. */
  avoided: [Link, ...Link[]];
  outputs: ReadonlyMap<unknown, Output | undefined>;
}

export interface Death {
  victim: Vertex;
  answer: Answer;
  /** Only the first instance of a fan-out dies. */
  oneInstance?: boolean;
  detour?: Detour;
}

function complaintOf({ from, edge: { when = {} } }: Link, roles: Roles): Answer | undefined {
  if (when.check !== undefined) return { failsCheck: when.check };
  const output = outputFor(roles(from), [{ predicate: when, toHold: true }]);
  return output && { output };
}

/** Avoids each route of the loop in turn, then all at once. */
function* reroutings(loop: Loop, roles: Roles, meter: Meter): Generator<Detour> {
  meter(loop.region.size);
  const routes = [...loop.region]
    .flatMap(({ inbound }) => inbound)
    .filter(({ from, edge }) => edge.when && loop.region.has(from));
  for (const links of [...routes.map((link) => [link]), ...(routes.length > 1 ? [routes] : [])]) {
    const standIns = new StandIns(roles, meter);
    const [first, ...others] = links.filter(({ from, edge }) => standIns.demand(from, edge.when ?? {}, false));
    if (first) yield { loop, avoided: [first, ...others], outputs: standIns.chosen };
  }
}

export function* deathsOf(victim: Vertex, graph: Graph, roles: Roles, meter: Meter): Generator<Death> {
  const dies = { dies: true } as const;
  if (victim.step.fanOut) yield { victim, answer: dies, oneInstance: true };
  yield { victim, answer: dies };

  // The scheduler goes round a loop after only two kinds of failure: a rejection, and a check that the loop names.
  const isGate = victim.step.kind === 'gate';
  if (!isGate && !victim.step.checks) return;
  for (const loop of graph.loops) {
    if (isGate ? !loop.region.has(victim) : loop.source !== victim) continue;
    for (const link of loop.links) {
      const check = link.edge.when?.check;
      if (!isGate && check === undefined) continue;
      const answer = !isGate && check !== undefined ? { failsCheck: check } : dies;
      const complaint = loop.source === victim ? undefined : complaintOf(link, roles);
      for (const detour of reroutings(loop, roles, meter)) yield { victim, answer, detour: { ...detour, complaint } };
    }
  }
}
