import { type Checked, eachSpec } from './each-spec.js';

export interface ValidSpec {
  spec: string;
  name: string;
  nodeCount: number;
  edgeCount: number;
}

/** Checks that specs parse and form a graph. No rule is run. */
export function validateSpecs(paths: readonly string[]): Promise<Checked<ValidSpec>> {
  return eachSpec(paths, ({ spec: { name, nodes, edges } }, spec) => ({
    spec,
    name,
    nodeCount: nodes.length,
    edgeCount: edges.length,
  }));
}
