import { type Graph, outputNames, unsuppliedInputs, type Vertex } from '@edgewise/core';
import { hasLenientJoin, isRequired, startsRoute } from '../analysis/arrivals.js';
import { type StepSet, StepSets, without } from '../analysis/step-sets.js';
import { allows, quoted } from '../rule.js';
import type { Supply } from './draft.js';
import { nearestSuppliers } from './nearest.js';

function lackedInputs(vertex: Vertex): string[] {
  const { step } = vertex;
  return allows(step, 'MISSING_INPUT') || allows(step, 'FORGOTTEN_EDGE') ? [] : unsuppliedInputs(vertex);
}

/** Finds the steps that can supply the inputs which no edge carries. */
export class Suppliers {
  readonly #lacking: Map<Vertex, string[]>;
  readonly #sets: StepSets;
  readonly #outputting: (fields: string[]) => StepSet;
  readonly #routes: StepSet;
  readonly #waitsFor: (vertex: Vertex) => StepSet;
  readonly #needs: (vertex: Vertex) => StepSet;

  constructor(graph: Graph) {
    this.#lacking = new Map();
    for (const vertex of graph.vertices) {
      const fields = lackedInputs(vertex);
      if (fields.length > 0) this.#lacking.set(vertex, fields);
    }
    const lacked = new Set([...this.#lacking.values()].flat());
    const offered = ({ step }: Vertex) => outputNames(step).filter((field) => lacked.has(field));
    const sets = new StepSets(
      graph,
      (vertex) => lacked.size > 0 && (startsRoute(vertex) || offered(vertex).length > 0),
    );
    this.#sets = sets;
    this.#outputting = sets.byKey(offered);
    this.#routes = sets.ofAll(sets.members.filter(startsRoute));
    this.#waitsFor = sets.ancestors();
    this.#needs = this.#routes === 0n ? this.#waitsFor : sets.ancestors(isRequired);
  }

  /** For each lacking input, the nearest ancestor that outputs it. */
  nearestAncestors(): Supply[] {
    const nearest = nearestSuppliers(this.#sets.members, this.#lacking);
    return this.#gather('the nearest step above it that outputs', (to, field) => {
      const [only, another] = this.#sets.some(this.#outputting([field]) & this.#waitsFor(to), 2);
      return another ? nearest(to, field) : only;
    });
  }

  /** For each lacking input, the only step that outputs it and does not wait for its reader. */
  soleSuppliers(): Supply[] {
    const sets = this.#sets;
    const descendantsOf = sets.descendants();
    return this.#gather('the only step that can supply', (to, field) => {
      const [only, another] = sets.some(without(this.#outputting([field]), descendantsOf(to) | sets.of(to)), 2);
      return another ? undefined : only;
    });
  }

  #gather(role: string, supplierOf: (to: Vertex, field: string) => Vertex | undefined): Supply[] {
    return [...this.#lacking].flatMap(([to, lacked]) => {
      const bySupplier = new Map<Vertex, string[]>();
      for (const field of lacked) {
        const from = supplierOf(to, field);
        if (!from || !this.#maySupply(from, to)) continue;
        if (!bySupplier.get(from)?.push(field)) bySupplier.set(from, [field]);
      }
      return Array.from(bySupplier, ([from, fields]) => ({
        from,
        to,
        fields,
        why: `'${from.id}' is ${role} ${quoted(fields)}`,
      }));
    });
  }

  /** A new edge must not change on which routes its target runs. */
  #maySupply(from: Vertex, to: Vertex): boolean {
    if (this.#routes === 0n || to.inbound.some((link) => link.from === from)) return true;
    // One edge without a `when` would make every branch of this merge required.
    if (hasLenientJoin(to.step) && to.inbound.length > 0 && to.inbound.every(({ edge }) => edge.when)) return false;
    const needed = this.#needs(to);
    const routes = this.#routes & (this.#waitsFor(from) | this.#sets.of(from));
    return this.#sets.has(needed, from) || without(routes, needed) === 0n;
  }
}
