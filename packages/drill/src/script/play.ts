// One run of a script with stand-in agents, some of which die.
import { answerFor, type Mood } from './answers.js';
import { SCRIPT_FILE } from './harness.js';
import type { Ending, Sandbox } from './sandbox.js';

/** Claude Code's own limit. */
const MOST_AGENTS = 1000;
const FRAME = new RegExp(`${SCRIPT_FILE}:(\\d+):(\\d+)`, 'g');

export interface Call {
  /** The same for this agent in every run. */
  key: string;
  label?: string;
  line: number;
  column: number;
  /** The path of calls that led to it. */
  site: string;
  /** The `parallel` or `pipeline` that started it. */
  group?: string;
  /** What a second try at the same job has in common with the first. */
  job: string;
  prompt: string;
  /** How many agents had ended when it started. */
  wave: number;
}

/** After an API failure `agent` gives null. If the schema is never met, it throws. */
export type Death = 'null' | 'throw';

export interface Cast {
  moodOf(call: Call): Mood;
  deathOf?(call: Call): Death | undefined;
}

export interface Run {
  ending: Ending;
  calls: Call[];
}

interface Request {
  prompt: string;
  label?: unknown;
  schema?: unknown;
  wave: number;
  stack?: string;
  group?: string;
}

const framesOf = (stack = '') =>
  Array.from(stack.matchAll(FRAME), ([, line, column]) => [Number(line) - 1, Number(column)]);

/** Short enough to keep for every call of every run. */
function fingerprint(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${text.length}:${hash}`;
}

export function playerOf(sandbox: Sandbox): (cast: Cast) => Promise<Run> {
  const serials = new Map<string, number>();
  return async (cast) => {
    const calls: Call[] = [];
    const repeats = new Map<string, number>();
    const ending = await sandbox((json) => {
      if (calls.length >= MOST_AGENTS)
        return JSON.stringify({ error: `a workflow may start at most ${MOST_AGENTS} agents` });
      const { prompt, label, schema, stack, group, wave } = JSON.parse(json) as Request;
      const frames = framesOf(stack);
      const [line = 1, column = 1] = frames[0] ?? [];
      const name = typeof label === 'string' ? label.slice(0, 80) : undefined;
      const stem = `${line}:${column} ${name}`;
      repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
      const call: Call = {
        key: `${stem} ${repeats.get(stem)}`,
        label: name,
        line,
        column,
        site: frames.join(' '),
        group: group && framesOf(group).join(' '),
        job: fingerprint(schema ? JSON.stringify(schema) : prompt),
        prompt: fingerprint(prompt),
        wave,
      };
      calls.push(call);
      // The same question gets the same answer, so a finding that nobody dealt with comes back in the next round.
      if (!serials.has(call.prompt)) serials.set(call.prompt, serials.size + 1);
      const death = cast.deathOf?.(call);
      if (death === 'throw' && schema) return JSON.stringify({ error: 'the agent never met its schema' });
      return JSON.stringify({
        answer: death ? null : answerFor(schema, cast.moodOf(call), serials.get(call.prompt) ?? 0),
      });
    });
    return { ending, calls };
  };
}
