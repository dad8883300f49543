import { Cli, type CommandClass } from 'clipanion';

const nameOf = (command: CommandClass) => command.paths?.[0]?.join(' ') ?? '';

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

/** A command with no category is listed in the help of its family. */
export function overview(all: CommandClass[]): string {
  const commands = all.filter(({ usage }) => usage?.category !== undefined);
  const width = Math.max(...commands.map((command) => nameOf(command).length));
  const categories = [...new Set(commands.map(({ usage }) => usage?.category))];
  const sections = categories.map((category) => {
    const members = commands.filter(({ usage }) => usage?.category === category);
    return `${category}\n${table(members.map((command) => [nameOf(command).padEnd(width), command.usage?.description ?? '']))}`;
  });
  return [
    'Edgewise checks a workflow before it runs, draws it, and runs it durably.\n',
    'Usage: edgewise <command> [options]\n',
    ...sections,
    'Start with: edgewise lint workflow.yaml\nOptions and examples: edgewise <command> --help\n',
    'Exit codes: 0 fine, 1 findings or a failed run, 2 bad usage or input, 3 gate rejected, 4 run waiting\n',
  ].join('\n');
}

export function commandHelp(command: CommandClass, all: CommandClass[]): string {
  const members = all.filter((other) => nameOf(other).startsWith(`${nameOf(command)} `));
  const [definition] = Cli.from([command], { binaryName: 'edgewise' }).definitions();
  const { description, details, examples = [] } = command.usage ?? {};
  const options =
    definition?.options.map((option): [string, string] => [
      option.definition.replace(' #0', ' <value>'),
      option.description ?? '',
    ]) ?? [];
  return [
    `${description}\n`,
    `Usage: ${definition?.usage} [options]\n`,
    ...(details ? [`${details.trim().replace(/^ +/gm, '')}\n`] : []),
    ...(members.length > 0
      ? [`Commands\n${table(members.map((member) => [nameOf(member), member.usage?.description ?? '']))}`]
      : []),
    `Options\n${table(options)}`,
    `Examples\n${examples.map(([purpose, line]) => `  # ${purpose}\n  ${line.replaceAll('$0', 'edgewise')}\n`).join('')}`,
  ].join('\n');
}
