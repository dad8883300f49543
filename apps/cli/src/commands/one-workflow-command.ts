import { Option } from 'clipanion';
import { printable } from '../output/text.js';
import { EdgewiseCommand } from './base.js';

/** A command about one workflow, in a file that may hold several. */
export abstract class OneWorkflowCommand extends EdgewiseCommand {
  spec = Option.String({ name: 'spec' });
  workflow = Option.String('--workflow', { description: 'Which one, by name, if the file holds several' });

  protected get choice() {
    const onWarning = (message: string) => this.notice(`${this.paintNotice.yellow('note:')} ${printable(message)}\n`);
    return { workflow: this.workflow, onWarning };
  }
}
