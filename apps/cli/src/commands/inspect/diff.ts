import { Command, Option } from 'clipanion';
import { JournalCommand } from '../run/options.js';

export class DiffCommand extends JournalCommand {
  static override paths = [['diff']];
  static override usage = Command.Usage({
    category: 'Inspect',
    description: 'Show what a run, or one of its steps, changed',
    details: "For a run, that is its accepted work so far. For a step, a failed attempt's changes are shown too.",
    examples: [
      ['All that the run changed', '$0 diff r1'],
      ["The names of one step's files", '$0 diff r1 fix --name-status'],
    ],
  });

  runId = Option.String({ name: 'run', required: false });
  step = Option.String({ name: 'step', required: false });
  names = Option.Boolean('--name-status', false, { description: 'Show only which files changed, and how' });

  async execute(): Promise<void> {
    const [{ diffRun }, { diffNotices, diffText }] = await Promise.all([
      import('@edgewise/api/inspect'),
      import('../../output/changes.js'),
    ]);
    const diff = await diffRun(this.runId, this.step, this.where);
    if (!this.json) this.notice(diffNotices(diff));
    this.show(diff, () => diffText(diff, this.names, this.paint));
  }
}
