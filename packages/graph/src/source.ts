import { auditRun, type RunEvent } from '@edgewise/trace';
import type { BundleEvent, Origin } from '@edgewise/trace/bundle';
import { RunReader } from './run.js';
import { isEdge, isNode } from './shape.js';
import { Sketch } from './sketch.js';
import { groupBy, type SourceEntry } from './types.js';

/** An opened bundle or trace. One that is `unreadable` needs no events. */
export interface GraphSource extends SourceEntry {
  origin: Origin;
  /** Part of the trace was left out of its bundle. */
  incomplete?: boolean;
  events: readonly BundleEvent[];
}

/** The events that one run wrote. A fork's source starts with those of its ancestors. */
export interface Stretch {
  runId: string;
  /** With the id, this tells two runs apart. */
  ts: string;
  events: readonly BundleEvent[];
}

export function stretchesOf(events: readonly BundleEvent[]): Stretch[] {
  const starts = events.flatMap(({ type }, at) => (at === 0 || type === 'run_forked' ? at : []));
  return starts.map((start, place) => {
    const end = starts[place + 1] ?? events.length;
    const [first, fork] = [events[start] as RunEvent, events[end]];
    const runId = fork?.type === 'run_forked' ? fork.parent.runId : first.runId;
    return { runId, ts: first.ts, events: events.slice(start, end) };
  });
}

const hasUnreadArguments = ({ type, sealed = {} }: BundleEvent) =>
  type === 'tool_called' && [sealed['/input'], sealed['/paths']].some((held) => held && !held.opened);

const MOST_NAMED = 5;

function sketchGaps(sketch: Sketch, { run, undiffed }: RunReader): void {
  if (sketch.isHearsay) sketch.gap('this is a trace, not a journal: all of it is what its writer reported', 'trace');
  else if (undiffed.size > 0) {
    const names = `${[...undiffed].slice(0, MOST_NAMED).join(', ')}${undiffed.size > MOST_NAMED ? ', …' : ''}`;
    sketch.gap(`no diff shows what these steps changed, as when a step has no worktree: ${names}`, 'files');
  }
  if (run.closing?.type !== 'run_finished') sketch.gap('the record ends before the run does', 'end');
}

/** Throws if an event lacks what the graph reads from it. */
export function sketchSource(source: GraphSource, nameOf: (stretch: Stretch) => string): Sketch {
  const sketch = new Sketch(source.verify.ok, source.origin === 'trace');
  const reader = new RunReader(sketch);
  const findings = groupBy(auditRun(source.events).findings, ({ seq }) => seq);
  let parent: string | undefined;
  for (const stretch of stretchesOf(source.events)) {
    const name = nameOf(stretch);
    const unread = stretch.events.filter(hasUnreadArguments).length;
    const run = sketch.shared('run', name, { ts: stretch.ts, unread_args: unread || undefined });
    for (const event of stretch.events) {
      sketch.cite(name, event);
      if (parent && event.type === 'run_forked') sketch.link(parent, 'started', run);
      const subject = reader.read(event);
      for (const rule of event.secrets ?? []) {
        const args = Object.entries(event.sealed ?? {}).flatMap(([pointer, { secrets }]) =>
          pointer.startsWith('/args/') && secrets?.includes(rule) ? (reader.args.get(pointer.slice(6)) ?? []) : [],
        );
        for (const holder of args.length > 0 ? args : [subject])
          sketch.link(holder, 'held a secret (redacted)', sketch.shared('secret', rule));
      }
      for (const [place, { rule, message }] of findings.get(event.seq)?.entries() ?? []) {
        const finding = sketch.own('finding', `${rule}: ${message}`, { rule }, place);
        sketch.link(finding, 'found in', subject, { grade: 'INFERRED' });
      }
    }
    parent = run;
  }
  reader.close();
  sketchGaps(sketch, reader);
  if (source.incomplete) sketch.gap('part of the trace could not be read, and is not in its bundle', 'skipped');
  if (![...sketch.nodes.values()].every(isNode) || !sketch.edges.every(isEdge))
    throw new TypeError('a field has the wrong type');
  return sketch;
}
