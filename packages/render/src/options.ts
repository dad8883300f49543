import type { Finding, Graph } from '@edgewise/core';

/** As much of a finding as a drawing needs. */
export type Mark = Pick<Finding, 'rule' | 'severity' | 'message' | 'nodes' | 'edge'>;

export interface LayoutOptions {
  /** Marked on their edge if they have one, else on their steps. */
  findings?: readonly Mark[];
  /** Marks nothing: neither findings nor fake edges. */
  plain?: boolean;
}

export interface DrawOptions extends LayoutOptions {
  /** A second graph, drawn beside the first as "after" to its "before". */
  after?: { graph: Graph; findings?: readonly Mark[] };
}

export interface SvgOptions extends DrawOptions {
  /** The name, the goal and the legend. On by default, like the others. */
  header?: boolean;
  embedFont?: boolean;
  grain?: boolean;
  /** Off for a graph whose rows are not waves. */
  waveNumbers?: boolean;
}
