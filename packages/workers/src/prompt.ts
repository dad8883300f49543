import type { Task } from '@edgewise/runtime/scheduler';

const PLACEHOLDER = /\{\{\s*([^{}]+?)\s*\}\}/g;

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const section = (heading: string, value: object) => `${heading}\n${JSON.stringify(value, null, 2)}`;

/** What an agent is asked. Each `{{field}}` is filled once, so a value that holds braces stays text. */
export function promptFor({ step, input, feedback }: Task): string {
  const filled = new Set<string>();
  const request = (step.prompt ?? step.label).replace(PLACEHOLDER, (placeholder, field: string) => {
    if (!Object.hasOwn(step.in, field)) return placeholder;
    filled.add(field);
    // What a loop edge supplies is absent on the first pass.
    return Object.hasOwn(input, field) ? asText(input[field]) : '';
  });
  const rest = Object.entries(input).filter(([field]) => !filled.has(field));
  const parts = [request.trim()];
  if (rest.length > 0) parts.push(section('Input:', Object.fromEntries(rest)));
  if (feedback && Object.keys(feedback).length > 0)
    parts.push(section('The last try was sent back. Address this:', feedback));
  return parts.join('\n\n');
}
