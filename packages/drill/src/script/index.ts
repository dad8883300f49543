// Drills a Claude Code workflow script, by running it in a sandbox with stand-in agents.
import type { Workflow } from '@edgewise/core';
import type { DrilledStep } from '../report.js';
import type { Mood } from './answers.js';
import { type Call, type Cast, type Death, playerOf, type Run } from './play.js';
import { type Ending, sandboxFor } from './sandbox.js';
import { isRefusal, type Judge, judgeOf, shown } from './verdicts.js';
import { type Victim, victimsOf } from './victims.js';

const DRILL_MILLISECONDS = 30_000;
const ADVICE = 'If it needs input, give it with --arg';
const FIX =
  'test for a dead agent before the verdict, as in: if (answers.some((answer) => !answer)) return { verdict: "incomplete" }';
const UNUSED_FIX = 'stop if an agent dies, as in: if (!(await agent(prompt))) throw new Error("the agent died")';

type Fate = Pick<DrilledStep, 'outcome' | 'detail' | 'unused'> & { fix?: string };
type Play = (cast: Cast) => Promise<Run>;

const unknown = (detail: string): Fate => ({ outcome: 'unknown', detail });

function told(ending: Ending, judge?: Judge): string {
  if (ending.kind === 'returned') return `returns ${shown(judge ? judge.verdictOf(ending.result) : ending.result)}`;
  return `${ending.kind === 'threw' ? 'throws' : 'is stopped'}: ${ending.message.slice(0, 200)}`;
}

/** A verifier's death is hidden while another still confirms a finding, so the others dismiss theirs if they can. */
async function moodsAround({ calls, mood }: Victim, play: Play, judge: Judge): Promise<Cast['moodOf']> {
  if (mood === 'clear') return () => mood;
  const moodOf = ({ key, site }: Call) =>
    site === calls[0].site && !calls.some((call) => call.key === key) ? 'clear' : mood;
  const { ending, calls: started } = await play({ moodOf });
  const decides =
    started.some(({ key }) => key === calls[0].key) && !(ending.kind === 'returned' && judge.passes(ending.result));
  return decides ? moodOf : () => mood;
}

const courseOf = ({ ending, calls }: Run) => JSON.stringify([ending, calls.map(({ key, prompt }) => [key, prompt])]);

/** Whether the script asks and returns the same as it did with the victim dead, whatever the victim answers. */
async function isUnused({ calls }: Victim, dead: Run, moodOf: Cast['moodOf'], play: Play): Promise<boolean> {
  const keys = new Set(calls.map(({ key }) => key));
  for (const mood of ['findings', 'failing', 'clear'] as const) {
    const alive = await play({ moodOf: (call) => (keys.has(call.key) ? mood : moodOf(call)) });
    if (courseOf(alive) !== courseOf(dead)) return false;
  }
  return true;
}

async function fateOf(victim: Victim, play: Play, judge: Judge): Promise<Fate> {
  const keys = new Set(victim.calls.map(({ key }) => key));
  const jobs = new Set(victim.calls.map(({ job }) => job));
  // A retry that is told why it failed has another prompt, but keeps its label.
  const labels = new Set<string | undefined>(victim.calls.flatMap(({ label }) => label ?? []));
  const usual = new Set(victim.healthy.calls.map(({ key }) => key));
  // A retry dies too: one that succeeds has rightly earned the healthy verdict.
  const isAskedAgain = ({ prompt, wave }: Call) =>
    victim.calls.some((call) => call.prompt === prompt && call.wave < wave);
  const dies = (call: Call) =>
    keys.has(call.key) ||
    (!usual.has(call.key) && labels.has(call.label)) ||
    (jobs.has(call.job) && (!usual.has(call.key) || (victim.mood !== 'clear' && isAskedAgain(call))));
  const moodOf = await moodsAround(victim, play, judge);
  const fates: Fate[] = [];
  for (const death of ['null', 'throw'] satisfies Death[]) {
    const run = await play({ moodOf, deathOf: (call) => (dies(call) ? death : undefined) });
    const { ending, calls } = run;
    const detail = `${death === 'throw' ? 'if it never meets its schema, ' : ''}the script ${told(ending, judge)}`;
    if (ending.kind === 'cut') return unknown(detail);
    if (!calls.some(dies)) return unknown('it did not run again when it was to be killed');
    if (ending.kind === 'returned' && judge.passes(ending.result))
      return (await isUnused(victim, run, moodOf, play))
        ? { outcome: 'silent', detail: `${detail}, whatever the answer`, fix: UNUSED_FIX, unused: true }
        : { outcome: 'silent', detail: `${detail}, as when all is clear`, fix: FIX };
    fates.push({ outcome: 'caught', detail });
  }
  return fates[0] ?? unknown('it was not killed');
}

/** Why no death can be judged, if the all-clear run gives nothing to compare with. */
function obstacleIn({ ending, calls }: Run): string | undefined {
  if (calls.length === 0) return `before any agent runs, the script ${told(ending)}. ${ADVICE}`;
  if (ending.kind !== 'returned' || isRefusal(ending.result))
    return `with every agent alive and all clear, the script ${told(ending)}. ${ADVICE}`;
  return undefined;
}

/** `workflow` is the script as it was read, and `args` is its global of that name. A silent death has a `fix`. */
export async function drillScript(
  { spec, source }: Workflow,
  args?: unknown,
): Promise<(DrilledStep & { fix?: string })[]> {
  const deadline = Date.now() + DRILL_MILLISECONDS;
  const written = spec.nodes.map(({ id }, index) => ({ node: id, ...source.locate(['nodes', index]) }));
  const player = playerOf(sandboxFor(source.text, args));
  // A retry's line is reached only once the first try has died.
  const retried = new Set<number>();
  const play: Play = async (cast) => {
    const run = await player(cast);
    for (const call of run.calls) if (cast.deathOf?.(call)) retried.add(call.line);
    return run;
  };
  const clear = await play({ moodOf: () => 'clear' });
  const obstacle = obstacleIn(clear);
  if (obstacle !== undefined || clear.ending.kind !== 'returned')
    return written.map((step) => ({ ...step, ...unknown(obstacle ?? '') }));

  const runs = new Map<Mood, Run>([['clear', clear]]);
  for (const mood of ['findings', 'failing'] as const) runs.set(mood, await play({ moodOf: () => mood }));
  const judge = judgeOf(
    clear.ending.result,
    [...runs.values()].flatMap(({ ending }) => (ending.kind === 'returned' ? [ending.result] : [])),
  );
  const victims = victimsOf(runs, (line) => written.find((step) => step.line === line)?.node ?? 'agent');
  const steps: (DrilledStep & Fate)[] = [];
  for (const victim of victims) {
    const [{ line, column }] = victim.calls;
    const fate =
      Date.now() > deadline
        ? unknown(`the drill's ${DRILL_MILLISECONDS / 1000} seconds ran out`)
        : await fateOf(victim, play, judge);
    steps.push({
      node: victim.name,
      members: victim.members,
      file: source.file,
      line,
      column: written.find((step) => step.line === line)?.column ?? column,
      ...fate,
    });
  }
  const reached = new Set([...retried, ...steps.map(({ line }) => line)]);
  const unreached = written.filter(({ line }) => !reached.has(line));
  return [...steps, ...unreached.map((step) => ({ ...step, ...unknown(`no healthy run reached it. ${ADVICE}`) }))];
}
