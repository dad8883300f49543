const has = (text: string, key: string) => text.includes(`"${key}"`);

export function isTaskMaster(text: string, discovered: boolean): boolean {
  if (!/^\s*\{/.test(text) || !/"tasks"\s*:\s*\[/.test(text) || /"nodes"\s*:\s*\[/.test(text)) return false;
  const isOwn = has(text, 'testStrategy') || has(text, 'subtasks');
  const hasTasks = has(text, 'id') && has(text, 'title');
  return (
    hasTasks &&
    (discovered ? isOwn && has(text, 'dependencies') : isOwn || has(text, 'dependencies') || has(text, 'status'))
  );
}
