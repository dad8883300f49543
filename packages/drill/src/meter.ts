import { type Graph, InputError } from '@edgewise/core';

const ALLOWANCE = 1_000_000;
const PER_STEP_AND_EDGE = 20;

/** Counts the steps, edges and events that have been simulated or searched, and throws past the limit. */
export type Meter = (units: number) => void;

export function meterFor({ vertices, links }: Graph, file: string): Meter {
  const limit = ALLOWANCE + PER_STEP_AND_EDGE * (vertices.length + links.length);
  let used = 0;
  return (units) => {
    used += units;
    if (used <= limit) return;
    const message = `a drill of this spec may simulate at most ${limit} steps, edges and events, and it needs more. Hundreds of exclusive routes, or of optional steps that depend on each other or share a join, cost that much; split the spec`;
    throw new InputError([{ file, message }]);
  };
}
