import { memoised } from '../memo.js';
import { anyOverlap } from '../resources.js';
import type { Edge, Fields, Step } from '../spec.js';
import { isBarrier, outputOf } from '../step.js';
import type { Link, Vertex, WaitReason } from './types.js';

const namesOf = memoised((fields: Fields) => Object.keys(fields));

function shareField(a: Fields, b: Fields): boolean {
  const [fewer, more] = namesOf(a).length <= namesOf(b).length ? [a, b] : [b, a];
  return namesOf(fewer).some((field) => Object.hasOwn(more, field));
}

/** Whether `later` takes in a field, or reads a file, that the verifier took in. */
function usesWhatWasChecked(verifier: Step, later: Step): boolean {
  return shareField(verifier.in, later.in) || anyOverlap(verifier.reads, later.reads);
}

/** The safeguard, if any, that forbids letting `later` start without an `earlier` step that it now waits for. */
export function safeguardBetween(earlier: Step, later: Step): 'barrier' | 'verifier' | 'reads' | undefined {
  if (isBarrier(earlier) || isBarrier(later)) return 'barrier';
  if (earlier.kind === 'verifier' && later.kind !== 'verifier') {
    if (namesOf(later.in).length === 0 || usesWhatWasChecked(earlier, later)) return 'verifier';
  }
  return anyOverlap(earlier.writes, later.reads) ? 'reads' : undefined;
}

function reasonToWait(edge: Edge, from: Step, to: Step): WaitReason | undefined {
  if (edge.order !== undefined) return 'order';
  if (edge.when) return 'when';
  const safeguard = safeguardBetween(from, to);
  if (safeguard) return safeguard;
  if (to.kind === 'verifier' && from.kind !== 'verifier') return 'verifier';
  return to.join === undefined ? undefined : 'join';
}

export interface Connection {
  from: Vertex;
  to: Vertex;
  edge: Edge;
  edgeIndexes: [number, ...number[]];
}

/** Folds edges with the same ends, condition and loop into the first of them. */
export function foldRepeats(connections: Connection[]): Connection[] {
  const groups = new Map<string, [Connection, ...Connection[]]>();
  for (const connection of connections) {
    const { from, to, edge } = connection;
    const condition = edge.when || edge.loop ? JSON.stringify([edge.when, edge.loop]) : '';
    const key = `${from.index} ${to.index} ${condition}`;
    const group = groups.get(key);
    if (group) group.push(connection);
    else groups.set(key, [connection]);
  }
  return Array.from(groups.values(), fold);
}

function fold([first, ...repeats]: [Connection, ...Connection[]]): Connection {
  if (repeats.length === 0) return first;
  const edges = [first, ...repeats].map(({ edge }) => edge);
  const order = edges.find((edge) => edge.order !== undefined)?.order;
  const allowed = edges.flatMap(({ allow }) => Object.entries(allow ?? {}));
  const edge: Edge = { ...first.edge, carries: [...new Set(edges.flatMap(({ carries }) => carries))] };
  if (order !== undefined) edge.order = order;
  // Reversed, so that the first reason given for a rule is the one kept.
  if (allowed.length > 0) edge.allow = Object.fromEntries(allowed.reverse());
  return { ...first, edge, edgeIndexes: [first.edgeIndexes[0], ...repeats.flatMap((repeat) => repeat.edgeIndexes)] };
}

export function classify(connections: Connection[]): Link[] {
  const unconditional = new Set(connections.filter(({ edge }) => !edge.when && !edge.loop).map(({ to }) => to));
  return connections.map(({ from, to, edge, edgeIndexes }): Link => {
    const named = edge.carries.length > 1 ? [...new Set(edge.carries)] : edge.carries;
    const sent = named.filter((field) => outputOf(from.step, field) !== undefined);
    if (edge.loop) return { from, to, edge, edgeIndexes, kind: 'loop', fields: sent, counted: false, arrives: false };

    const fields = sent.filter((field) => Object.hasOwn(to.step.in, field));
    const required = edge.order !== undefined || from.step.kind === 'gate' || (edge.when && unconditional.has(to));
    const counted = !required;
    if (fields.length > 0) return { from, to, edge, edgeIndexes, kind: 'data', fields, counted, arrives: true };

    const reason = reasonToWait(edge, from.step, to.step);
    if (!reason) return { from, to, edge, edgeIndexes, kind: 'fake', fields, counted, arrives: true };
    const arrives = counted && to.step.join !== undefined;
    return { from, to, edge, edgeIndexes, kind: 'wait', reason, fields, counted, arrives };
  });
}
