import { InputError } from '@edgewise/core';
import { Option } from 'clipanion';
import { EXIT } from '../base.js';
import { FindingsCommand } from './findings-command.js';

export class LintCommand extends FindingsCommand {
  static override paths = [['lint']];
  static override usage = {
    category: 'Check',
    description: 'Find needless waits and unguarded failures in workflows',
    details: `Takes files, directories, or - for standard input; by default, the current directory.
      Exits 1 if there is an error, and 2 if a file cannot be read or rewritten.`,
    examples: [
      ['Check one workflow', '$0 lint workflow.yaml'],
      ['Repair it in place', '$0 lint --write workflow.yaml'],
      ['Annotate a pull request, and fail on warnings too', '$0 lint --format github --strict'],
    ] as [string, string][],
  };

  write = Option.Boolean('--write', false, { description: 'Make the repairs in each file, keeping its comments' });
  quiet = Option.Boolean('--quiet', false, { description: 'One line for each finding, and nothing else' });
  strict = Option.Boolean('--strict', false, { description: 'Exit 1 on warnings too' });

  async execute(): Promise<number> {
    const format = this.chosenFormat();
    const [{ lintSpecs }, { lintOutput }] = await Promise.all([
      import('@edgewise/api/check'),
      import('../../output/lint.js'),
    ]);
    const checked = await lintSpecs(this.chosenPaths(), { write: this.write });
    this.print(lintOutput(checked, { format, quiet: this.quiet }, this.paint));
    if (checked.problems.length > 0) throw new InputError(checked.problems);
    const fails = checked.reports.some(({ findings }) =>
      findings.some(({ severity }) => this.strict || severity === 'error'),
    );
    return fails ? EXIT.failed : EXIT.ok;
  }
}
