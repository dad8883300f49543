import { InputError } from '@edgewise/core';
import { Option } from 'clipanion';
import { EXIT } from '../base.js';
import { FindingsCommand } from './findings-command.js';

export class DrillCommand extends FindingsCommand {
  static override paths = [['drill']];
  static override usage = {
    category: 'Check',
    description: 'Kill each step in simulation, and say whether the run would still claim success',
    details: `Takes files, directories, or - for standard input; by default, the current directory. Nothing is executed.
      Exits 1 if a step can die silently, and 2 if a file cannot be drilled.`,
    examples: [
      ['Drill one workflow', '$0 drill workflow.yaml'],
      ['Annotate a pull request', '$0 drill --format github'],
    ] as [string, string][],
  };

  quiet = Option.Boolean('--quiet', false, { description: 'One line for each silent death, and nothing else' });

  async execute(): Promise<number> {
    const format = this.chosenFormat();
    const [{ drillSpecs }, { drillOutput }] = await Promise.all([
      import('@edgewise/api/drill'),
      import('../../output/drill.js'),
    ]);
    const checked = await drillSpecs(this.chosenPaths());
    this.print(drillOutput(checked, { format, quiet: this.quiet }, this.paint));
    if (checked.problems.length > 0) throw new InputError(checked.problems);
    return checked.reports.some(({ findings }) => findings.length > 0) ? EXIT.failed : EXIT.ok;
  }
}
