import { expect } from 'vitest';

export const stepOf = (page, id) => page.locator(`[data-step="${id}"]`);
export const button = (page, name) => page.getByRole('button', { name });
export const textOf = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export async function replaceText(page, text) {
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export const CHAIN = `# Keep this comment.
name: chain
nodes:
  - { id: a, out: { x: string } }
  - { id: b, in: { x: string } }
  - { id: c, in: { x: string } }
edges:
  - { from: a, to: b, carries: [x] } # and this one
  - { from: b, to: c }
`;
export const REPAIRED = CHAIN.replace('from: b, to: c', 'from: a, to: c, carries: [x]');
