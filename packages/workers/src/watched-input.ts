// Getters, since `structuredClone` refuses a Proxy. A spread, a clone or `JSON.stringify` counts as reading every field.

const STATE = Symbol('state');
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

type Fields = Record<string, unknown>;
interface Watched {
  [STATE]: { values: Fields; read: Set<string> };
}

/** Shared by all inputs, so that the instances of a fan-out have one shape and make no closures. */
const accessors = new Map<string, PropertyDescriptor>();

function accessorOf(field: string): PropertyDescriptor {
  const accessor = accessors.get(field) ?? {
    enumerable: true,
    configurable: true,
    get(this: Watched) {
      this[STATE].read.add(field);
      return this[STATE].values[field];
    },
    set(this: Watched, value: unknown) {
      Object.defineProperty(this, field, { value, writable: true, enumerable: true, configurable: true });
    },
  };
  accessors.set(field, accessor);
  return accessor;
}

const SHOW_VALUES: PropertyDescriptor = {
  value(this: Fields) {
    return { ...this };
  },
};

/** An object with the same fields, which adds to `read` the name of each one that is read. */
export function watched(values: Fields, read: Set<string>): Fields {
  const input = {};
  // Configurable, so that a Proxy around it may wrap the state.
  Object.defineProperty(input, STATE, { value: { values, read }, configurable: true });
  Object.defineProperty(input, INSPECT, SHOW_VALUES);
  for (const field of Object.keys(values)) Object.defineProperty(input, field, accessorOf(field));
  return input;
}
