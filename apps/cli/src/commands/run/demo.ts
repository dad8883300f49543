import { Command, Option } from 'clipanion';
import { jsonText } from '../../output/text.js';
import { EdgewiseCommand, exitCodeOf } from '../base.js';

export class DemoCommand extends EdgewiseCommand {
  static override paths = [['demo']];
  static override usage = Command.Usage({
    category: 'Run',
    description: 'Watch three scripted agents change a temporary repository at once',
    details: 'It needs git, and no credentials or network. The worktrees, checks, journal and branch are real.',
    examples: [
      ['Watch it', '$0 demo'],
      ['Keep the repository, to look around', '$0 demo --keep'],
    ],
  });

  keep = Option.Boolean('--keep', false, { description: 'Do not remove the repository afterwards' });
  json = Option.Boolean('--json', false, { description: 'Print the report as JSON' });

  async execute(): Promise<number> {
    const [{ runDemo }, { watching }, { DEMO_OPENING, demoText }] = await Promise.all([
      import('@edgewise/api/demo'),
      import('../../terminal/watch.js'),
      import('../../output/demo.js'),
    ]);
    this.notice(DEMO_OPENING);
    const view = { json: this.json, quiet: false, verbose: false, paint: this.paintNotice };
    const report = await watching(view, (watcher) => runDemo({ ...watcher, keep: this.keep }));
    this.print(this.json ? jsonText(report) : demoText(report, this.paint));
    return exitCodeOf(report.run.status);
  }
}
