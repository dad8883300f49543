// Looks for stand-in outputs that lead a run to given steps. It only proposes: a simulation shows what is reached.
import type { Link, Vertex } from '@edgewise/core';
import type { Meter } from './meter.js';
import { APPROVED, type StandIns } from './stand-ins.js';

/** Choosing among the branches of many joins is as hard as satisfiability, so the search for one step gives up. */
const MOST_BACKTRACKS = 1_000;

/** A quorum: `needed` more results, from the links at `next` and after. */
type Quorum = { links: Link[]; next: number; needed: number; weigh: (link: Link) => number };
type Goal = { step: Vertex } | { link: Link } | { quorum: Quorum };
/** A list that shares its tail, so that going back to a choice costs nothing. */
type Goals = { goal: Goal; rest: Goals } | undefined;

function goalsOf({ step, inbound }: Vertex): Goal[] {
  const { join = 'all', expects = 0 } = step;
  const links = join === 'all' ? [] : inbound.filter(({ counted }) => counted);
  const goals: Goal[] = inbound.filter(({ counted }) => join === 'all' || !counted).map((link) => ({ link }));
  if (links.length === 0) return goals;
  const weigh = ({ from: { step } }: Link) =>
    step.fanOut && join !== 'majority' ? (step.fanOut.cap ?? Number.POSITIVE_INFINITY) : 1;
  const share = typeof join === 'object' ? join.atLeast : join === 'majority' ? Math.floor(links.length / 2) + 1 : 1;
  const arrivesAnyway = inbound.reduce((sum, link) => sum + (link.arrives && !link.counted ? weigh(link) : 0), 0);
  const needed = Math.max(share, join === 'majority' ? 0 : expects - arrivesAnyway);
  return [{ quorum: { links, next: 0, needed, weigh } }, ...goals];
}

export class RouteFinder {
  readonly #standIns: StandIns;
  readonly #meter: Meter;
  readonly #unreachable: ReadonlySet<Vertex>;
  readonly #reached = new Set<Vertex>();
  /** Steps that conflict with the routes chosen so far. */
  readonly #excluded = new Set<Vertex>();

  constructor(standIns: StandIns, unreachable: ReadonlySet<Vertex>, meter: Meter) {
    this.#standIns = standIns;
    this.#unreachable = unreachable;
    this.#meter = meter;
  }

  /** Adds the demands that lead to one more step. Returns false, adding none, if it finds no way. */
  leadTo(target: Vertex): boolean {
    const entered: Vertex[] = [];
    const mark = (goals: Goals) => ({ goals, entered: entered.length, demands: this.#standIns.size });
    const start = mark(undefined);
    const alternatives: (typeof start)[] = [];
    let goals: Goals = { goal: { step: target }, rest: undefined };
    for (let backtracks = 0; goals; ) {
      this.#meter(0.1);
      const { goal, rest }: NonNullable<Goals> = goals;
      const subgoals = this.#pursue(goal, entered, (other) => alternatives.push(mark({ goal: other, rest })));
      if (subgoals) {
        goals = subgoals.reduce((list: Goals, next): Goals => ({ goal: next, rest: list }), rest);
        continue;
      }
      // Passing over a branch that fails at once is no real step back.
      if (alternatives.at(-1)?.entered !== entered.length) backtracks++;
      const back = (backtracks <= MOST_BACKTRACKS && alternatives.pop()) || start;
      for (const vertex of entered.splice(back.entered)) this.#reached.delete(vertex);
      this.#standIns.rewind(back.demands);
      if (back === start) {
        this.#excluded.add(target);
        return false;
      }
      goals = back.goals;
    }
    return true;
  }

  /** Closes the nearest route above these steps that no chosen route needs. Returns false if none is left. */
  leadAwayFrom(steps: Vertex[], tried: Set<Link>): boolean {
    const above = new Set(steps);
    for (const { inbound } of above) {
      this.#meter(inbound.length / 10);
      for (const link of inbound) {
        above.add(link.from);
        if (!link.edge.when || tried.has(link)) continue;
        tried.add(link);
        if (this.#standIns.demand(link.from, link.edge.when, false)) return true;
      }
    }
    return false;
  }

  /** What must be done for a goal, last first, or undefined if it cannot be met. */
  #pursue(goal: Goal, entered: Vertex[], otherwise: (goal: Goal) => void): Goal[] | undefined {
    if ('link' in goal) return this.#take(goal.link) ? [{ step: goal.link.from }] : undefined;
    if ('step' in goal) {
      const { step } = goal;
      if (this.#reached.has(step)) return [];
      if (this.#excluded.has(step) || this.#unreachable.has(step)) return undefined;
      this.#reached.add(step);
      entered.push(step);
      return goalsOf(step);
    }
    const { links, next, needed, weigh } = goal.quorum;
    const link = links[next];
    if (needed <= 0) return [];
    if (!link) return undefined;
    const later = { ...goal.quorum, next: next + 1 };
    otherwise({ quorum: later });
    return [{ quorum: { ...later, needed: needed - weigh(link) } }, { link }];
  }

  #take({ from, edge: { when } }: Link): boolean {
    const needsApproval = from.step.kind === 'gate' && when?.field !== 'approved';
    return (!needsApproval || this.#standIns.demand(from, APPROVED)) && (!when || this.#standIns.demand(from, when));
  }
}
