// Turns `--arg` values into the inputs of the steps that take them, by each step's own descriptor.
import { type Descriptor, didYouMean, type Graph, InputError, typeOf } from '@edgewise/core';
import { fieldFault } from '@edgewise/workers';

/** Text as it was typed, one entry for each time the name was given. */
export type TypedArgs = ReadonlyMap<string, readonly string[]>;

interface Reader {
  node: string;
  descriptor: Descriptor;
  /** The step fans out over it, so a list will do too. */
  mayBeList: boolean;
}

/** The steps that take each input from the caller. */
function readersOf(graph: Graph): Map<string, Reader[]> {
  const readers = new Map<string, Reader[]>();
  for (const { step, inbound } of graph.vertices) {
    const carried = new Set(inbound.flatMap(({ fields }) => fields));
    for (const [field, descriptor] of Object.entries(step.in)) {
      if (carried.has(field)) continue;
      const list = readers.get(field) ?? [];
      list.push({ node: step.id, descriptor, mayBeList: step.fanOut?.over === field });
      readers.set(field, list);
    }
  }
  return readers;
}

function asJson(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}

/** The ways to read what was typed, the likeliest first. */
function readings(texts: readonly string[], readers: Reader[]): unknown[] {
  const asItems = [texts, texts.flatMap((text) => asJson(text)[0] ?? text)];
  const [text] = texts;
  if (text === undefined || texts.length > 1) return asItems;
  const wantsList = readers.some(({ descriptor, mayBeList }) => mayBeList || typeOf(descriptor).kind === 'list');
  // A list that is cut short or misquoted must not pass as one item.
  if (wantsList && text.trimStart().startsWith('[')) return asJson(text);
  return wantsList ? [...asItems, text] : [text, ...asJson(text)];
}

function valueOf(name: string, texts: readonly string[], readers: Reader[]): unknown {
  const faultOf = (value: unknown) => {
    const faults = readers.flatMap(({ node, descriptor, mayBeList }) => {
      const fault = fieldFault(name, descriptor, value, mayBeList);
      return fault ? `${fault}, for the step '${node}'` : [];
    });
    return faults[0];
  };
  const candidates = readings(texts, readers);
  const fitting = candidates.findIndex((value) => !faultOf(value));
  if (fitting >= 0) return candidates[fitting];
  if (candidates.length === 0) throw new InputError(`--arg '${name}' starts like a JSON list, but is not one`);
  const repeated = texts.length > 1 ? `; it was given ${texts.length} times` : '';
  throw new InputError(`--arg ${faultOf(candidates.at(-1))}${repeated}`);
}

/** `seesAll` is true if some step is given every argument, declared or not. */
export function argValues(graph: Graph, typed: TypedArgs, seesAll: boolean): Record<string, unknown> {
  const readers = readersOf(graph);
  const entries = Array.from(typed, ([name, texts]): [string, unknown] => {
    if (readers.has(name) || seesAll) return [name, valueOf(name, texts, readers.get(name) ?? [])];
    throw new InputError(`no step takes the argument '${name}'${didYouMean(name, readers.keys())}`);
  });
  return Object.fromEntries(entries);
}
