// One run of a random world, with a driver that can die after any event and a person who gets it going again.
// Only the journal survives a crash. Each broken promise is thrown as it happens.
import assert from 'node:assert/strict';
import { foldRun, stateOf, stepOf } from '@edgewise/trace';
import { createScheduler } from '../../src/scheduler/index.js';
import { objectionToSuccess } from './oracle.js';
import { dice } from './random-world.js';
import { beginning, nameOf, sha256, stored } from './rig.js';

const MOST_EVENTS = 5_000;
const ENDED = ['succeeded', 'failed', 'rejected'];

const overlap = (a, b) => a.step.writes?.some((x) => b.step.writes?.some((y) => x.startsWith(y) || y.startsWith(x)));

/** Names a piece of work by what it was given, without trusting the scheduler's keys. */
function identityOf({ node, step, pass, instance, input, inputs, item }, list) {
  const copy = list?.slice(0, instance).filter((other) => other === item).length;
  return JSON.stringify(
    step.effect === 'irreversible' ? [node, item, copy] : [node, item, copy, pass, input.value, !list && inputs],
  );
}

class Simulation {
  journal = [];
  crashes = 0;
  #now = 1_000_000;
  #healed = false;
  #reports = [];
  /** By identity: `{ key, failures, accepted, effect }`. */
  #works = new Map();
  /** By name: the attempt that the journal last started, and whether it then really began. */
  #latest = new Map();
  #unreconciled = new Set();

  constructor(world, seed, diesAfter) {
    Object.assign(this, { world, roll: dice(seed), diesAfter });
  }

  /** Runs to the end. A run that failed is then resumed, with steps that have stopped failing. */
  endings() {
    this.#own(beginning(this.world.spec));
    const first = this.#finish();
    if (first.status === 'succeeded') {
      assert.equal(objectionToSuccess(this.world.spec, this.#reports), undefined, 'it claimed success');
      return [first];
    }
    this.#healed = true;
    this.#own({ type: 'resume' });
    return [first, this.#finish()];
  }

  #finish() {
    for (;;) {
      const run = foldRun('run', this.journal);
      if (ENDED.includes(run.status)) return this.#resultOf(run);
      const [request] = run.status === 'running' ? [] : this.#requests(run);
      const budget = run.closing?.spent && { attempts: run.ledger.attempts + 1 + this.roll.below(4) };
      if (request) this.#own(request, 'hold');
      else this.#own({ type: 'resume', changes: { budget } });
    }
  }

  #resultOf(run) {
    const steps = this.world.spec.nodes.map(({ id }) => {
      const step = stepOf(run, id);
      const outputs = [...step.instances].sort(([a], [b]) => a - b).map(([, work]) => [work.state, work.output]);
      return [id, { state: stateOf(step), pass: step.pass, code: step.failure?.code, outputs }];
    });
    return stored({ status: run.status, steps: Object.fromEntries(steps) });
  }

  /** What a person would say to the run as it stands, having looked at what really happened. */
  #requests(run) {
    return [...run.steps.values()].flatMap(({ id: node, pass, of, instances }) =>
      [...instances].flatMap(([at, { state }]) => {
        if (state === 'waiting') return { type: 'answer', node, decision: this.world.decide(node, pass), by: 'ada' };
        if (state !== 'uncertain') return [];
        const subject = { node, instance: of === undefined ? undefined : at };
        const effect = this.#latest.get(nameOf(subject))?.work.effect;
        const as = !effect ? 'retry' : effect.outcome === 'accepted' ? 'done' : 'failed';
        return { type: 'reconcile', ...subject, as, by: 'ada', output: as === 'done' ? effect.output : undefined };
      }),
    );
  }

  /** One owner's life, until the run closes or the owner dies. */
  #own(first, mode = this.roll.pick('attend', 'park')) {
    const { below, chance } = this.roll;
    const run = foldRun('run', this.journal);
    const scheduler = createScheduler(run, { sha256, mode });
    const flying = new Set();
    const sleeps = new Set();
    for (let inputs = [first]; ; this.#now += below(3)) {
      const commands = scheduler.react(this.#now, inputs);
      if (!this.#commit(commands) || commands.at(-1)?.kind === 'close') return;
      for (const command of commands) {
        if (command.kind === 'perform') flying.add(this.#launch(command.task, run, flying));
        else if (command.kind === 'sleep') sleeps.add(command);
      }
      const due = [...flying, ...sleeps, ...this.#requests(run)];
      assert(due.length > 0, 'the run is open, and nothing can happen');
      inputs = Array.from({ length: Math.min(due.length, 1 + below(2)) }, () => {
        const [next] = due.splice(below(due.length), 1);
        if (sleeps.delete(next)) {
          this.#now = Math.max(this.#now, next.until);
          return { type: 'wake', node: next.node, instance: next.instance };
        }
        if (!flying.delete(next)) return next;
        const { node, instance } = next.task;
        const result = chance(0.02) ? { outcome: 'interrupted' } : next.result;
        return { type: 'result', node, instance, result: { ...result, durationMs: 1 } };
      });
      if (chance(0.02)) inputs.push({ type: 'cancel', reason: 'Ctrl-C' });
    }
  }

  /** Writes the events one by one, which is harsher than the real journal's transactions. */
  #commit(commands) {
    for (const { event } of commands.filter(({ kind }) => kind === 'record')) {
      assert.equal(event.seq, this.journal.length);
      assert(event.seq < MOST_EVENTS, 'the run never ends');
      this.journal.push(stored(event));
      this.#witness(event);
      if (this.diesAfter(event.seq, this.crashes)) {
        this.crashes++;
        return false;
      }
    }
    return true;
  }

  #witness(event) {
    const { type, node, instance } = event;
    const name = nameOf(event);
    if (type === 'node_started') {
      this.#latest.delete(name);
      if (this.world.spec.nodes.find(({ id }) => id === node).effect !== 'irreversible') return;
      assert(!this.#unreconciled.has(`${node} ${event.key}`), `the irreversible ${name} was started twice`);
      this.#unreconciled.add(`${node} ${event.key}`);
    } else if (type === 'node_reconciled' && event.as === 'retry') {
      const { key } = this.journal.findLast((it) => it.type === 'node_started' && nameOf(it) === name);
      this.#unreconciled.delete(`${node} ${key}`);
    } else if (type === 'gate_resolved') {
      const approved = event.decision === 'approve';
      this.#reports.push({ node, pass: event.seq, ok: approved, output: { approved } });
    } else if (type === 'node_reconciled' || type === 'node_finished' || (type === 'node_failed' && event.attempt)) {
      const { task, result, work } = this.#latest.get(name);
      const ok = result.outcome === 'accepted';
      if (ok) work.accepted = true;
      else work.failures++;
      const checkFailed = result.failure?.code === 'CHECK_FAILED';
      this.#reports.push({ node, instance, pass: task.pass, ok, output: result.output, checkFailed });
    }
  }

  #launch(task, run, flying) {
    const name = nameOf(task);
    const list = task.inputs.find(({ fields }) => fields.includes('items'))?.output.items;
    const identity = identityOf(task, task.item === undefined ? undefined : list);
    const work = this.#works.get(identity) ?? { key: task.idempotencyKey, failures: 0 };
    this.#works.set(identity, work);
    // After a failure is mended, the steps below it may rightly be given other inputs.
    const mayDiffer = this.#healed && task.step.effect !== 'irreversible' && work.key !== task.idempotencyKey;
    assert(mayDiffer || !work.accepted, `${name} was accepted, and ran again`);
    assert(mayDiffer || work.key === task.idempotencyKey, `the key of ${name} changed`);
    assert(!work.effect, `the irreversible ${name} happened twice`);
    assert(flying.size < (this.world.spec.concurrency ?? Infinity), `${name} is one too many`);
    assert(![...flying].some((other) => overlap(task, other.task)), `${name} runs beside a writer of its files`);
    assert(run.ledger.attempts <= (run.budget.attempts ?? Infinity), `${name} is over the budget`);

    const result = this.world.perform(task, work.failures, this.#healed);
    if (task.step.effect === 'irreversible') work.effect = result;
    const attempt = { task, result, work };
    this.#latest.set(name, attempt);
    return attempt;
  }
}

/** `seed` picks the order of results. `diesAfter(seq, crashes)` says whether the owner dies once that event is written. */
export function simulate(world, seed, diesAfter = (_seq, _crashes) => false) {
  const simulation = new Simulation(world, seed, diesAfter);
  const endings = simulation.endings();
  return { endings, journal: simulation.journal, crashes: simulation.crashes };
}
