import { checkTools } from './check-tools.js';
import { inspectTools } from './inspect-tools.js';
import { runTools } from './run-tools.js';
import { superviseTools } from './supervise-tools.js';
import type { Tool } from './tool.js';

/** Each is named after its command. */
export const TOOLS = new Map<string, Tool>(
  Object.entries({ ...checkTools, ...runTools, ...inspectTools, ...superviseTools }),
);

/** The tools for these commands, each given as its arguments to `edgewise`. */
export function toolsFor(commands: readonly (readonly string[])[]): string[] {
  const names = commands.flatMap(
    ([first = '', second = '']) => [`${first}_${second.replaceAll('-', '_')}`, first].find((n) => TOOLS.has(n)) ?? [],
  );
  return [...new Set(names)];
}

export const describeMcp = () => ({ transports: ['stdio'], tools: [...TOOLS.keys()] });
