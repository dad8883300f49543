// The lines at the foot of a terminal that show what is running now.
import { stripVTControlCharacters } from 'node:util';
import type { RunEvent, RunRecord, StepRecord } from '@edgewise/trace';
import cliTruncate from 'cli-truncate';
import { createLogUpdate } from 'log-update';
import { type Paint, printable } from '../output/text.js';
import { durationText, usdText } from '../output/units.js';

const FRAME_MS = 100;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const STEPS_SHOWN = 12;

// A terminal that was never given a size, as in a container, reports 0.
const rows = () => process.stderr.rows || 24;
const columns = () => process.stderr.columns || 80;

export class LiveView {
  readonly #paint: Paint;
  readonly #update: ReturnType<typeof createLogUpdate>;
  readonly #timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  readonly #lastLines = new Map<string, string>();
  #run: RunRecord | undefined;
  #isMidLine = false;
  paused = false;

  /** `write` goes straight to standard error. */
  constructor(write: (text: string) => boolean, paint: Paint) {
    this.#paint = paint;
    const stream = Object.create(process.stderr, {
      write: { value: write },
      rows: { get: rows },
      columns: { get: columns },
    }) as NodeJS.WriteStream;
    // Hiding the cursor would add signal handlers, and a SIGKILL would leave it hidden.
    this.#update = createLogUpdate(stream, { showCursor: true });
  }

  take(events: readonly RunEvent[], run: RunRecord): void {
    this.#run = run;
    for (const event of events) {
      if (event.type === 'node_started' && event.instance === undefined) this.#lastLines.delete(event.node);
      if (event.type === 'node_log' && event.node !== undefined && event.line.trim())
        this.#lastLines.set(event.node, event.line);
    }
  }

  /** Makes room for other output. The view comes back with the next frame after that output's line has ended. */
  makeRoomFor(output: unknown): void {
    this.#update.clear();
    const last = typeof output === 'string' || output instanceof Uint8Array ? output.at(-1) : undefined;
    if (last !== undefined) this.#isMidLine = last !== '\n' && last !== 10;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#update.clear();
  }

  #draw(): void {
    const [run, paint, now] = [this.#run, this.#paint, Date.now()];
    if (!run || this.paused || this.#isMidLine || run.status !== 'running') return;
    const active = new Map<StepRecord, number>();
    for (const [{ startedAt = now }, { step }] of run.running) if (!active.has(step)) active.set(step, startedAt);
    const spinner = paint.cyan(SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length]);
    const room = Math.max(1, Math.min(STEPS_SHOWN, rows() - 3));
    const lines = [...active].slice(0, room).map(([{ id, of, ended }, startedAt]) => {
      const said = stripVTControlCharacters(this.#lastLines.get(id) ?? '').trim();
      const facts = [
        of !== undefined && `${ended} of ${of}`,
        durationText(Math.max(0, now - startedAt)),
        printable(said),
      ];
      return `${spinner} ${printable(id)} ${paint.dim(facts.filter(Boolean).join('  '))}`;
    });
    const settled = [...run.steps.values()].filter(({ outcome }) => outcome).length;
    const { usd } = run.ledger;
    const totals = [
      `${settled} of ${run.definition?.nodes.length} steps`,
      `${run.running.size} running`,
      usd !== undefined && usdText(usd),
    ];
    lines.push(paint.dim(totals.filter(Boolean).join(', ')));
    this.#update(lines.map((line) => cliTruncate(line, columns() - 1)).join('\n'));
  }
}
