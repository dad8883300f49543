import { Document, isCollection, isScalar, visit } from 'yaml';
import type { Edge, Spec, Step } from './spec.js';

const FLOW_WIDTH = 100;

const unlessEmpty = <Value extends object>(value: Value) => (Object.keys(value).length > 0 ? value : undefined);

function writtenStep({ id, label, kind, in: inputs, out, ...rest }: Step) {
  const named = { id, label: label === id ? undefined : label, kind: kind === 'worker' ? undefined : kind };
  return { ...named, in: unlessEmpty(inputs), out: unlessEmpty(out), ...rest };
}

const writtenEdge = ({ from, to, carries, ...rest }: Edge) => ({ from, to, carries: unlessEmpty(carries), ...rest });

/** A spec as YAML, without its defaults. Each of the `comments` becomes one line above it. */
export function specText({ version, name, nodes, edges, ...top }: Spec, comments: readonly string[] = []): string {
  const data = { version, name, ...top, nodes: nodes.map(writtenStep), edges: edges.map(writtenEdge) };
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      // The lists of steps and edges stay blocks; anything short inside them takes one line.
      const isInside = path.filter(isCollection).length > 1 || node.items.every(isScalar);
      const json = isInside ? JSON.stringify(node) : undefined;
      if (json === undefined || json.length > FLOW_WIDTH || json.includes('\\n')) return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  const heading = comments.map((comment) => `# ${comment.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}\n`).join('');
  return heading + document.toString({ lineWidth: 0 });
}
