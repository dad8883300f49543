/** The tool's other files have versions such as `graph-engineering/role-policy/v1`. */
export const isGraphEngineer = (text: string) =>
  /^\s*\{/.test(text) && /"version"\s*:\s*"graph-engineering\\?\/v\d\w{0,20}"/.test(text) && /"nodes"\s*:/.test(text);
