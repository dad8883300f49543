// All of this is the agent's own account, so none of it is ever `wrote` or `reached`.
import type { ToolCall } from '@edgewise/trace';
import type { Sketch } from './sketch.js';

const FETCHES = /fetch/i;
const BRINGS_OUTSIDE_TEXT = /fetch|web_?search|^mcp[_:]/i;

/** An input is cut short, so a host counts only if something follows it. */
function hostIn(input: unknown): string | undefined {
  const url = typeof input === 'string' ? /https?:\/\/[^\s"'/\\?#]+(?=[\s"'/\\?#])/i.exec(input)?.[0] : undefined;
  return url !== undefined && URL.canParse(url) ? new URL(url).hostname : undefined;
}

const isOutside = (path: string) => /^(\/|[a-z]:[\\/])/i.test(path);

/** Returns the node of the call. */
export function sketchTool(sketch: Sketch, attempt: string, { tool, status, access, paths = [], input }: ToolCall) {
  const { step, label } = sketch.nodes.get(attempt) ?? {};
  const ok = status === 'unknown' ? undefined : status === 'succeeded';
  const call = sketch.own('call', `${tool} in ${label}`, { step, tool, within: attempt, ok }, 'tool');
  sketch.link(attempt, 'called', call);
  if (status === 'denied') sketch.link(sketch.shared('rule', 'permission'), 'deny', call);

  if (access === 'write')
    for (const path of paths)
      sketch.link(call, ok ? 'reported writing' : 'asked to write', sketch.shared('file', path));
  const host = FETCHES.test(tool) ? hostIn(input) : undefined;
  if (host) sketch.link(call, ok ? 'reported reaching' : 'asked to reach', sketch.shared('host', host));

  const isForeign = BRINGS_OUTSIDE_TEXT.test(tool);
  if (ok && (isForeign || access === 'read')) {
    const trust = isForeign || paths.some(isOutside) ? 'untrusted' : 'repository';
    const result = sketch.own('input', [tool, host ?? paths.join(', ')].join(' ').trim(), { trust });
    sketch.link(sketch.run, `observed ${trust}`, result);
    sketch.link(result, 'may have influenced', attempt, { grade: 'INFERRED' });
  }
  return call;
}
