import { LIMITS } from '../limits.js';
import type { Edge, Fault, Step } from '../spec.js';
import { GATE_ANSWER } from '../step.js';

/** For each step, the suppliers of each of its inputs. */
type Wiring = Map<Step, Map<string, Step[]>>;

/** What `edges: auto` stands for: each input comes from the steps that output it. */
export function autoEdges(steps: Step[]): Edge[] | Fault {
  const suppliers = new Map<string, Step[]>();
  for (const step of steps) {
    for (const field of originalOutputs(step)) {
      const known = suppliers.get(field);
      if (known) known.push(step);
      else suppliers.set(field, [step]);
    }
  }
  let wires = 0;
  const wiring: Wiring = new Map();
  for (const step of steps) {
    const inputs = new Map<string, Step[]>();
    for (const field of Object.keys(step.in)) {
      const sources = suppliers.get(field)?.filter((source) => source !== step) ?? [];
      wires += sources.length;
      if (wires > LIMITS.edges)
        return { path: ['edges'], message: `edges: auto would make more than ${LIMITS.edges} edges` };
      inputs.set(field, sources);
    }
    wiring.set(step, inputs);
  }
  for (const step of steps) if (step.kind === 'gate') routeThrough(step, wiring);
  return steps.flatMap((step) => edgesInto(step, wiring));
}

function originalOutputs(step: Step): string[] {
  if (step.kind !== 'gate') return Object.keys(step.out);
  return Object.keys({ ...step.out, ...GATE_ANSWER }).filter((field) => !Object.hasOwn(step.in, field));
}

/** A step that reads what a gate approves takes it from the gate, unless the gate itself waits for that step. */
function routeThrough(gate: Step, wiring: Wiring): void {
  const before = new Set([gate]);
  for (const step of before) {
    for (const sources of wiring.get(step)?.values() ?? []) for (const source of sources) before.add(source);
  }
  for (const [step, inputs] of wiring) {
    if (before.has(step)) continue;
    for (const field of Object.keys(gate.in)) if (inputs.has(field)) inputs.set(field, [gate]);
  }
}

function edgesInto(step: Step, wiring: Wiring): Edge[] {
  const edges = new Map<Step, Edge>();
  for (const [field, sources] of wiring.get(step) ?? []) {
    for (const source of sources) {
      const edge = edges.get(source) ?? { from: source.id, to: step.id, carries: [] };
      edge.carries.push(field);
      edges.set(source, edge);
    }
  }
  return [...edges.values()];
}
