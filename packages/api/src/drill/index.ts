import type { Finding, Source } from '@edgewise/core';
import { type DrillResult, drill } from '@edgewise/drill';
import type { Fate, Reading } from '@edgewise/ingest';
import { type Checked, eachSpec } from '../check/each-spec.js';

export interface DrillReport extends DrillResult {
  /** The text that the findings point into. Not part of the JSON report. */
  source: Source;
}

function resultOf(fates: Fate[]): DrillResult {
  const findings = fates.flatMap(({ node, outcome, detail, fix = '', ...place }): Finding[] => {
    const message = `'${node}' can fail unnoticed: ${detail}`;
    return outcome === 'silent'
      ? [{ rule: 'SILENT_DEATH', severity: 'error', phase: 'raw', message, fix, nodes: [node], ...place }]
      : [];
  });
  return { steps: fates.map(({ fix: _fix, ...step }) => step), findings };
}

const drillOne = ({ workflow, fates }: Reading) => (fates ? resultOf(fates()) : drill(workflow));

/** Drills files, directories and `-`, which is standard input. */
export function drillSpecs(paths: readonly string[]): Promise<Checked<DrillReport>> {
  return eachSpec(paths, (reading) => ({ ...drillOne(reading), source: reading.workflow.source }));
}
