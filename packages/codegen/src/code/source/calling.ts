// The generated helpers that perform a step and accept its output. See helpers.ts for the marks.
export const CALLING = `
?? feedback
«export type Feedback = Record<string, unknown>;»

?? context
«export interface Context {
  /** What a loop carried back and, under \`failure\`, why the last attempt failed. */ ?? feedback
  feedback?: Feedback; ?? feedback
  /** The position in a fan-out, from 0. */ ?? each
  instance?: number; ?? each
  /** The tier of model to use. */ ?? model
  model?: 'cheap' | 'strong'; ?? model
  /** The git worktree to work in. */ ?? worktree
  cwd?: string; ?? worktree
  /** Fires when the time is up. */ ?? timeout
  signal?: AbortSignal; ?? timeout
}»

?? call options
«interface Options‹accept:<Out>›‹context: extends Context› {
  returns?: Record<string, string>; ?? returns
  checks?: { id: string; command: string[]; timeout?: number }[]; ?? checks
  accept?: (out: Out) => boolean; ?? accept
  retry?: { attempts: number; backoff?: number; noProgress?: number }; ?? retry
  timeout?: number; ?? timeout
  worktree?: boolean; ?? worktree
  slots?: ReturnType<typeof slots>[]; ?? slots
}»

?? call retry
/** Tries a step again if it fails, and tells it why. */
async function call«<In, Out>»(
  body«: (input: In, context: Context) => Promise<Out>»,
  input«: NoInfer<In>»,
  options«: Options‹accept:<Out>›» = {},
)«: Promise<Out>» {
  const { attempts = 1‹backoff:, backoff = 0›‹noProgress:, noProgress = Infinity› } = options.retry ?? {};
  const errors«: string[]» = [];
  for (let { feedback } = options; ; ) {
    try {
      return await attempt(body, input, { ...options, feedback });
    } catch (error) {
      if (errors.push(String(error)) >= attempts‹timeout: || error instanceof Error && error.cause === 'abandoned'›) throw error;
      if (errors.length > noProgress && new Set(errors.slice(-noProgress - 1)).size === 1) throw error; ?? noProgress
      feedback = { ...options.feedback, failure: { message: String(error) } };
      await new Promise((wake) => setTimeout(wake, 1000 * Math.min(backoff * 2 ** (errors.length - 1), 3600))); ?? backoff
    }
  }
}

?? call
/** Performs a step, and throws unless its output can be accepted. */
async function ‹retry:attempt›‹!retry:call›«<In, Out>»(
  body«: (input: In‹context:, context: Context›) => Promise<Out>»,
  input«: NoInfer<In>»,
  options«: Options‹accept:<Out>›» = {}, ?? options
)«: Promise<Out>» {
  const [slot, ...others] = options.slots ?? []; ?? slots
  if (slot) return slot(() => ‹retry:attempt›‹!retry:call›(body, input, { ...options, slots: others })); ?? slots
  const context = ‹worktree:options.worktree ? { ...options, cwd: await newWorktree() } : ›options; ?? worktree
  const run = (signal«?: AbortSignal») => body(input, { ...‹worktree:context›‹!worktree:options›, signal }); ?? timeout
  const out = await (options.timeout ? within(options.timeout, run) : run()); ?? timeout
  const out = await body(input‹worktree:, context›‹context !worktree:, options›); ?? !timeout
  if (out === null) throw new Error('its agent died'); ?? agent
  for (const [field, type] of Object.entries(options.returns ?? {})) { ?? returns
    if (!fits(Object(out)[field], type)) throw new Error(\`its output needs '\${field}', of the type \${type}\`); ?? returns
  } ?? returns
  for (const check of options.checks ?? []) { ?? checks
    const signal = AbortSignal.timeout(Math.ceil(1000 * (check.timeout ?? 900))); ?? checks
    await command(check.command, out, { ‹worktree:...context, ›signal }); ?? checks
  } ?? checks
  if (options.accept && !options.accept(out)) throw new Error('its output was not accepted'); ?? accept
  return out;
}

?? returns
function fits(value«: unknown», type«: string»)«: boolean» {
  if (type.endsWith('*')) return fits(value, type.slice(0, -1)) || fits(value, \`\${type.slice(0, -1)}[]\`); ?? each
  if (type.endsWith('[]')) return Array.isArray(value) && value.every((item) => fits(item, type.slice(0, -2)));
  const actual = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
  const isChoice = (word«: string») => word === actual || (typeof value !== 'object' && word === String(value)); ?? choices
  if (type.startsWith('(')) return type.slice(1, -1).split('|').some(isChoice); ?? choices
  if (type === 'integer') return Number.isSafeInteger(value);
  return type === 'unknown' ? value !== undefined : type === actual;
}

?? timeout
/** A function cannot be killed. It is signalled, and is not tried again unless it ends within ten seconds. */
async function within«<Out>»(seconds«: number», run«: (signal: AbortSignal) => Promise<Out>»)«: Promise<Out>» {
  const controller = new AbortController();
  const running = run(controller.signal);
  const endsIn = (ms«: number») =>
    new Promise«<boolean>»((resolve) => {
      const timer = setTimeout(resolve, Math.min(ms, 2 ** 31 - 1), false);
      void Promise.allSettled([running]).then(() => (clearTimeout(timer), resolve(true)));
    });
  if (await endsIn(seconds * 1000)) return running;
  controller.abort();
  throw new Error(\`it timed out after \${seconds} s\`, (await endsIn(10_000)) ? {} : { cause: 'abandoned' });
}

?? slots
/** Lets only so many pieces of work run at once. */
function slots(free«: number») {
  const waiting«: (() => void)[]» = [];
  return async «<Out,>»(work«: () => Promise<Out>»)«: Promise<Out>» => {
    if (--free < 0) await new Promise«<void>»((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}

?? command
/** Runs a program without a shell, with JSON on its standard input, and gives what it printed. */
async function command([program = '', ...words]«: string[]», input«: unknown», { cwd, signal }«: Context & { cwd?: string; signal?: AbortSignal }») {
  const running = promisify(execFile)(program, words, { cwd, signal, maxBuffer: 32 * 2 ** 20 });
  running.child.stdin?.on('error', () => {}).end(JSON.stringify(input));
  return (await running).stdout;
}

?? worktree
/** A checkout of HEAD, which is left for you to merge and remove: see \`git worktree list\`. */
async function newWorktree()«: Promise<string>» {
  const cwd = await mkdtemp(\`\${tmpdir()}/worktree-\`);
  await promisify(execFile)('git', ['worktree', 'add', '--detach', cwd]);
  return cwd;
}

?? compose
/** The task with each {{field}} filled in, then the rest of the input‹feedback:, then any feedback›. */
function compose(task, input‹feedback:, feedback = {}›) {
  const rest = { ...input };
  const filled = task.replace(/\\{\\{\\s*([^{}]+?)\\s*\\}\\}/g, (placeholder, field) => {
    if (!Object.hasOwn(input, field)) return placeholder;
    delete rest[field];
    return typeof input[field] === 'string' ? input[field] : (JSON.stringify(input[field]) ?? '');
  });
  const section = (heading, value) => (JSON.stringify(value) === '{}' ? '' : \`\\n\\n\${heading}\\n\${JSON.stringify(value, null, 2)}\`);
  return filled.trim() + section('Input:', rest)‹feedback: + section('The last try was sent back. Address this:', feedback)›;
}
`;
