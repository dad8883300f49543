// A check is evidence, so its exit code must be its program's own. This catches mistakes; it is no sandbox.
import type { SpecPath, Step } from '@edgewise/core';
import type { Objection } from '@edgewise/runtime/scheduler';

const REFUSED: [programs: string, why: string][] = [
  [
    'sh bash dash zsh ksh csh tcsh fish cmd powershell pwsh',
    'a shell, which can hide a failure. Name the program itself, or an executable script',
  ],
  ['env command sudo doas nice nohup timeout xargs', 'a launcher. Name the program itself; a check has a timeout key'],
  [
    'rm mv dd chmod chown curl wget nc netcat ssh scp rsync gh',
    'a tool with side effects. Make it a step of its own, or put it in an executable script',
  ],
];

export function* checkObjections({ checks = [] }: Pick<Step, 'checks'>, at: SpecPath): Generator<Objection> {
  for (const [index, { id, command }] of checks.entries()) {
    const program = (command[0] ?? '').toLowerCase().replace(/^.*[\\/]|\.exe$/gs, '');
    const [, why] = REFUSED.find(([programs]) => programs.split(' ').includes(program)) ?? [];
    if (why) yield { path: [...at, index, 'command'], message: `the check '${id}' runs ${program}, ${why}` };
  }
}
