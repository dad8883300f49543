// The scheduler with a journal in memory. The test says which attempt ends next, and how.
import { createHash } from 'node:crypto';
import { parseSpec } from '@edgewise/core';
import { failureOf, foldRun, stateOf, stepOf } from '@edgewise/trace';
import { createScheduler } from '../../src/scheduler/index.js';

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');
export const stored = (value) => JSON.parse(JSON.stringify(value));
export const nameOf = ({ node, instance }) => (instance === undefined ? node : `${node}[${instance}]`);
export const definitionOf = (yaml) => stored(parseSpec(`name: test\n${yaml.replace(/^ {4}/gm, '')}`).spec);

export function beginning(definition, { args = {}, launch = {} } = {}) {
  const { name, budget } = definition;
  const started = { spec: { name }, source: 'test', definition, args, budget };
  return {
    type: 'begin',
    started: { ...started, launch: { cwd: '/', specDigest: '', checkOutputs: true, ...launch } },
  };
}

class Rig {
  now = 1_000_000;
  events = [];
  /** Every task that was performed, in order. */
  tasks = [];

  /** A new owner, who knows only the journal. */
  own(inputs, mode = 'attend', runId = this.run?.runId ?? 'run') {
    const run = foldRun(runId, this.events);
    const scheduler = createScheduler(run, { sha256, mode });
    const commands = scheduler.react(this.now, inputs);
    Object.assign(this, { run, scheduler, flying: new Map(), sleeps: [], offers: [], aborted: false });
    return this.#obey(commands);
  }

  send(...inputs) {
    return this.#obey(this.scheduler.react(this.now, inputs));
  }

  #obey(commands) {
    for (const command of commands) {
      if (command.kind === 'record') this.events.push(stored(command.event));
      else if (command.kind === 'sleep') this.sleeps.push(command);
      else if (command.kind === 'offer') this.offers.push(command);
      else if (command.kind === 'abort') this.aborted = true;
      else if (command.kind === 'perform') {
        this.tasks.push(command.task);
        this.flying.set(nameOf(command.task), command.task);
      }
    }
    return this;
  }

  get running() {
    return [...this.flying.keys()];
  }
  get status() {
    return this.run.status;
  }
  task(name) {
    const task = this.flying.get(name);
    if (!task) throw new Error(`${name} is not running; these are: ${this.running.join(', ')}`);
    return task;
  }
  state(id) {
    return stateOf(stepOf(this.run, id));
  }
  failure(id) {
    return failureOf(stepOf(this.run, id));
  }
  starts(id) {
    return this.tasks.filter(({ node }) => node === id).length;
  }
  last(type) {
    return this.events.findLast((event) => event.type === type);
  }

  end(name, result) {
    const { node, instance } = this.task(name);
    this.flying.delete(name);
    return this.send({ type: 'result', node, instance, result: { durationMs: 1, ...result } });
  }
  ok(name, output = {}, usage?) {
    return this.end(name, { outcome: 'accepted', output, usage });
  }
  fail(name, error = 'boom', code = 'THREW') {
    return this.end(name, { outcome: 'failed', failure: { code, error } });
  }
  failCheck(name, id, printed = 'red') {
    const failure = { code: 'CHECK_FAILED', error: `check ${id} failed`, failedChecks: [{ id, output: printed }] };
    return this.end(name, { outcome: 'failed', failure, output: {} });
  }
  answer(node, decision, more = {}) {
    return this.send({ type: 'answer', node, decision, by: 'ada', ...more });
  }
  wait(ms) {
    this.now += ms;
    const due = this.sleeps.filter(({ until }) => until <= this.now);
    this.sleeps = this.sleeps.filter(({ until }) => until > this.now);
    return due.length === 0 ? this : this.send(...due.map(({ node, instance }) => ({ type: 'wake', node, instance })));
  }
  /** Whatever was in flight is lost, as in a crash. */
  resume(changes = {}, mode = 'attend') {
    return this.own([{ type: 'resume', changes }], mode);
  }
  /** What `approve` and `reconcile` do to a run that nobody owns. */
  hold(request) {
    return this.own([request], 'hold');
  }
  fork(redo?) {
    const child = Object.assign(new Rig(), { events: [...this.events], now: this.now + 1 });
    const parent = { runId: 'run', seq: this.events.length - 1, hash: '' };
    return child.own([{ type: 'fork', parent, launch: this.run.launch, redo }], 'hold', 'fork');
  }
}

export const start = (yaml, { mode = 'attend', ...options } = {}) =>
  new Rig().own([beginning(definitionOf(yaml), options)], mode);
