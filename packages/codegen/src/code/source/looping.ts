// The generated helpers for loops. They follow the scheduler's loops; see helpers.ts for the marks.
export const LOOPING = `
?? pass
«interface WayBack {
  when: (out: never) => boolean;
  carries?: string[];
  max: number;
  noProgress?: number; ?? stalls
}»

?? pass
«export interface Pass {
  number: number;
  feedback?: Feedback;
  complaint?: string; ?? stalls
  repeats?: number; ?? stalls
}»

?? pass
/** Gives the next pass of a loop, or else how its steps ended. The last of them decides. */
function nextPass«<Steps extends Outcome[]>»(steps«: [...Steps]», ways«: WayBack[]», pass«: Pass»)«: { next?: Pass; ended: Steps }» {
  let last = steps.at(-1)« as Outcome»;
  const answered = !last.untaken && ‹gate:(!last.error || last.rejected)›‹!gate:!last.error›; ?? when
  const answered = !last.error‹gate: || last.rejected›; ?? !when
  const outputs = «(»answered ? [last.value].flat() : []«) as never[]»;
  const fired = ways.filter((way) => outputs.some(way.when));
  if (fired.length > 0) {
    const carried = fired.flatMap(({ when, carries = [] }) =>
      carries.map((field) => {
        const values = outputs.filter(when).map((out) => out[field] ?? null);
        return [field, ‹each:Array.isArray(last.value) ? values : ›values[0]];
      }),
    );
    const next«: Pass» = { number: pass.number + 1, feedback: Object.fromEntries(carried) };
    next.complaint = JSON.stringify(carried.length > 0 ? carried : outputs.filter((out) => fired.some(({ when }) => when(out)))); ?? stalls
    const repeats = (next.repeats = next.complaint === pass.complaint ? (pass.repeats ?? 0) + 1 : 0); ?? stalls
    const isSpent = fired.some((way) => pass.number >= way.max‹stalls: || repeats >= (way.noProgress ?? Infinity)›);
    const isBroken = steps.some((one) => one !== last && one.error && !one.stranded‹optional: && !(one.excused ?? one.optional)›‹gate: && !one.rejected›);
    if (!isSpent && !isBroken) return { next, ended: steps };
    const error = \`its loop gave up on pass \${pass.number}\`;
    ‹gate:if (!last.rejected) ›last = { id: last.id, error‹counts:, lost: 1›‹optional:, optional: last.optional›‹expects each:, spare: last.spare› };
  }
  // Work from a loop that failed must not leave it.
  const strand = (one«: Outcome»)«: Outcome» => ({
    id: one.id,
    error: one.error ?? last.error,
    stranded: one.stranded ?? !one.error,
    excused: one.excused ?? one.optional, ?? optional
    lost: (one.lost ?? 0) + (one.arrived ?? 0) || 1, ?? counts
    spare: one.spare, ?? expects each
    optional: last.optional && (!one.error || one.optional), ?? optional
    halts: one.error‹optional: && !one.optional› ? one.halts : last.halts, ?? halts
  });
  const earlier = steps.slice(0, -1).map((one) => (last.error‹when: && !one.untaken› ? strand(one) : one));
  return { ended: [...earlier, last]« as Steps» };
}

?? loop
/** Starts the steps again for as long as a way back is taken, and gives those of the last pass. */
function loop«<Steps extends Promise<Outcome>[]>»(
  ways«: WayBack[]»,
  start«: (feedback?: Feedback) => [...Steps]»,
  feedback«?: Feedback»,
)«: Steps» {
  const first = start(feedback);
  const repeat = async (steps«: Promise<Outcome>[]», pass«: Pass»)«: Promise<Outcome[]>» => {
    const { next, ended } = nextPass(await Promise.all(steps), ways, pass);
    return next ? repeat(start(next.feedback), next) : ended;
  };
  const ended = repeat(first, { number: 1 });
  return first.map(async (_, at) => (await ended)[at])« as Steps»;
}
`;
