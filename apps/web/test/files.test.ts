import fs from 'node:fs';
import { expect, test } from 'vitest';
import { workflow } from '../../cli/test/runs.js';
import { expectAccessible, useBrowser } from './browser.js';
import { button, CHAIN, eventually, REPAIRED, replaceText, stepOf, textOf } from './editing.js';
import { served } from './served.js';

const open = useBrowser();

async function opened(name, text) {
  const project = workflow(REPAIRED, { [name]: text });
  const server = await served(project);
  return { project, page: await open(server.at(`edit?file=${name}`)) };
}

test('a repair is saved as the file was written, and a change on disk is never overwritten', async () => {
  const asOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const { project, page } = await opened('chain.yaml', asOnWindows(CHAIN));
  await button(page, 'Repair 1').click();
  await button(page, 'Apply 1 repair').click();
  await button(page, /^Save$/).click();
  await button(page, 'Saved').waitFor();
  expect(project.read('chain.yaml')).toBe(asOnWindows(REPAIRED));
  expect(page.url()).not.toContain('token');

  const [theirs, mine] = [`${CHAIN}# theirs\n`, `${REPAIRED}# mine\n`];
  project.write('chain.yaml', theirs);
  await replaceText(page, mine);
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByText('has changed on disk').waitFor();
  expect(project.read('chain.yaml')).toBe(theirs);
  await expectAccessible(page);

  await button(page, 'Load the version on disk').click();
  await eventually(() => textOf(page)).toBe(theirs);
  await button(page, 'Undo').click();
  await button(page, /^Save$/).click();
  await eventually(() => project.read('chain.yaml')).toBe(mine);
});

test('a script is read-only, with its findings on its own lines and its own drill', async () => {
  const script = fs.readFileSync(new URL('../../../examples/review.js', import.meta.url), 'utf8');
  const { project, page } = await opened('review.js', script);
  await page.getByText('Read-only').waitFor();
  await page.locator('.cm-lintRange').first().waitFor();
  await replaceText(page, 'gone');
  expect(await textOf(page)).not.toBe('gone');
  expect(await button(page, /^Save/).count()).toBe(0);

  const silent = project
    .run(['drill', 'review.js', '--json'])
    .json()
    .steps.find(({ outcome }) => outcome === 'silent');
  await button(page, /^Drill/).click();
  await stepOf(page, silent.node).click();
  await page.getByText(silent.detail).waitFor();
  expect(await page.locator('.cm-activeLine').textContent()).toBe(script.split('\n')[silent.line - 1]);
  await expectAccessible(page);
});

test('a plan with no findings points to its repairs', async () => {
  const plan = fs.readFileSync(new URL('../../../examples/expense-plan.md', import.meta.url), 'utf8');
  const { page } = await opened('expense-plan.md', plan);
  await button(page, 'Findings 0').waitFor();
  expect(await page.getByRole('group', { name: 'Findings' }).textContent()).toMatch(/Repair proposes \d+ changes/);
});

test('a broken spec opens with its problem, and can be mended', async () => {
  const { page } = await opened('broken.yaml', CHAIN.replace('to: c', 'to: d'));
  expect(await button(page, /invalid.*line 9/).textContent()).toContain("'d'");
  await replaceText(page, CHAIN);
  await button(page, 'Findings 2').waitFor();
});
