// Runs a script in QuickJS, in WebAssembly. It has no file system, network or clock of ours: only what the harness gives.
import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule, Scope } from 'quickjs-emscripten-core';
import { asFunction, HARNESS, SCRIPT_FILE } from './harness.js';

// Neither the language's types nor Node's declare it.
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

const RUN_MILLISECONDS = 2000;
const STACK_BYTES = 128 * 1024;
const PAGES_IN_MIB = 16;
const MEMORY_MIB = 128;
const LONGEST_MESSAGE = 4 * 1024 * 1024;
const EXHAUSTED = /^(?:out of memory|stack overflow|string too long|null)$/;

/** `cut` is the sandbox's doing, and says nothing of the script. */
export type Ending = { kind: 'returned'; result?: unknown } | { kind: 'threw' | 'cut'; message: string };

function runIn(engine: QuickJSWASMModule, text: string, args: unknown, ask: (request: string) => string): Ending {
  return Scope.withScope((scope) => {
    const deadline = Date.now() + RUN_MILLISECONDS;
    let ending: Ending | undefined;
    let cut: string | undefined;
    const isCut = () => {
      if (Date.now() > deadline) cut ??= `it ran for more than ${RUN_MILLISECONDS / 1000} seconds`;
      return cut !== undefined;
    };
    const runtime = scope.manage(engine.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler: isCut }));
    const context = scope.manage(runtime.newContext());
    const hostFunction = (reply: (message: string) => string) =>
      scope.manage(
        context.newFunction('host', (handle) => {
          const message = context.getString(handle);
          if (message.length > LONGEST_MESSAGE) cut ??= 'a prompt or its result is over 4 MiB';
          return context.newString(isCut() ? '' : reply(message));
        }),
      );
    const end = (message: string) => {
      ending = JSON.parse(message) as Ending;
      return '';
    };
    const evaluate = (code: string, file: string) =>
      scope.manage(context.evalCode(code, file, { type: 'global' }).unwrap());
    const parts = [
      hostFunction(ask),
      hostFunction(end),
      scope.manage(context.newString(JSON.stringify({ args }))),
      evaluate(asFunction(text), SCRIPT_FILE),
    ];
    scope.manage(context.callFunction(evaluate(HARNESS, 'harness.js'), context.undefined, parts));
    while (!ending && runtime.hasPendingJob() && !isCut()) runtime.executePendingJobs(100).dispose();
    if (ending?.kind === 'threw' && EXHAUSTED.test(ending.message)) cut ??= 'it ran out of memory or stack';
    return cut === undefined && ending
      ? ending
      : { kind: 'cut', message: cut ?? 'it waits for something that never comes' };
  });
}

export type Sandbox = (ask: (request: string) => string) => Promise<Ending>;

/** Each run starts afresh. */
export function sandboxFor(text: string, args: unknown): Sandbox {
  let engine: QuickJSWASMModule | undefined;
  return async (ask) => {
    engine ??= await newQuickJSWASMModuleFromVariant(
      newVariant(variant, {
        wasmMemory: new WebAssembly.Memory({ initial: 16 * PAGES_IN_MIB, maximum: MEMORY_MIB * PAGES_IN_MIB }),
      }),
    );
    try {
      return runIn(engine, text, args, ask);
    } catch (error) {
      // An engine that was left in mid-call cannot be trusted again.
      engine = undefined;
      return { kind: 'cut', message: error instanceof Error ? error.message : String(error) };
    }
  };
}
