// Which ready attempt may start next: within the concurrency limit, and never beside a writer of the same resource.
import { type Graph, indexResources, type Vertex } from '@edgewise/core';

/** Without a `concurrency`, a fan-out must still not exhaust the machine's processes. */
const DEFAULT_PROCESSES = 64;

export interface Slot {
  vertex: Vertex;
  instance: number;
}

/** `Array.shift` takes time that grows with a long array. */
class Queue<Item> {
  #items: Item[] = [];
  #head = 0;

  get first(): Item | undefined {
    return this.#items[this.#head];
  }
  push(item: Item): void {
    this.#items.push(item);
  }
  drop(): void {
    if (++this.#head < this.#items.length) return;
    this.#items = [];
    this.#head = 0;
  }
}

type Pool = 'inline' | 'process' | 'outside';

/** Steps that the same things hold back share a lane, so that only its head is ever looked at. */
interface Lane {
  pool: Pool;
  writes: readonly string[];
  rivals: readonly string[];
  slots: Queue<Slot>;
}

export class Admission {
  readonly #lanes: Lane[];
  readonly #open: Record<Pool, Queue<Lane>> = { inline: new Queue(), process: new Queue(), outside: new Queue() };
  /** The resources being written, each with the lanes that wait for it. */
  readonly #held = new Map<string, Lane[]>();
  readonly #limit: number;
  readonly #processLimit: number;
  readonly #readyOutside = new Map<string, number>();
  #ready = 0;
  #running = 0;
  #processes = 0;

  constructor(graph: Graph, outside: ReadonlySet<string>, concurrency: number | undefined) {
    this.#limit = concurrency ?? Number.POSITIVE_INFINITY;
    this.#processLimit = concurrency ?? DEFAULT_PROCESSES;
    const overlapping = indexResources(graph.vertices.flatMap(({ step }) => step.writes ?? []));
    const lanes = new Map<string, Lane>();
    this.#lanes = graph.vertices.map(({ step }) => {
      const pool = outside.has(step.id) ? 'outside' : step.command || step.checks?.length ? 'process' : 'inline';
      // Whoever silences the rule vouches that the writes do not collide.
      const writes = step.allow?.HIDDEN_EDGE === undefined ? (step.writes ?? []) : [];
      const name = JSON.stringify([pool, writes]);
      const lane = lanes.get(name) ?? { pool, writes, rivals: writes.flatMap(overlapping), slots: new Queue() };
      lanes.set(name, lane);
      return lane;
    });
  }

  /** How many attempts are ready and have not started. */
  get ready(): number {
    return this.#ready;
  }

  /** Whether `take` would give an attempt. */
  get hasStartable(): boolean {
    return (this.#head('inline') ?? this.#head('process')) !== undefined;
  }

  /** The steps with attempts that wait for an outside agent to take them. */
  get readyOutside(): string[] {
    return [...this.#readyOutside.keys()];
  }

  add(slot: Slot): void {
    const lane = this.#laneOf(slot.vertex);
    if (!lane.slots.first) this.#open[lane.pool].push(lane);
    lane.slots.push(slot);
    this.#count(lane, slot, 1);
  }

  /** The next attempt that we may perform, which then counts as running. */
  take(): Slot | undefined {
    const inline = this.#head('inline');
    const process = this.#processes < this.#processLimit ? this.#head('process') : undefined;
    return this.#start(inline && process && indexOf(process) < indexOf(inline) ? process : (inline ?? process));
  }

  takeOutside(): Slot | undefined {
    return this.#start(this.#head('outside'));
  }

  occupy(vertex: Vertex): void {
    this.#running++;
    if (this.#laneOf(vertex).pool === 'process') this.#processes++;
    this.lock(vertex);
  }

  vacate(vertex: Vertex): void {
    this.#running--;
    if (this.#laneOf(vertex).pool === 'process') this.#processes--;
  }

  lock(vertex: Vertex): void {
    for (const resource of this.#laneOf(vertex).writes) if (!this.#held.has(resource)) this.#held.set(resource, []);
  }

  unlock(vertex: Vertex): void {
    const { writes } = this.#laneOf(vertex);
    const waiting = [...new Set(writes)].flatMap((resource) => this.#held.get(resource) ?? []);
    for (const resource of writes) this.#held.delete(resource);
    for (const lane of waiting.sort((a, b) => indexOf(a) - indexOf(b))) this.#open[lane.pool].push(lane);
  }

  #laneOf({ index, id }: Vertex): Lane {
    const lane = this.#lanes[index];
    if (!lane) throw new Error(`'${id}' is not in the graph`);
    return lane;
  }

  #head(pool: Pool): Lane | undefined {
    if (this.#running >= this.#limit) return undefined;
    const open = this.#open[pool];
    for (let lane = open.first; lane; lane = open.first) {
      const held = lane.rivals.find((resource) => this.#held.has(resource));
      if (held === undefined) return lane;
      this.#held.get(held)?.push(lane);
      open.drop();
    }
    return undefined;
  }

  #start(lane: Lane | undefined): Slot | undefined {
    const slot = lane?.slots.first;
    if (!lane || !slot) return undefined;
    lane.slots.drop();
    if (!lane.slots.first) this.#open[lane.pool].drop();
    this.#count(lane, slot, -1);
    this.occupy(slot.vertex);
    return slot;
  }

  #count({ pool }: Lane, { vertex: { id } }: Slot, change: number): void {
    this.#ready += change;
    if (pool !== 'outside') return;
    const count = (this.#readyOutside.get(id) ?? 0) + change;
    if (count > 0) this.#readyOutside.set(id, count);
    else this.#readyOutside.delete(id);
  }
}

const indexOf = (lane: Lane) => lane.slots.first?.vertex.index ?? 0;
