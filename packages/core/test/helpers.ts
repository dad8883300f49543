import { InputError, parseSpec } from '../src/index.js';

/** A spec's text, from steps (an id stands for a bare step) and edges (`a>b` stands for a bare edge). */
export function specText(nodes, edges: unknown = [], top = {}) {
  const edgeOf = (edge) => (typeof edge === 'string' ? { from: edge.split('>')[0], to: edge.split('>')[1] } : edge);
  return JSON.stringify({
    name: 'test',
    ...top,
    nodes: nodes.map((node) => (typeof node === 'string' ? { id: node } : node)),
    edges: Array.isArray(edges) ? edges.map(edgeOf) : edges,
  });
}

export const graphOf = (nodes, edges?) => parseSpec(specText(nodes, edges)).graph;

export const ids = (vertices) => Array.from(vertices, (vertex: { id: string }) => vertex.id);

/** The error with which a text is refused. Anything but an InputError fails the test. */
export function refusal(text) {
  try {
    parseSpec(text, 'spec.yaml');
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('the spec was accepted');
}
