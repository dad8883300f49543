import { LIMITS } from '../limits.js';
import type { Edge, Fault, Step } from '../spec.js';
import { GATE_ANSWER } from '../step.js';

/** For each step, the suppliers of each of its inputs. */
type Wiring = Map<Step, Map<string, Step[]>>;

const tooMany = (what: string): Fault => ({
  path: ['edges'],
  message: `edges: auto can wire at most ${what}; write the edges out`,
});

/** What `edges: auto` stands for: each input comes from the steps that output it. */
export function autoEdges(steps: Step[]): Edge[] | Fault {
  const gates = steps.filter((step) => step.kind === 'gate');
  if (gates.length > LIMITS.autoGates) return tooMany(`${LIMITS.autoGates} gates`);
  const suppliers = byField(steps, originalOutputs);
  const readers = byField(steps, (step) => Object.keys(step.in));
  const overLimit = tooMany(`${LIMITS.edges} inputs to their suppliers`);

  let wires = 0;
  const wiring: Wiring = new Map();
  for (const step of steps) {
    const inputs = new Map<string, Step[]>();
    for (const field of Object.keys(step.in)) {
      const sources = suppliers.get(field)?.filter((source) => source !== step) ?? [];
      wires += sources.length;
      if (wires > LIMITS.edges) return overLimit;
      inputs.set(field, sources);
    }
    wiring.set(step, inputs);
  }
  for (const gate of gates) {
    wires += routeThrough(gate, readers, wiring);
    if (wires > LIMITS.edges) return overLimit;
  }
  return steps.flatMap((step) => edgesInto(step, wiring));
}

function byField(steps: Step[], fieldsOf: (step: Step) => string[]): Map<string, Step[]> {
  const index = new Map<string, Step[]>();
  for (const step of steps) {
    for (const field of fieldsOf(step)) {
      const known = index.get(field);
      if (known) known.push(step);
      else index.set(field, [step]);
    }
  }
  return index;
}

/** What a gate passes on, and its answer, are wired by `routeThrough`. */
function originalOutputs(step: Step): string[] {
  const fields = Object.keys(step.out);
  if (step.kind !== 'gate') return fields;
  return fields.filter((field) => !Object.hasOwn(step.in, field) && !Object.hasOwn(GATE_ANSWER, field));
}

/**
 * A step that reads what a gate approves takes it from the gate alone, and one that reads its answer takes that too,
 * unless the gate itself waits for that step. Returns the number of wires gained.
 */
function routeThrough(gate: Step, readers: Map<string, Step[]>, wiring: Wiring): number {
  const before = new Set([gate]);
  for (const step of before) {
    for (const sources of wiring.get(step)?.values() ?? []) for (const source of sources) before.add(source);
  }
  let gained = 0;
  for (const field of Object.keys({ ...gate.in, ...GATE_ANSWER })) {
    for (const reader of readers.get(field) ?? []) {
      const sources = wiring.get(reader)?.get(field);
      if (!sources || before.has(reader)) continue;
      if (Object.hasOwn(gate.in, field)) gained -= sources.splice(0).length;
      sources.push(gate);
      gained++;
    }
  }
  return gained;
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
