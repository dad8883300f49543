// The steps and fields of a spec, from calls: as declared, or else named after the variables that take the results.
import type { Step } from '@edgewise/core';
import type { Call } from './value.js';

export type Shape = Partial<Step> & Pick<Step, 'id' | 'in' | 'out'>;

export interface Shapes {
  shapeOf: (call: Call) => Shape;
  carried: (from: Call, to: Call) => string[];
}

export function declaredShapes(declared: ReadonlyMap<Call, Shape>): Shapes {
  const shapeOf = (call: Call): Shape => ({ in: {}, out: {}, ...declared.get(call), id: call.id });
  return {
    shapeOf,
    carried(from, to) {
      const outputs = Object.keys(shapeOf(from).out);
      const taken = [...to.input.sources].filter(({ call }) => call === from).map(({ field = '' }) => field);
      const sent = taken.every((field) => outputs.includes(field)) ? [...new Set(taken)] : outputs;
      return sent.filter((field) => Object.hasOwn(shapeOf(to).in, field));
    },
  };
}

export function inferredShapes(calls: readonly Call[]): Shapes {
  const names = new Map<Call, string>();
  const used = new Set<string>();
  for (const call of calls) {
    const name = call.resultName && !used.has(call.resultName) ? call.resultName : `${call.id}_result`;
    names.set(call, name);
    used.add(name);
  }
  const nameOf = (call: Call) => names.get(call) ?? call.id;
  return {
    carried: (from) => [nameOf(from)],
    shapeOf(call) {
      const inputs = [...call.input.sources]
        .filter((source) => source.call !== call)
        .map((source) => nameOf(source.call));
      const over = call.over && (inputs.includes(call.over) || !used.has(call.over) ? call.over : `${call.over}_list`);
      return {
        id: call.id,
        in: Object.fromEntries([...inputs, ...(over ? [over] : [])].map((name) => [name, 'unknown'])),
        out: { [nameOf(call)]: 'unknown' },
        fanOut: over ? { over } : undefined,
      };
    },
  };
}
