// LangGraph.js with its SQLite checkpointer. It is not type-checked, since it is installed only for the benchmark.
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import path from 'node:path';
import { Annotation, END, Send, START, StateGraph } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { openDatabase } from '../sqlite.mjs';
import { addOne, answerTo, LANES, range } from '../workloads.mjs';

// It adds a listener to one signal for each parallel task, which Node would warn of.
setMaxListeners(0);

const add = () => Annotation({ reducer: (total, n) => total + n, default: () => 0 });
const Counter = Annotation.Root({ n: Annotation() });
const Totals = Annotation.Root({ n: Annotation(), items: Annotation(), total: add() });

function addLane(graph, name, bodies) {
  return bodies.reduce((previous, body, depth) => {
    graph.addNode(`${name}${depth}`, body).addEdge(previous, `${name}${depth}`);
    return `${name}${depth}`;
  }, START);
}

function chainOf(delays) {
  const graph = new StateGraph(Counter);
  const bodies = delays.map((ms) => async ({ n }) => ({ n: await addOne(n, ms) }));
  return graph.addEdge(addLane(graph, 'n', bodies), END);
}

function joined(graph, sources) {
  return graph
    .addNode('join', ({ total }) => ({ n: total }))
    .addEdge(sources, 'join')
    .addEdge('join', END);
}

/** One node for each step. */
const PLAIN = {
  chain: (size) => chainOf(Array(size).fill(0)),
  skew() {
    const graph = new StateGraph(Totals);
    const bodiesOf = (delays) => delays.map((ms) => async () => ({ total: await addOne(0, ms) }));
    const ends = LANES.map((delays, index) => addLane(graph, `lane${index}_`, bodiesOf(delays)));
    return joined(graph, ends);
  },
};

/** LangGraph's best idiom for each shape: a loop over one node, `Send`, and a subgraph for each lane. */
const RESHAPED = {
  chain: (size) =>
    new StateGraph(Counter)
      .addNode('step', async ({ n }) => ({ n: await addOne(n) }))
      .addEdge(START, 'step')
      .addConditionalEdges('step', ({ n }) => (n < size ? 'step' : END), ['step', END]),
  fanOut(size) {
    const graph = new StateGraph(Totals)
      .addNode('list', () => ({ items: range(size) }))
      .addNode('work', async ({ n }) => ({ total: await addOne(n) }))
      .addEdge(START, 'list')
      .addConditionalEdges('list', ({ items }) => items.map((n) => new Send('work', { n })), ['work']);
    return joined(graph, 'work');
  },
  skew() {
    const graph = new StateGraph(Totals);
    const ends = LANES.map((delays, index) => {
      const lane = chainOf(delays).compile();
      return addLane(graph, `lane${index}_`, [async () => ({ total: (await lane.invoke({ n: 0 })).n })]);
    });
    return joined(graph, ends);
  },
};

export default async function langgraph(workload, dir, { reshaped, synchronous }) {
  const thread = { configurable: { thread_id: 'bench' } };
  async function withSaver(use) {
    const db = openDatabase(path.join(dir, 'langgraph.db'), synchronous);
    try {
      return await use(new SqliteSaver(db));
    } finally {
      db.close();
    }
  }
  // Its first read creates the tables.
  await withSaver((saver) => saver.getTuple(thread));
  return {
    execute(start) {
      const graph = (reshaped ? RESHAPED : PLAIN)[workload.shape](workload.size).compile();
      start();
      return withSaver(async (saver) => {
        graph.checkpointer = saver;
        return (await graph.invoke({ n: 0 }, { ...thread, durability: 'sync', recursionLimit: workload.size + 100 })).n;
      });
    },
    async check() {
      const { checkpoint } = await withSaver((saver) => saver.getTuple(thread));
      assert.equal(checkpoint.channel_values.n, answerTo(workload));
    },
  };
}
