import type { Edge, Finding, Graph, Link, SpecPath, Step, Vertex, Workflow } from '@edgewise/core';
import type { Resources } from './analysis/resources.js';

export interface Context {
  graph: Graph;
  resources: Resources;
  unknownKeys: Workflow['unknownKeys'];
  ruleIds: readonly string[];
}

/** What a rule found, before it has a place in a file. */
export interface Defect {
  message: string;
  fix: string;
  at: SpecPath;
  /** Points at the key of `at` rather than its value. */
  atKey?: boolean;
  steps: Vertex[];
  link?: Link;
  /** The one step at fault, where `steps` also names others. Only its `allow` counts. */
  culprit?: Vertex;
  /** Tells apart defects of one rule on the same steps, such as a field's name. */
  subject?: string;
  severity?: Finding['severity'];
}

export interface Rule {
  id: string;
  severity: Finding['severity'];
  /** One sentence, for lists of rules. */
  summary: string;
  check(context: Context): Iterable<Defect>;
}

export const allows = (owner: Step | Edge, rule: string): boolean => owner.allow?.[rule] !== undefined;

export const linkAllows = ({ edge, from, to }: Link, rule: string): boolean =>
  allows(edge, rule) || allows(from.step, rule) || allows(to.step, rule);

export const stepPath = (vertex: Vertex, ...rest: SpecPath): SpecPath => ['nodes', vertex.index, ...rest];

export const edgePath = (link: Link, ...rest: SpecPath): SpecPath => ['edges', link.edgeIndexes[0], ...rest];

/** The fields of a defect that is about one edge. */
export const onLink = (link: Link) => ({ link, steps: [...new Set([link.from, link.to])], at: edgePath(link) });

export const arrow = ({ from, to }: Link): string => `${from.id} -> ${to.id}`;

export const quoted = (names: readonly string[]): string => names.map((name) => `'${name}'`).join(', ');
