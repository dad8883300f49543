import fs from 'node:fs';
import path from 'node:path';
import type { Watcher } from '@edgewise/api/run';
import { type ServeOptions, type Serving, serve } from '@edgewise/server';

function start(dir: string, options: ServeOptions): Promise<Serving> {
  // Every part of the bundled CLI lies in dist.
  const page = path.join(import.meta.dirname, 'web');
  const edgewise = [process.execPath, path.join(import.meta.dirname, '../bin.js')];
  return serve(dir, { ...options, edgewise, page: fs.existsSync(page) ? page : undefined });
}

const announce = ({ url }: Serving) => process.stderr.write(`Serving at ${url}\n`);

export async function serveUntilStopped(dir: string, options: ServeOptions): Promise<void> {
  const serving = await start(dir, options);
  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  announce(serving);
  await stopped;
  await serving.close();
}

/** Serves for as long as a run goes on. Its gates wait for an answer from the page, as well as from the terminal. */
export async function whileServing<Result>(
  options: ServeOptions,
  watcher: Watcher,
  run: (watcher: Watcher) => Promise<Result>,
): Promise<Result> {
  const serving = await start('.', options);
  let hasBegun = false;
  try {
    return await run({
      ...watcher,
      ask: watcher.ask ?? (() => new Promise(() => {})),
      onEvents(events, record) {
        // Only now, so that whoever opens the address finds the run there.
        if (!hasBegun) announce(serving);
        hasBegun = true;
        watcher.onEvents?.(events, record);
      },
    });
  } finally {
    await serving.close();
  }
}
