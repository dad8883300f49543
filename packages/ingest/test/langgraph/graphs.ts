import { readWorkflows } from '../../src/index.js';

export const IMPORTS = "import { Annotation, Command, END, Send, START, StateGraph } from '@langchain/langgraph';\n";
const STATE = `const State = Annotation.Root({
  q: Annotation(), x: Annotation(), y: Annotation(), z: Annotation(),
  log: Annotation({ reducer: (a, b) => a.concat(b), default: () => [] }),
  last: Annotation({ reducer: (a, b) => b ?? a }),
});\n`;

/** Nodes have one-letter names. In `edges`, `^a` starts at a, `ab` is an edge, and `abc` joins a and b into c. */
export function script(edges, { nodes = {}, more = '', top = '', state = STATE } = {}) {
  const words = edges.split(' ').filter(Boolean);
  const ids = [...new Set([...edges.replace(/[ ^]/g, '').split(''), ...Object.keys(nodes)])];
  const name = (id) => (id === '^' ? 'START' : `'${id}'`);
  const source = (word) => (word.length > 2 ? `[${word.slice(0, -1).split('').map(name).join(', ')}]` : name(word[0]));
  return [
    `${IMPORTS}${top}\n${state}const graph = new StateGraph(State)`,
    ...ids.map((id) => `  .addNode('${id}', ${nodes[id] ?? `() => ({ log: ['${id}'] })`})`),
    ...words.map((word) => `  .addEdge(${source(word)}, ${name(word.at(-1))})`),
    `  ${more}.compile();\n`,
  ].join('\n');
}

export async function readGraph(text, files = {}) {
  const [reading] = await readWorkflows(text, '/app/src/graph.ts', { readFile: (path) => files[path] });
  const found = reading.findings.map(({ severity, rule, nodes }) => `${severity} ${rule} ${nodes.join(' ')}`);
  return { ...reading, found, spec: reading.workflow.spec };
}
