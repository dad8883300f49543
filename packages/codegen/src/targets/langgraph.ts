// A LangGraph.js graph. Every node always runs and records how its step ended, because a LangGraph join that waits for
// a node which was routed around never fires, and the run then ends with no error.
import { argumentsDeclaration, declarationOf, headerOf, importsOf, schemaObjections } from '../code/declarations.js';
import { helpersFor } from '../code/helpers.js';
import { array, block, call, indent, listed, literal, object, sections, string } from '../code/text.js';
import { Writer } from '../code/writer.js';
import { awaited, type Cycle, isCycle, type Task, tasksOf, type Unit } from '../plan/plan.js';
import type { Emitter } from './target.js';

const DEFAULT_RECURSION_LIMIT = 25;

/** The supersteps that units can take at most. */
function superstepsOf(units: Unit[]): number {
  const passes = ({ loop }: Cycle) => Math.max(...loop.links.map(({ edge }) => edge.loop?.max ?? 1));
  return units.reduce((sum, unit) => sum + (isCycle(unit) ? 2 + passes(unit) * (superstepsOf(unit.units) + 1) : 1), 0);
}

class Builder {
  readonly channels: string[] = [];
  readonly nodes: string[] = [];
  readonly edges: string[] = [];

  constructor(readonly writer: Writer) {}

  #nameOf = ({ loop }: Cycle, role: string) => this.writer.names.of(loop, loop.source.id, role);
  #entry = (unit: Unit) =>
    string(isCycle(unit) ? this.#nameOf(unit, 'enter % loop') : this.writer.functionOf(unit.vertex));
  #exit = (unit: Unit) => (isCycle(unit) ? string(this.#nameOf(unit, 'leave % loop')) : this.#entry(unit));

  #edge(sources: string[], to: string): void {
    this.edges.push(call('.addEdge', sources.length > 1 ? array(sources) : (sources[0] ?? 'START'), to));
  }

  #valueType({ step, vertex, inputs }: Task): string {
    const { typeOf } = this.writer;
    if (step.kind === 'gate')
      return `${inputs.length > 0 ? `Omit<${typeOf(vertex, 'In')}, keyof Answer> & ` : ''}Required<Answer>`;
    return (Object.keys(step.out).length > 0 ? typeOf(vertex, 'Out') : 'void') + (step.fanOut ? '[]' : '');
  }

  #addTask(task: Task, around?: Cycle): void {
    const channel = this.writer.outcomeOf(task.vertex);
    const feedback = around && `state.${this.#nameOf(around, '% pass')}?.feedback`;
    const step = this.writer.step(task, { prefix: 'state.', feedback });
    const parameter = task.waits.length + task.inputs.length + task.vertex.feedback.length > 0 ? 'state' : '';
    this.channels.push(`${channel}: Annotation<Outcome<${this.#valueType(task)}>>(),`);
    this.nodes.push(
      block(`.addNode(${this.#entry(task)}, async (${parameter}) => ({`, [`${channel}: await ${step},`], '}))'),
    );
  }

  #addCycle(cycle: Cycle, around?: Cycle): void {
    const { writer } = this;
    const [pass, decide] = [this.#nameOf(cycle, '% pass'), string(this.#nameOf(cycle, 'decide % loop'))];
    const inherited = around?.target === cycle.target && `state.${this.#nameOf(around, '% pass')}?.feedback`;
    const first = object([
      ['number', '1'],
      ['feedback', inherited],
    ]);
    this.channels.push(`${pass}: Annotation<Pass | null>(),`);
    this.nodes.push(`.addNode(${this.#entry(cycle)}, (${inherited ? 'state' : ''}) => ({ ${pass}: ${first} }))`);
    this.add(cycle.units, this.#entry(cycle), decide, cycle);
    const outcomes = cycle.tasks.map(({ vertex }) => writer.outcomeOf(vertex));
    const steps = array(outcomes.map((name) => `state.${name}`));
    const decision = [
      `const { next, ended } = ${call('nextPass', steps, writer.waysBack(cycle), `state.${pass}!`)};`,
      `const ${array(outcomes)} = ended;`,
      `return ${listed('{', [...outcomes, `${pass}: next ?? null`], '}', ' ')};`,
    ];
    this.nodes.push(
      block(`.addNode(${decide}, (state) => {`, decision, '})'),
      `.addNode(${this.#exit(cycle)}, () => ({}))`,
    );
    const [again, leave] = [this.#entry(cycle.units[0] ?? cycle), this.#exit(cycle)];
    this.edges.push(
      call('.addConditionalEdges', decide, `(state) => (state.${pass} ? ${again} : ${leave})`, array([again, leave])),
    );
  }

  /** Adds units that start after the node `before`, and that the node `after` waits for. */
  add(units: Unit[], before: string, after: string, around?: Cycle): void {
    const last = new Set(units);
    for (const unit of units) {
      const sources = awaited(unit, units);
      for (const source of sources) last.delete(source);
      this.#edge(sources.length > 0 ? sources.map(this.#exit) : [before], this.#entry(unit));
      if (isCycle(unit)) this.#addCycle(unit, around);
      else this.#addTask(unit, around);
    }
    this.#edge([...last].map(this.#exit), after);
  }
}

export const langgraph: Emitter = {
  objections: schemaObjections,
  emit(plan) {
    const writer = new Writer(plan, true);
    const ask = (id: string) => writer.use('interrupt', `return interrupt({ gate: ${string(id)}, input });`);
    const steps = plan.tasks.map((task) => declarationOf(writer, task, ask));
    const args = argumentsDeclaration(writer);
    const builder = new Builder(writer);
    builder.add(plan.units, 'START', "'finish'");

    const pauses = writer.used.has('interrupt');
    const outcomes = plan.units.flatMap(tasksOf).map(({ vertex }) => `state.${writer.outcomeOf(vertex)}`);
    const channels = [
      ...(args ? ['args: Annotation<Args>({ reducer: (_, given) => given, default: () => ({}) as Args }),'] : []),
      ...builder.channels,
      'result: Annotation<Awaited<ReturnType<typeof finish>>>(),',
    ];
    const recursionLimit = superstepsOf(plan.units) + 2;
    const chain = [
      ...builder.nodes,
      block(".addNode('finish', async (state) => ({", [`result: await finish(${array(outcomes)}),`], '}))'),
      ...builder.edges,
      ".addEdge('finish', END)",
      `.compile(${pauses ? '{ checkpointer: new MemorySaver() }' : ''})`,
      ...(recursionLimit > DEFAULT_RECURSION_LIMIT ? [`.withConfig(${literal({ recursionLimit })})`] : []),
    ];
    const imported = [
      'Annotation',
      'END',
      ...(pauses ? ['interrupt', 'isGraphBubbleUp', 'MemorySaver'] : []),
      'START',
      'StateGraph',
    ];
    const slots = writer.slotDeclarations().join('\n');
    return sections([
      headerOf(plan),
      [importsOf(writer), `import { ${imported.join(', ')} } from '@langchain/langgraph';`].filter(Boolean).join('\n'),
      ...steps,
      args,
      slots,
      block('export const State = Annotation.Root({', channels, '});'),
      `export const graph = new StateGraph(State)\n${indent(chain.join('\n'))};`,
      helpersFor(writer.used, true),
    ]);
  },
};
