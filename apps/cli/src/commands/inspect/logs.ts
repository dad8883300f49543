import type { LogEvent } from '@edgewise/api/inspect';
import { Command, Option } from 'clipanion';
import { jsonLine, jsonText } from '../../output/text.js';
import { JournalCommand } from '../run/options.js';

export class LogsCommand extends JournalCommand {
  static override paths = [['logs']];
  static override usage = Command.Usage({
    category: 'Inspect',
    description: 'Show what the steps logged, and the whole of each failure',
    details: '--json prints a list of events; with --follow, one event on each line.',
    examples: [
      ['Why one step failed', '$0 logs r1 build'],
      ['Watch a run from another terminal', '$0 logs r1 --follow'],
    ],
  });

  runId = Option.String({ name: 'run' });
  step = Option.String({ name: 'step', required: false });
  follow = Option.Boolean('-f,--follow', false, { description: 'Go on until the run ends, parks or is killed' });

  async execute(): Promise<void> {
    const { step, follow, json, paint } = this;
    const [{ runLogs }, { logText }, { listedStatus }] = await Promise.all([
      import('@edgewise/api/inspect'),
      import('../../output/logs.js'),
      import('../../output/runs.js'),
    ]);
    const readerLeft = new AbortController();
    process.stdout.once('error', () => readerLeft.abort());
    const batches: LogEvent[][] = [];
    let isEmpty = true;
    const onLogs = (events: LogEvent[]) => {
      if (json && !follow) return void batches.push(events);
      const text = events.map((event) => (json ? jsonLine(event) : logText(event, paint))).join('');
      isEmpty &&= text === '';
      this.print(text);
    };
    const run = await runLogs(this.runId, onLogs, { ...this.where, step, follow, signal: readerLeft.signal });
    if (json && !follow) return this.print(jsonText(batches.flat()));
    if (isEmpty) this.notice('Nothing was logged.\n');
    if (follow && !readerLeft.signal.aborted)
      this.notice(
        `${run.runId}: ${listedStatus(run, this.paintNotice)}. See: ${this.nextCommand('status', run.runId)}\n`,
      );
  }
}
