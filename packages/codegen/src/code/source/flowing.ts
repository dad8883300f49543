// The generated helpers that decide whether a step runs. They follow the scheduler's joins; see helpers.ts for the marks.
export const FLOWING = `
«/** How a step ended. */
export interface Outcome<Value = unknown> {
  id: string;
  value?: Value;
  error?: string;
  /** How many of its results are missing through a failure. */ ?? counts
  lost?: number; ?? counts
  arrived?: number; ?? counts
  /** How far a fan-out fell short of its cap. */ ?? expects each
  spare?: number; ?? expects each
  /** How many of its results went another way. */ ?? when
  untaken?: number; ?? when
  /** Its error is only that of its loop. */ ?? pass
  stranded?: boolean; ?? pass
  optional?: boolean; ?? optional
  /** It was optional before its loop failed. */ ?? optional pass
  excused?: boolean; ?? optional pass
  /** No join goes on without it. */ ?? halts
  halts?: boolean; ?? halts
  rejected?: boolean; ?? gate
  required?: boolean; ?? required
  essential?: boolean; ?? essential
  uncounted?: boolean; ?? uncounted
  excusable?: boolean; ?? excusable
}

type Source<Value = unknown> = Outcome<Value> | Promise<Outcome<Value>>;
type Values<Sources> = { [At in keyof Sources]: Awaited<Sources[At]> extends Outcome<infer Value> ? Value : never };»

?? rules
«interface Rules {
  join?: 'any' | 'majority' | 'settled' | { atLeast: number }; ?? join
  expects?: number; ?? expects
  optional?: boolean; ?? optional
  halts?: boolean; ?? halts
  gate?: boolean; ?? gate
}»

/** Runs the body once all its sources have ended, unless one that it needs is missing. */
async function step«<Sources extends Source[] | [], Value>»(
  id«: string»,
  sources«: Sources»,
  body«: (...values: Values<Sources>) => Promise<Value>»,
  rules«: Rules» = {}, ?? rules
)«: Promise<Outcome<Value>>» {
  const inbound = await Promise.all«<Source>»(sources);
  const fail = (error«: string»‹optional:, causes«: Outcome[]» = []›‹halts !optional:, causes«: Outcome[]» = []›) => ({ ?? rules
    id, ?? rules
    error, ?? rules
    lost: 1, ?? rules counts
    optional: rules.optional && causes.every((cause) => cause.optional), ?? optional
    halts: causes.length > 0 ? causes.some((cause) => cause.halts) : rules.halts, ?? halts
  }); ?? rules
  const counted = rules.join ? inbound‹required:.filter((source) => !source.required)› : []; ?? join
  const needed = inbound.filter((source) => !counted.includes(source)‹essential: || source.essential›); ?? join
  const verdict = rules.join && counted.length > 0 ? quorum(rules.join, counted) : 'met'; ?? join
  if (‹join:verdict === 'untaken' || needed›‹!join:inbound›.some((source) => source.untaken)) return { id, untaken: 1 }; ?? when
  const dead = ‹join:needed›‹!join:inbound›.filter((source) => source.error‹excusable: && !(source.excusable && source.optional)›);
  dead.push(...inbound.filter((source) => source.error && source.halts && !dead.includes(source))); ?? halts join
  if (dead.length === 0 && verdict === 'blocked') dead.push(...counted.filter((source) => source.error)); ?? join
  const names = dead.map((source) => \`'\${source.id}'\`).join(', ');
  if (dead.length > 0) return { id, error: \`it cannot run without \${names}\` }; ?? !rules
  if (dead.length > 0) return fail(\`it cannot run without \${names}\`‹optional:, dead›‹halts !optional:, dead›); ?? rules
  if (verdict !== 'met') return fail('too few results arrived for its join'); ?? join
  const arriving = inbound.filter((source) => !source.uncounted); ?? uncounted
  const arrived = ‹uncounted:arriving›‹!uncounted:inbound›.reduce((sum, source) => sum + (source.arrived ?? 0), 0); ?? expects
  const expected = ‹uncounted:arriving›‹!uncounted:inbound›.reduce((sum, source) => sum - (source.spare ?? 0), rules.expects ?? 0); ?? expects each
  const expected = rules.expects ?? 0; ?? expects !each
  if (arrived < expected) return fail(\`it expects \${expected}, and \${arrived} arrived\`); ?? expects
  try {
    const value = await body(...«(»inbound.map((source) => source.value)« as Values<Sources>)»);
    if (rules.gate && !«(»value« as Answer)».approved) return { ...fail('it was rejected'), value, rejected: true }; ?? gate
    if (Array.isArray(value) && 'errors' in value) { ?? each counts
      const { errors‹expects:, spare› } = value« as unknown as { errors: string[]; spare: number }»; ?? each counts
      const tally = { value: [...value]« as Value», arrived: value.length, lost: errors.length‹expects:, spare› }; ?? each counts
      return { ...(errors.length > 0 ? fail([...new Set(errors)].join('; ')) : { id‹optional pass:, optional: rules.optional› }), ...tally }; ?? each counts
    } ?? each counts
    return { id, value‹counts:, arrived: 1›‹optional pass:, optional: rules.optional› };
  } catch (error) {
    if (isGraphBubbleUp(error)) throw error; ?? interrupt
    return ‹rules:fail(String(error) || 'it failed')›‹!rules:{ id, error: String(error) || 'it failed' }›;
  }
}

?? join
function quorum(join«: NonNullable<Rules['join']>», sources«: Outcome[]») {
  const sum = (count«: (source: Outcome) => number | undefined») => sources.reduce((all, one) => all + (count(one) ?? 0), 0);
  const arrived = sum((source) => source.arrived);
  const lost = sum((source) => source.lost);
  const untaken = sum((source) => source.untaken); ?? when
  if (join === 'settled') return ‹when:untaken > 0 && arrived + lost === 0 ? 'untaken' : ›'met';
  const possible = arrived + lost‹when: + untaken›;
  const share = join === 'any' ? 1 : Math.floor(possible / 2) + 1;
  const needed = typeof join === 'string' ? Math.min(share, possible) : join.atLeast;
  if (arrived >= needed) return 'met';
  if (arrived + lost >= needed) return 'blocked';
  return ‹when:untaken > 0 ? 'untaken' : ›'short';
}

?? edge
«interface Terms<Value> {
  /** The edge is taken only for the results that pass. */ ?? when
  when?: (out: Value extends (infer Item)[] ? Item : Value) => boolean; ?? when
  /** A gate's rejection is a result too. */ ?? onAnswer
  onAnswer?: boolean; ?? onAnswer
  /** The join neither counts nor excuses it. */ ?? required
  required?: boolean; ?? required
  /** The join counts it, but a fan-out cannot do without its list. */ ?? essential
  essential?: boolean; ?? essential
  /** It is no arrival for \`expects\`. */ ?? uncounted
  uncounted?: boolean; ?? uncounted
  /** An optional step may fail on it. */ ?? excusable
  excusable?: boolean; ?? excusable
}»

?? edge
/** A step's outcome as one edge passes it on. */
async function edge«<Value>»(source«: Source<Value>», terms«: Terms<Value>»)«: Promise<Outcome<Value>>» {
  return { ...(await source), ...terms }; ?? !when
  const { when‹onAnswer:, onAnswer›, ...rest } = terms; ?? when
  const outcome = { ...(await source), ...rest }; ?? when
  if (onAnswer && outcome.rejected‹pass: && !outcome.stranded›) Object.assign(outcome, { error: undefined‹counts:, lost: 0› }); ?? onAnswer
  if (!when || outcome.untaken) return outcome; ?? when
  if (Array.isArray(outcome.value)) { ?? when each
    const taken = outcome.value.filter(when); ?? when each
    const untaken = outcome.value.length - taken.length; ?? when each
    return { ...outcome, value: taken« as Value», untaken‹counts:, arrived: taken.length› }; ?? when each
  } ?? when each
  if (outcome.error || when(outcome.value« as never»)) return outcome; ?? when
  return { id: outcome.id, untaken: 1, ...rest }; ?? when
}

?? each
/** Runs once for each item, or \`cap\` times if there is no list. */
async function each«<Item, Out>»(
  list«: unknown»,
  cap«: number | undefined»,
  run«: (item: Item, instance: number) => Promise<Out>»,
)«: Promise<Out[]>» {
  const items = Array.isArray(list) ? list : Array.from({ length: cap ?? 1 }, () => list);
  if (items.length > (cap ?? 100_000)) throw new Error(\`\${items.length} items are more than its cap\`);
  const results = await Promise.allSettled(items.map(run));
  const outputs = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const errors = results.flatMap((result) => (result.status === 'rejected' ? [String(result.reason)] : []));
  if (errors.length > 0) throw new Error(\`\${errors.length} of \${items.length} failed. \${[...new Set(errors)].join('; ')}\`); ?? !counts
  return outputs; ?? !counts
  return Object.assign(outputs, { errors‹expects:, spare: (cap ?? items.length) - items.length› }); ?? counts
}

?? gather
/** One field of every result that arrived. */
function gather«<Item>»(field«: string», ...values«: unknown[]»)«: Item[]» {
  const outputs = values.flat().filter((out) => out !== undefined)« as Record<string, Item>[]»;
  return outputs.map((out) => «(»out[field] ?? null«) as Item»);
}

?? gate
«export interface Answer {
  approved: boolean;
  note?: string;
}»

?? gate
/** Passes the input on with a person's answer. Only \`approved: true\` approves. */
async function gate«<In extends object>»(ask«: (input: In) => Promise<Answer>», input«: In») {
  const { approved, note = '' } = await ask(input);
  return { ...input, approved: approved === true, note }« as Omit<In, keyof Answer> & Required<Answer>»;
}

?? matches
/** Nothing is coerced, and a missing field passes only \`exists: false\`. */
function matches(out«: unknown», { field, ...test }«: { field: string; [test: string]: unknown }»)«: boolean» {
  const isMap = (value«: unknown»)«: value is Record<string, unknown>» => typeof value === 'object' && value !== null;
  const child = (parent«: unknown», name«: string») => (isMap(parent) && Object.hasOwn(parent, name) ? parent[name] : undefined);
  const same = (a«: unknown», b«: unknown»)«: boolean» =>
    isMap(a) && isMap(b) && Array.isArray(a) === Array.isArray(b)
      ? Object.keys({ ...a, ...b }).every((name) => same(child(a, name), child(b, name)))
      : a === b;
  const value = child(out, field) === undefined ? field.split('.').reduce(child, out) : child(out, field);
  if ('exists' in test) return test.exists === (value !== undefined && value !== null);
  if (value === undefined) return false;
  if ('equals' in test) return same(value, test.equals);
  if ('notEquals' in test) return !same(value, test.notEquals);
  if (Array.isArray(test.in)) return test.in.some((choice) => same(value, choice));
  if (test.typeIs === 'integer') return Number.isInteger(value);
  if (test.typeIs) return test.typeIs === (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
  if (typeof value !== 'number') return false;
  return value > Number(test.gt) || value >= Number(test.gte) || value < Number(test.lt) || value <= Number(test.lte);
}

/** Waits for every step. It throws if one failed‹optional: that is not optional›, and otherwise gives their outputs by id. */
async function finish(steps«: Source[]») {
  const outcomes«: Outcome[]» = await Promise.all(steps);
  const failed = outcomes.filter((outcome) => outcome.error‹pass: && !outcome.stranded›);
  const report = failed.map(({ id, error }) => \`'\${id}': \${error}\`);
  const isFatal = failed.some((outcome) => !outcome.optional‹pass: && !outcome.excused›); ?? optional
  if (‹optional:isFatal›‹!optional:failed.length > 0›) throw new Error(report.join('\\n'));
  return { outputs: Object.fromEntries(outcomes.map(({ id, value }) => [id, value]))‹optional:, failures: report› };
}
`;
