import { LIMITS } from '../limits.js';
import type { Fault } from '../spec.js';
import { effectOf } from '../step.js';
import type { Link, Loop, Vertex } from './types.js';
import { ancestorsOf, descendantsOf } from './walk.js';

const faultAt = (link: Link, message: string): Fault => ({ path: ['edges', link.edgeIndexes[0]], message });

/** The steps on any path from one of `targets` to `source`, ends included. */
function loopRegion(targets: readonly Vertex[], source: Vertex): Set<Vertex> {
  const lowest = Math.min(...targets.map(({ rank }) => rank));
  const above = ancestorsOf([source], ({ rank }) => rank >= lowest).add(source);
  const starts = targets.filter((target) => above.has(target));
  return new Set([...starts, ...descendantsOf(starts, (vertex) => above.has(vertex))]);
}

export function findLoops(links: Link[], faults: Fault[]): Loop[] {
  const loopLinks = links.filter((link) => link.kind === 'loop');
  const excess = loopLinks[LIMITS.loopEdges];
  if (excess) {
    faults.push(faultAt(excess, `a spec may have at most ${LIMITS.loopEdges} loop edges`));
    return [];
  }
  const bySource = new Map<Vertex, [Link, ...Link[]]>();
  for (const link of loopLinks) {
    const siblings = bySource.get(link.from);
    if (siblings) siblings.push(link);
    else bySource.set(link.from, [link]);
  }
  const loops: Loop[] = [];
  let steps = 0;
  for (const [source, links] of bySource) {
    const targets = links.map((link) => link.to);
    const region = loopRegion(targets, source);
    steps += region.size;
    if (steps > LIMITS.loopSteps) {
      faults.push(faultAt(links[0], `the loops of a spec may span at most ${LIMITS.loopSteps} steps between them`));
      return [];
    }
    loops.push({ source, links, region });
  }
  loops.sort((a, b) => b.region.size - a.region.size);

  const innermost = new Map<Vertex, Loop>();
  for (const loop of loops) {
    const fault = faultOf(loop, innermost);
    if (fault) faults.push(fault);
    for (const vertex of loop.region) innermost.set(vertex, loop);
  }
  return loops;
}

function faultOf({ source, links, region }: Loop, innermost: Map<Vertex, Loop>): Fault | undefined {
  const [first] = links;
  if (!first) return undefined;
  const astray = links.find((link) => !region.has(link.to));
  if (astray)
    return faultAt(astray, `a loop edge must lead back, but '${source.id}' does not wait for '${astray.to.id}'`);

  const around = innermost.get(source);
  for (const vertex of region) {
    if (effectOf(vertex.step) === 'irreversible') {
      return faultAt(
        first,
        `this loop would repeat the irreversible step '${vertex.id}'. Move it after the loop, or give it effect: idempotent if repeating it is safe`,
      );
    }
    const other = innermost.get(vertex);
    if (other !== around) {
      const crossed = [other, around].find((loop) => loop && [...region].some((member) => !loop.region.has(member)));
      return faultAt(
        first,
        `the loops from '${source.id}' and '${crossed?.source.id}' partly overlap. Put one wholly inside the other, or start both from one step`,
      );
    }
  }
  return undefined;
}
