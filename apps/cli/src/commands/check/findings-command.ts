import { InputError } from '@edgewise/core';
import { Option } from 'clipanion';
import { EdgewiseCommand } from '../base.js';

const FORMATS = ['text', 'json', 'sarif', 'github'] as const;

/** A command that looks through specs and reports findings. */
export abstract class FindingsCommand extends EdgewiseCommand {
  specs = Option.Rest({ name: 'paths' });
  format = Option.String('--format', { description: 'text (the default), json, sarif or github' });
  json = Option.Boolean('--json', false, { description: 'The same as --format json' });

  protected chosenPaths(): string[] {
    return this.specs.length > 0 ? this.specs : ['.'];
  }

  protected chosenFormat(): (typeof FORMATS)[number] {
    const asked = this.format ?? (this.json ? 'json' : 'text');
    const format = FORMATS.find((name) => name === asked);
    if (!format) throw new InputError(`'${asked}' is not a format; there are: ${FORMATS.join(', ')}`);
    if (this.json && format !== 'json') throw new InputError(`give --json or --format ${format}, not both`);
    return format;
  }
}
