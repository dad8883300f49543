import { InputError } from '@edgewise/core';
import { Option } from 'clipanion';
import { EdgewiseCommand, EXIT } from '../base.js';

const FORMATS = ['text', 'json', 'sarif', 'github'] as const;

export class LintCommand extends EdgewiseCommand {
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

  specs = Option.Rest({ name: 'paths' });
  write = Option.Boolean('--write', false, { description: 'Make the repairs in each file, keeping its comments' });
  format = Option.String('--format', { description: 'text (the default), json, sarif or github' });
  json = Option.Boolean('--json', false, { description: 'The same as --format json' });
  quiet = Option.Boolean('--quiet', false, { description: 'One line for each finding, and nothing else' });
  strict = Option.Boolean('--strict', false, { description: 'Exit 1 on warnings too' });

  async execute(): Promise<number> {
    const asked = this.format ?? (this.json ? 'json' : 'text');
    const format = FORMATS.find((name) => name === asked);
    if (!format) throw new InputError(`'${asked}' is not a format; there are: ${FORMATS.join(', ')}`);
    if (this.json && format !== 'json') throw new InputError(`give --json or --format ${format}, not both`);

    const [{ lintSpecs }, { lintOutput }] = await Promise.all([
      import('@edgewise/api/check'),
      import('../../output/lint.js'),
    ]);
    const checked = await lintSpecs(this.specs.length > 0 ? this.specs : ['.'], { write: this.write });
    this.print(lintOutput(checked, { format, quiet: this.quiet }, this.paint));
    if (checked.problems.length > 0) throw new InputError(checked.problems);
    const fails = checked.reports.some(({ findings }) =>
      findings.some(({ severity }) => this.strict || severity === 'error'),
    );
    return fails ? EXIT.failed : EXIT.ok;
  }
}
