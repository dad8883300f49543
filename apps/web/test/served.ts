import { expect } from 'vitest';
import { eventually } from '../../cli/test/runs.js';

/** Starts the real `edgewise serve` in a test's project. `at(route)` is its printed address, opened at that route. */
export async function served(project, ...flags) {
  const server = project.start(['serve', '--by', 'release@example.com', ...(flags.length ? flags : ['--port', '0'])]);
  const url = await eventually(() => {
    expect(server.output()).toMatch(/http:\S+\n/);
    return new URL(/http:\S+/.exec(server.output())[0]);
  });
  const at = (route) => (url.hash ? `${url.href}&route=${encodeURIComponent(route)}` : `${url.href}#/${route}`);
  return { ...server, port: url.port, at };
}

export const textOf = (locator) => expect.poll(() => locator.allTextContents().then(String), { timeout: 30_000 });
