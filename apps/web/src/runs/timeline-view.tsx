import { durationText } from '@edgewise/trace';
import { type CSSProperties, useMemo } from 'react';
import { printable } from '../shell/printable';
import { Paged } from './parts';
import { type Bar, type IdleWait, type Lane, timelineOf } from './timeline';
import type { Run } from './use-run';
import { counted } from '../shell/counted';
import { attemptText, STATES } from './words';

const CAUSES: Record<IdleWait['cause'], string> = {
  gate: 'waiting for a person',
  backoff: 'waiting to retry',
  stopped: 'with nothing running',
};
/** A narrower wait has no room for its length. */
const LABELLED_WIDTH = 0.07;

const placed = ({ left, width }: { left: number; width: number }): CSSProperties => ({
  left: `${left * 100}%`,
  width: `${width * 100}%`,
});

function titleOf({ attempt, count }: Bar): string {
  const { state, start, end } = attempt;
  if (count > 1) return `${counted(count, 'attempt')}: ${STATES[state].name}`;
  return `${attemptText(attempt)}: ${STATES[state].name}${end === undefined ? '' : ` after ${durationText(end - start)}`}`;
}

function Track({ lane: { bars, rows } }: { lane: Lane }) {
  return (
    <span className="timeline-track" style={{ height: Math.max(12, rows * 5) }}>
      {bars.map((bar) => (
        <i
          key={bar.attempt.seq}
          title={titleOf(bar)}
          data-tone={bar.attempt.isGate ? 'warn' : STATES[bar.attempt.state].tone}
          data-gate={bar.attempt.isGate || undefined}
          style={{ ...placed(bar), top: `${(bar.row / rows) * 100}%`, height: `calc(${100 / rows}% - 1px)` }}
        />
      ))}
    </span>
  );
}

interface TimelineProps {
  run: Run;
  /** The moment on show, if that is not the latest. */
  playhead?: number;
  selected?: string;
  onSelect: (node: string) => void;
}

export function TimelineView({
  run: { replay, now, criticalPath, spec },
  playhead,
  selected,
  onSelect,
}: TimelineProps) {
  const { head } = replay;
  const { lanes, waits, wallMs, idleMs, place } = useMemo(() => timelineOf(head, now), [head, head.length, now]);
  const critical = new Set(criticalPath);
  return (
    <>
      <header>
        <h2>Timeline</h2>
        <span className="muted">
          {durationText(wallMs)}
          {idleMs > 0 && `, of which ${durationText(idleMs)} idle`}
        </span>
        <span className="muted run-aside timeline-key">
          {spec ? <span data-key="critical">Critical path</span> : 'No critical path without a spec'}
          {waits.length > 0 && (
            <span data-key="idle">Idle{waits.some(({ isSqueezed }) => isSqueezed) && ', long waits shortened'}</span>
          )}
        </span>
      </header>
      <div className="timeline-scroll">
        <div className="timeline-lanes" data-has-path={critical.size > 0 || undefined}>
          <div className="timeline-overlay">
            {waits.map((wait, index) => {
              const text = `${durationText(wait.ms)} ${CAUSES[wait.cause]}`;
              return (
                <span
                  key={index}
                  className="timeline-wait"
                  style={placed(wait)}
                  role="img"
                  aria-label={text}
                  title={text}
                >
                  {wait.width > LABELLED_WIDTH && durationText(wait.ms)}
                </span>
              );
            })}
            {playhead !== undefined && (
              <i className="timeline-playhead" style={{ left: `${place(playhead) * 100}%` }} />
            )}
          </div>
          <Paged items={lanes} size={200}>
            {(shown) =>
              shown.map((lane) => (
                <button
                  key={lane.node}
                  type="button"
                  className="timeline-lane"
                  data-critical={critical.has(lane.node) || undefined}
                  aria-pressed={lane.node === selected}
                  aria-label={`${lane.node}${critical.has(lane.node) ? ', on the critical path' : ''}`}
                  onClick={() => onSelect(lane.node)}
                >
                  <span>{printable(lane.node)}</span>
                  <Track lane={lane} />
                </button>
              ))
            }
          </Paged>
        </div>
      </div>
    </>
  );
}
