import { Option } from 'clipanion';
import { jsonText } from '../../output/text.js';
import { OneWorkflowCommand } from '../one-workflow-command.js';

export class PlanCommand extends OneWorkflowCommand {
  static override paths = [['plan']];
  static override usage = {
    category: 'Check',
    description: 'Show which steps can run together, and the critical path',
    examples: [
      ['The waves of a workflow as written', '$0 plan workflow.yaml'],
      ['The waves once its needless waits are gone', '$0 plan --fix workflow.yaml'],
    ] as [string, string][],
  };

  fix = Option.Boolean('--fix', false, { description: 'Plan the repaired graph. The file is not changed' });
  json = Option.Boolean('--json', false, { description: 'Print the plan as JSON' });

  async execute(): Promise<void> {
    const [{ planSpec }, { planText }] = await Promise.all([
      import('@edgewise/api/check'),
      import('../../output/plan.js'),
    ]);
    const plan = await planSpec(this.spec, { ...this.choice, fix: this.fix });
    this.print(this.json ? jsonText(plan) : planText(plan, this.paint));
  }
}
