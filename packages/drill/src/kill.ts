// What one death does to a run. Only the steps that it can affect are run again; the rest keep their healthy records.
// That makes a drill of every step about as costly as a few whole runs.
import type { Graph, Loop, Vertex } from '@edgewise/core';
import { type RunRecord, type RunStatus, stateOf, stepOf, type Subject } from '@edgewise/trace';
import type { Death } from './deaths.js';
import type { Meter } from './meter.js';
import { type Answer, simulate } from './simulate.js';
import type { StandIns } from './stand-ins.js';

/** A run in which nothing was killed. */
export interface Rehearsal {
  run: RunRecord;
  standIns: StandIns;
}

export interface Aftermath {
  status: RunStatus;
  /** What keeps the run from succeeding: the victim if its death is enough, or else the first step that is. */
  cause?: Vertex;
}

/** A step for which no output would be accepted can only fail. */
const answerWith = (output: Record<string, unknown> | undefined): Answer => (output ? { output } : { dies: true });

export function endsTheRun(run: RunRecord, { id }: Vertex): boolean {
  const step = stepOf(run, id);
  const state = stateOf(step);
  if (state === 'failed' || state === 'blocked') return !step.optional;
  return state === 'rejected' || state === 'needs_reconciliation';
}

export class Killer {
  readonly #graph: Graph;
  readonly #meter: Meter;
  readonly #loopFrom: Map<Vertex, Loop>;

  constructor(graph: Graph, meter: Meter) {
    this.#graph = graph;
    this.#meter = meter;
    this.#loopFrom = new Map(graph.loops.map((loop) => [loop.source, loop]));
  }

  rehearse(standIns: StandIns): Rehearsal {
    const answer = ({ node }: Subject) => answerWith(standIns.outputOf(this.#named(node)));
    const args = standIns.outputOf('caller') ?? {};
    return { standIns, run: simulate({ spec: this.#graph.spec, args, answer }, this.#meter) };
  }

  kill(death: Death, rehearsal: Rehearsal): Aftermath {
    const { status: healthy } = rehearsal.run;
    // A second pass may also go around what fails the healthy run, which only a whole run shows.
    const isWhole = healthy !== 'succeeded' && death.detour !== undefined;
    const steps = new Set<Vertex>(isWhole ? this.#graph.vertices : []);
    for (let next = [death.victim, death.detour?.loop.source ?? death.victim]; ; ) {
      this.#grow(steps, next);
      const run = this.#rerun(steps, death, rehearsal);
      const causes = [...steps].filter((vertex) => endsTheRun(run, vertex)).sort((a, b) => a.rank - b.rank);
      const cause = causes.includes(death.victim) ? death.victim : causes[0];
      if (healthy !== 'succeeded') return { status: isWhole || cause ? run.status : healthy, cause };
      next = this.#affectedBeyond(steps, run, rehearsal.run);
      // What has been left out can only change the steps of a later rank.
      const isFinal = next.every(({ rank }) => cause && run.status !== 'succeeded' && cause.rank <= rank);
      if (isFinal) return { status: run.status, cause };
    }
  }

  /** The whole run with this death, where `kill` stops as soon as the ending is certain. */
  replay(death: Death, rehearsal: Rehearsal): RunRecord {
    return this.#rerun(new Set(this.#graph.vertices), death, rehearsal);
  }

  #named(id: string): Vertex {
    const vertex = this.#graph.byId.get(id);
    if (!vertex) throw new Error(`'${id}' is not in the graph`);
    return vertex;
  }

  #withLoop(vertex: Vertex): Iterable<Vertex> {
    return this.#loopFrom.get(vertex)?.region ?? [vertex];
  }

  /** Adds the steps with their loops, then those below until the set has doubled, so that few reruns are needed. */
  #grow(steps: Set<Vertex>, added: Vertex[]): void {
    const least = 2 * steps.size;
    const queue = new Set(added);
    for (const vertex of queue) {
      if (!steps.has(vertex)) for (const member of this.#withLoop(vertex)) steps.add(member);
      if (steps.size < least && queue.size < least) for (const { to } of vertex.outbound) queue.add(to);
    }
  }

  #affectedBeyond(steps: Set<Vertex>, run: RunRecord, healthy: RunRecord): Vertex[] {
    const changed = [...steps].filter(({ id, step }) => {
      const [now, before] = [stepOf(run, id), stepOf(healthy, id)];
      // A gate passes its input on, so its output may have changed while its fate has not.
      return step.kind === 'gate' || now.outcome !== before.outcome || now.of !== before.of || now.pass !== before.pass;
    });
    const sources = new Set(changed.flatMap((vertex) => [...this.#withLoop(vertex)]));
    const links = [...sources].flatMap(({ outbound }) => outbound);
    this.#meter(links.length / 10);
    return links.map(({ to }) => to).filter((vertex) => !steps.has(vertex));
  }

  #rerun(steps: Set<Vertex>, { victim, answer, oneInstance, detour }: Death, { run, standIns }: Rehearsal): RunRecord {
    const links = [...steps].flatMap((vertex) => [...vertex.inbound, ...(this.#loopFrom.get(vertex)?.links ?? [])]);
    const around = [...new Set(links.map(({ from }) => from))].filter((vertex) => !steps.has(vertex));
    const settled = around.map(({ id }) => stepOf(run, id)).filter(({ outcome }) => outcome);
    this.#meter(settled.reduce((sum, { of = 0 }) => sum + of / 10, 0));
    const nodes = [...steps, ...around].map(({ step }) => step);

    const answerOf = ({ node, instance }: Subject, pass: number): Answer => {
      const vertex = this.#named(node);
      if (vertex === victim && !(oneInstance && instance)) return answer;
      if (pass === 1 && vertex === detour?.loop.source && detour.complaint) return detour.complaint;
      return answerWith((pass > 1 && detour?.outputs.get(vertex)) || standIns.outputOf(vertex));
    };
    const spec = { ...this.#graph.spec, nodes, edges: links.map(({ edge }) => edge) };
    return simulate({ spec, args: run.args, answer: answerOf, settled }, this.#meter);
  }
}
