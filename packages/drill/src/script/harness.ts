// The JavaScript that stands in for Claude Code inside the sandbox.

export const SCRIPT_FILE = 'script.js';

/** A function of the host's `ask` and `end`, the JSON of `args` and the script. They exchange only text. */
export const HARNESS = `(ask, end, argsJson, script) => {
  const { parse, stringify } = JSON;
  const forbid = (name) => () => { throw new Error(name + ' is not available in a workflow script'); };
  Date.now = forbid('Date.now()');
  Math.random = forbid('Math.random()');
  let group;
  let wave = 0;
  const call = async (prompt, { label, schema }) => {
    const reply = parse(ask(stringify({ prompt: String(prompt), label, schema, group, wave, stack: new Error().stack })));
    await null;
    wave++;
    if ('error' in reply) throw new Error(reply.error);
    return reply.answer;
  };
  const lanes = (items, work) => {
    if (!Array.isArray(items)) throw new TypeError('parallel and pipeline take a list');
    if (items.length > 4096) throw new RangeError('parallel and pipeline take at most 4096 items');
    const outer = group;
    group = new Error().stack;
    const started = items.map((item, index) => work(item, index).catch(() => null));
    group = outer;
    return Promise.all(started);
  };
  const quiet = () => {};
  Object.assign(globalThis, {
    args: parse(argsJson).args,
    agent: (prompt, options) => call(prompt, options ?? {}),
    workflow: () => new Promise(() => end(stringify({ kind: 'cut', message: 'the drill does not follow workflow()' }))),
    parallel: async (thunks) => lanes(thunks, async (thunk) => thunk()),
    pipeline: async (items, ...stages) =>
      lanes(items, async (item, index) => {
        let value = item;
        for (const stage of stages) {
          if (value === null) break;
          value = await stage(value, item, index);
        }
        return value;
      }),
    phase: quiet,
    log: quiet,
    console: { log: quiet, info: quiet, warn: quiet, error: quiet },
    setTimeout: (work) => void Promise.resolve().then(work),
    budget: { total: null, spent: () => 0, remaining: () => Infinity },
  });
  script()
    .then((result) => end(stringify({ kind: 'returned', result })))
    .catch((error) => end(stringify({ kind: 'threw', message: String(error?.message ?? error) })));
}`;

/** The script as a function. Its lines move down by one. */
export const asFunction = (text: string) =>
  `(async () => {'use strict';\n${text.replace(/^#!/, '//').replace(/\bexport(?=\s+const\s+meta\b)/g, '      ')}\n})`;
