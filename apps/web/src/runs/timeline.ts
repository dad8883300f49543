// Where each attempt lies on a run's time axis, and when nothing was running.
import type { Attempt, History } from './history';

/** Shares of the axis, from 0 to 1. */
interface Extent {
  left: number;
  width: number;
}

export interface Bar extends Extent {
  attempt: Attempt;
  /** More than 1 in a crowded lane, where like attempts that follow each other are drawn as one. */
  count: number;
  row: number;
}

export interface Lane {
  node: string;
  bars: Bar[];
  rows: number;
}

export interface IdleWait extends Extent {
  ms: number;
  cause: 'gate' | 'backoff' | 'stopped';
  /** It is drawn shorter than it was, so that the work stays legible. */
  isSqueezed: boolean;
}

export interface Timeline {
  lanes: Lane[];
  waits: IdleWait[];
  wallMs: number;
  idleMs: number;
  /** The share of the axis that lies before a time. */
  place: (at: number) => number;
}

const MOST_ROWS = 8;
const CROWD = 200;
const UNSEEN_GAP = 0.004;
/** The scheduler's own moment between two steps is no wait. */
const SHORTEST_WAIT_MS = 250;
/** No wait is drawn longer than this share of the time that was spent working. */
const LONGEST_WAIT = 0.3;

type Period = { start: number; end: number };

function gapsBetween(attempts: Attempt[], { start, end }: Period): Period[] {
  const gaps: Period[] = [];
  let busyUntil = start;
  for (const attempt of attempts.filter(({ isGate }) => !isGate)) {
    gaps.push({ start: busyUntil, end: attempt.start });
    busyUntil = Math.max(busyUntil, attempt.end ?? end);
  }
  return [...gaps, { start: busyUntil, end }].filter((gap) => gap.end - gap.start >= SHORTEST_WAIT_MS);
}

function causesOf(attempts: Attempt[]): (gap: Period) => IdleWait['cause'] {
  const gates = attempts.filter(({ isGate }) => isGate);
  const backoffs = attempts.flatMap(({ end, ending }) =>
    ending?.type === 'node_failed' && ending.retryAt !== undefined ? { start: end ?? 0, end: ending.retryAt } : [],
  );
  return (gap) => {
    const middle = (gap.start + gap.end) / 2;
    const covers = ({ start, end = Infinity }: { start: number; end?: number }) => start <= middle && middle <= end;
    return gates.some(covers) ? 'gate' : backoffs.some(covers) ? 'backoff' : 'stopped';
  };
}

/** Attempts that overlap get rows of their own. Past the last row they share the one that frees up first. */
function laneOf(node: string, attempts: Attempt[], now: number, extentOf: (period: Period) => Extent): Lane {
  const freeAt: number[] = [];
  const lastIn: Bar[] = [];
  const bars: Bar[] = [];
  for (const attempt of attempts) {
    const { start, end = now } = attempt;
    let row = freeAt.findIndex((at) => at <= start);
    if (row < 0) row = freeAt.length < MOST_ROWS ? freeAt.length : freeAt.indexOf(Math.min(...freeAt));
    freeAt[row] = Math.max(freeAt[row] ?? end, end);
    const bar = { attempt, count: 1, row, ...extentOf({ start, end }) };
    const last = attempts.length > CROWD ? lastIn[row] : undefined;
    if (last?.attempt.state === attempt.state && bar.left - last.left - last.width < UNSEEN_GAP) {
      last.width = Math.max(last.width, bar.left + bar.width - last.left);
      last.count++;
    } else bars.push((lastIn[row] = bar));
  }
  return { node, bars, rows: freeAt.length };
}

/** Lanes come in the order in which their steps first started. `now` is the end of what is still open. */
export function timelineOf({ steps, run, at = 0 }: History, now = at): Timeline {
  const started = [...steps].filter(([, { attempts }]) => attempts.length > 0);
  const attempts = started.flatMap(([, step]) => step.attempts).sort((a, b) => a.seq - b.seq);
  // A fork's record starts at the fork, after the attempts that it inherited.
  const start = Math.min(run.startedAt || at, attempts[0]?.start ?? at);
  const whole = { start, end: Math.max(now, at) };
  const gaps = gapsBetween(attempts, whole);
  const wallMs = whole.end - start;
  const idleMs = gaps.reduce((sum, gap) => sum + gap.end - gap.start, 0);
  const longest = Math.max(1, (wallMs - idleMs) * LONGEST_WAIT);
  const squeezed = gaps.filter((gap) => gap.end - gap.start > longest);
  const drawnUpTo = (time: number) =>
    squeezed.reduce((drawn, gap) => {
      const ms = gap.end - gap.start;
      return drawn - Math.min(1, Math.max(0, (time - gap.start) / ms)) * (ms - longest);
    }, time - start);
  const total = drawnUpTo(whole.end) || 1;
  const place = (time: number) => Math.min(1, Math.max(0, drawnUpTo(time) / total));
  const extentOf = (period: Period) => ({ left: place(period.start), width: place(period.end) - place(period.start) });
  const causeOf = causesOf(attempts);
  return {
    lanes: started.map(([node, step]) => laneOf(node, step.attempts, whole.end, extentOf)),
    waits: gaps.map((gap) => ({
      ...extentOf(gap),
      ms: gap.end - gap.start,
      cause: causeOf(gap),
      isSqueezed: squeezed.includes(gap),
    })),
    wallMs,
    idleMs,
    place,
  };
}
