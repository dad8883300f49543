import type { Objection } from '../plan/objections.js';
import type { Plan } from '../plan/plan.js';

export interface Emitter {
  /** What this target cannot keep, besides what none can. */
  objections(plan: Plan): Iterable<Objection>;
  emit(plan: Plan): string;
}
