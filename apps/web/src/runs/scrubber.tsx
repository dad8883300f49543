import type { RunEvent } from '@edgewise/trace';
import { printable } from '../shell/printable';
import { describeEvent } from './words';

interface ScrubberProps {
  events: RunEvent[];
  /** How many events are on show. */
  length: number;
  /** Undefined follows the latest. */
  onMove: (length: number | undefined) => void;
}

export function Scrubber({ events, length, onMove }: ScrubberProps) {
  const event = events[length - 1];
  if (!event) return null;
  const text = printable(describeEvent(event).slice(0, 200));
  return (
    <div className="run-scrubber">
      <button
        type="button"
        className={length < events.length ? 'button primary' : 'button'}
        disabled={length === events.length}
        onClick={() => onMove(undefined)}
      >
        Latest
      </button>
      <input
        type="range"
        aria-label="Position in the journal"
        aria-valuetext={`Event ${event.seq}: ${text}`}
        min={1}
        max={events.length}
        value={length}
        onChange={({ target: { valueAsNumber } }) => onMove(valueAsNumber < events.length ? valueAsNumber : undefined)}
      />
      <p title={text}>
        <code className="muted">#{event.seq}</code> {text}
      </p>
    </div>
  );
}
