import type { Task } from '@edgewise/runtime/scheduler';

const PLACEHOLDER = /\{\{\s*([^{}]+?)\s*\}\}/g;

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const section = (heading: string, value: object) => `${heading}\n${JSON.stringify(value, null, 2)}`;

/** The step's own words. Each `{{field}}` is filled once, so a value that holds braces stays text. */
export function requestOf({ step, input }: Task): { text: string; filled: Set<string> } {
  const filled = new Set<string>();
  const text = (step.prompt ?? step.label).replace(PLACEHOLDER, (placeholder, field: string) => {
    if (!Object.hasOwn(step.in, field)) return placeholder;
    filled.add(field);
    // What a loop edge supplies is absent on the first pass.
    return Object.hasOwn(input, field) ? asText(input[field]) : '';
  });
  return { text, filled };
}

/** What an agent is asked. */
export function promptFor(task: Task): string {
  const { input, feedback } = task;
  const { text: request, filled } = requestOf(task);
  const rest = Object.entries(input).filter(([field]) => !filled.has(field));
  const parts = [request.trim()];
  if (rest.length > 0) parts.push(section('Input:', Object.fromEntries(rest)));
  if (feedback && Object.keys(feedback).length > 0)
    parts.push(section('The last try was sent back. Address this:', feedback));
  return parts.join('\n\n');
}
