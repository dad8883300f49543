import type { Source } from '@edgewise/core';
import { type DrillResult, drill } from '@edgewise/drill';
import { type Checked, eachSpec } from '../check/each-spec.js';

export interface DrillReport extends DrillResult {
  /** The text that the findings point into. Not part of the JSON report. */
  source: Source;
}

/** Drills files, directories and `-`, which is standard input. */
export function drillSpecs(paths: readonly string[]): Promise<Checked<DrillReport>> {
  return eachSpec(paths, (workflow) => ({ ...drill(workflow), source: workflow.source }));
}
