import type { RunEvent } from '@edgewise/trace';
import type { Grade, GraphEdge, GraphNode, NodeKind } from './types.js';

type Fields = Omit<GraphNode, 'id' | 'kind' | 'label'>;
type Details = Partial<Omit<GraphEdge, 'src' | 'dst' | 'kind' | 'record' | 'claimed'>>;

const LONGEST_LABEL = 300;

/** The nodes and edges of one source. Each edge cites the event that is being read, and is graded by its source. */
export class Sketch {
  readonly nodes = new Map<string, GraphNode>();
  readonly edges: GraphEdge[] = [];
  #record = { run_id: '', run_seq: 0, seq: 0, ts: '' };

  /** `isHearsay`: Edgewise did not run it, so a signature shows only that the signer read a file which said so. */
  constructor(
    private readonly isVerified: boolean,
    readonly isHearsay: boolean,
  ) {}

  cite(run: string, { seq, ts }: RunEvent): void {
    this.#record = { run_id: run, run_seq: seq, seq, ts };
  }

  get run(): string {
    return `run:${this.#record.run_id}`;
  }

  /** A node that runs share. */
  shared(kind: NodeKind, name: string, fields: Fields = {}): string {
    if (typeof name !== 'string') throw new TypeError(`the name of a ${kind} is not text`);
    return this.#add({ id: `${kind}:${name}`, kind, label: name, ...fields });
  }

  /** A node of the cited event. `part` tells apart several of one kind. */
  own(kind: NodeKind, label: string, fields: Fields = {}, part?: string | number): string {
    const { run_id: run, run_seq: seq } = this.#record;
    const id = `${kind}:${run}:${seq}${part === undefined ? '' : `:${part}`}`;
    const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}…` : label;
    return this.#add({ id, kind, label: short, run, ...fields });
  }

  amend(id: string, fields: Fields): void {
    Object.assign(this.nodes.get(id) ?? {}, fields);
  }

  /** What a fork throws away still stands in its parent. */
  discard(call: string): void {
    if (this.nodes.get(call)?.run === this.#record.run_id) this.amend(call, { fate: 'discarded' });
  }

  link(src: string, kind: string, dst: string, details: Details = {}): void {
    const grade: Grade = this.isHearsay ? 'INFERRED' : (details.grade ?? 'SIGNED');
    const graded = this.isVerified ? { grade } : { grade: 'UNVERIFIED' as const, claimed: grade };
    this.edges.push({ src, dst, kind, record: this.#record, ...details, ...graded });
  }

  gap(label: string, part?: string): void {
    this.link(this.run, 'recorded', this.own('gap', label, {}, part));
  }

  #add(node: GraphNode): string {
    if (!this.nodes.has(node.id)) this.nodes.set(node.id, node);
    return node.id;
  }
}
