/** Its `nodes` is a map, where a spec has a list. */
export const isFactory = (text: string) =>
  /^\s*\{/.test(text) &&
  [/"start_node"\s*:\s*"/, /"nodes"\s*:\s*\{/, /"edges"\s*:\s*\[/].every((key) => key.test(text));
