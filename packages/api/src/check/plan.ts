import { criticalPath, type Graph, type StepKind, type Vertex } from '@edgewise/core';
import type { LintResult } from '@edgewise/lint';
import { judge } from './judge.js';
import { type Choice, readOne } from './read.js';

export interface Plan {
  spec: string;
  name: string;
  repaired: boolean;
  waves: { wave: number; concurrent: boolean; nodes: { id: string; label: string; kind: StepKind }[] }[];
  waveCount: number;
  nodeCount: number;
  sequentialWouldBe: number;
  savedIfRepaired: number;
  /** How many `lint` reports. */
  findings: number;
  /** In the order of `waves`. `unlocks` are the steps that wait for this one directly. */
  steps: { id: string; wave: number; dependsOn: string[]; unlocks: string[] }[];
  /** The longest chain of steps. */
  criticalPath: string[];
  /** The HIDDEN_EDGE warnings: steps that must not really run together. */
  conflicts: { nodes: string[]; message: string }[];
  /** With `--from-run`, which weighs `criticalPath` by these times. It leaves out the `unmeasured` steps' own. */
  measured?: {
    runIds: string[];
    stepMs: Record<string, number>;
    unmeasured: string[];
    criticalPathMs: number;
    savedMsIfRepaired: number;
  };
}

const idsOf = (vertices: Vertex[]) => [...new Set(vertices)].sort((a, b) => a.index - b.index).map(({ id }) => id);

/** Which steps of a spec can run together; with `fix`, once it is repaired. */
export async function planSpec(
  path: string,
  { fix = false, ...choice }: Choice & { fix?: boolean } = {},
): Promise<Plan> {
  const reading = await readOne(path, choice);
  return planOf(path, reading.workflow.graph, judge(reading), fix);
}

export function planOf(path: string, written: Graph, verdict: LintResult, fix: boolean): Plan {
  const { findings, repaired, layersBefore, layersAfter } = verdict;
  const graph = fix ? repaired : written;
  return {
    spec: path,
    name: graph.spec.name,
    repaired: fix,
    waves: graph.waves.map((vertices, rank) => ({
      wave: rank + 1,
      concurrent: vertices.length > 1,
      nodes: vertices.map(({ step: { id, label, kind } }) => ({ id, label, kind })),
    })),
    waveCount: graph.waves.length,
    nodeCount: graph.vertices.length,
    sequentialWouldBe: graph.vertices.length,
    savedIfRepaired: layersBefore - layersAfter,
    findings: findings.length,
    steps: graph.waves.flat().map(({ id, rank, inbound, outbound }) => ({
      id,
      wave: rank + 1,
      dependsOn: idsOf(inbound.map(({ from }) => from)),
      unlocks: idsOf(outbound.map(({ to }) => to)),
    })),
    criticalPath: criticalPath(graph).map(({ id }) => id),
    conflicts: findings
      .filter(({ rule, phase }) => rule === 'HIDDEN_EDGE' && (fix || phase === 'raw'))
      .map(({ nodes, message }) => ({ nodes, message })),
  };
}
