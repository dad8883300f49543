// Reads a state's definition: `Annotation.Root`, the older `channels`, `StateSchema` or a zod object.
import { Node } from 'ts-morph';
import type { Channel } from './graph.js';
import { bare, methodOf, returnsOf } from './syntax.js';
import { isForeign, type Values } from './values.js';

type Channels = [string, Channel][];

/** A key whose definition cannot be read is left out, and nothing is claimed about it. */
export function channelsOf(state: Node | undefined, values: Values): Channels {
  if (!state) return [];
  const from = (inner: Node | undefined) => values.inside('channels', state, () => channelsOf(inner, values)) ?? [];
  const name = values.libraryName(state) ?? '';
  if (name.startsWith('Messages')) return [['messages', 'merge']];
  if (/^(?:Annotation\.Root|StateSchema|(?:\w+\.)?object)$/.test(name))
    return fieldsOf(values.argumentsOf(state)[0], values);
  const written = bare(state);
  if (Node.isPropertyAccessExpression(written) && /^(?:spec|shape|fields)$/.test(written.getName()))
    return from(written.getExpression());
  const options = values.entries(state)?.known;
  if (options?.has('channels')) return fieldsOf(options.get('channels'), values);
  return ['input', 'output', 'stateSchema', 'state'].flatMap((key) => from(options?.get(key)));
}

function fieldsOf(object: Node | undefined, values: Values): Channels {
  const { known = [], rest = [] } = values.entries(object) ?? {};
  const own = [...known].flatMap(([key, field]): Channels => {
    const channel = channelOf(field, values);
    return channel ? [[key, channel]] : [];
  });
  return [...rest.flatMap((spread) => values.inside('fields', spread, () => channelsOf(spread, values)) ?? []), ...own];
}

function channelOf(field: Node, values: Values): Channel | undefined {
  const node = values.node(field);
  const name = values.libraryName(field);
  if (Node.isNullLiteral(node) || isPlainSchema(node, values)) return 'single';
  const given =
    name === 'Annotation'
      ? values.argumentsOf(field)[0]
      : name === 'ReducedValue'
        ? values.argumentsOf(field)[1]
        : field;
  if (!given) return 'single';
  const options = values.entries(given);
  const reducer = options?.known.get('reducer') ?? options?.known.get('value');
  if (!reducer || Node.isNullLiteral(reducer)) return options?.rest.length === 0 ? 'single' : undefined;
  return overwrites(reducer, values) ? 'overwrite' : 'merge';
}

/** A zod type that carries no reducer. */
function isPlainSchema(schema: Node | undefined, values: Values): boolean {
  for (let method = methodOf(schema); method; method = methodOf(method.receiver)) {
    if (/^(?:register|meta|reducer|metadata)$/.test(method.name)) return false;
    const root = values.resolve(method.receiver);
    if (isForeign(root)) return /^zod\b/.test(root.module);
  }
  return false;
}

/** Such as `(old, next) => next ?? old`. */
function overwrites(reducer: Node, values: Values): boolean {
  const callable = values.callable(reducer);
  const [old, next] = callable?.getParameters().map((parameter) => parameter.getName()) ?? [];
  if (!callable || next === undefined) return false;
  const picks = (result: Node | undefined): boolean => {
    const node = result && bare(result);
    if (Node.isConditionalExpression(node))
      return (
        /^[\w$]+(?:\s*[!=]==?\s*(?:undefined|null))?$/.test(node.getCondition().getText()) &&
        [node.getWhenTrue(), node.getWhenFalse()].some(picks) &&
        [node.getWhenTrue(), node.getWhenFalse()].every((branch) => [old, next].includes(branch.getText()))
      );
    if (Node.isBinaryExpression(node))
      return /^(?:\?\?|\|\|)$/.test(node.getOperatorToken().getText()) && picks(node.getLeft());
    return node?.getText() === next;
  };
  return returnsOf(callable).every(picks);
}
