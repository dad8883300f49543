import { Command, UsageError } from 'clipanion';

/** Only its help. `bin.js` sends every other use to `src/hook.ts`. */
export class HookCommand extends Command {
  static override paths = [['hook']];
  static override usage = Command.Usage({
    category: 'Set up',
    description: 'Record a Claude Code session as a trace, from its hooks',
    details: `Register it as a command hook for SessionStart, PostToolUse, PostToolUseFailure, SubagentStart, SubagentStop,
      StopFailure and SessionEnd. It appends to runs/cc-SESSION.jsonl in the project, or to that file in
      EDGEWISE_TRACE_DIR. It prints nothing and never blocks a tool call.`,
    examples: [['Record one payload, as Claude Code does', '$0 hook < payload.json']],
  });

  execute(): Promise<void> {
    return Promise.reject(new UsageError('run it as: edgewise hook'));
  }
}
