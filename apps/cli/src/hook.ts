// Built alone, since it starts after every tool call. It never exits 2, which Claude Code takes as a veto.
import { text } from 'node:stream/consumers';
import { recordHook } from '@edgewise/api/hook';
import { redact } from '@edgewise/api/secrets';
import { printable } from './output/text.js';

async function hook(): Promise<void> {
  if (process.argv.length > 3 || process.stdin.isTTY)
    throw new Error('it takes no arguments, and Claude Code supplies its input. See edgewise hook --help');
  await recordHook(await text(process.stdin));
}

hook().catch((error: unknown) => {
  process.stderr.write(`edgewise hook: ${printable(redact(error instanceof Error ? error.message : String(error)))}\n`);
  process.exitCode = 1;
});
