// Shows a supervised run's steps. Its gates and its parking are the workflow's own business, so they are left out.
import type { WorkOptions } from '@edgewise/api/supervise';
import { batchText } from '../output/progress.js';
import { catchInterruptions } from './interruptions.js';
import type { View } from './watch.js';

export async function supervising<Result>(
  { quiet, verbose, paint }: Omit<View, 'json'>,
  run: (options: WorkOptions) => Promise<Result>,
): Promise<Result> {
  const write = (text: string) => void process.stderr.write(text);
  const interruptions = catchInterruptions(write);
  try {
    return await run({
      edgewise: [process.execPath, process.argv[1] ?? ''],
      signal: interruptions.signal,
      onEvents(events, record) {
        const ofWork = events.filter(
          (event) => 'node' in event && !/^(?:plan-|approve-|finalize)/.test(event.node ?? ''),
        );
        if (!quiet) write(batchText(ofWork, record, { starts: true, logs: verbose }, paint));
      },
    });
  } finally {
    interruptions.release();
  }
}
