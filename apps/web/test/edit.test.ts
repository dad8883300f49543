import fs from 'node:fs';
import { parseSpec } from '@edgewise/core';
import { lint } from '@edgewise/lint';
import { toExcalidraw, toMermaid, toSvg } from '@edgewise/render';
import { expect, test } from 'vitest';
import { generateSpec } from '../../../tools/bench/shapes.mjs';
import { EXAMPLES } from '../src/edit/examples.js';
import { expectAccessible, playground, useBrowser } from './browser.js';
import { button, CHAIN, eventually, REPAIRED, replaceText, stepOf, textOf } from './editing.js';

const open = useBrowser();

async function editing(text, step = 'a', options = {}) {
  const page = await open(await playground(), options);
  await stepOf(page, 'scope').waitFor();
  await replaceText(page, text);
  await stepOf(page, step).waitFor({ state: 'attached' });
  return page;
}
const edgesOf = (page) =>
  page.locator('[data-edge]').evaluateAll((edges) => edges.map(({ dataset }) => dataset.edge).sort());
const selectedIn = (page) =>
  page.locator('[data-step][aria-pressed=true]').evaluateAll((steps) => steps.map(({ dataset }) => dataset.step));
const activeLine = (page) => page.locator('.cm-activeLine').textContent();

test('typing shows a finding in place, and a syntax error keeps the last picture', async () => {
  const page = await editing(REPAIRED);
  await button(page, 'Findings 0').waitFor();
  await page.keyboard.type('  - { from: b, to: c');
  await button(page, /FAKE_EDGE.*line 10/).waitFor();
  await eventually(() => page.locator('.cm-lintRange-error').allTextContents()).toEqual(['{ from: b, to: c}']);
  await eventually(() => edgesOf(page)).toEqual(['a->b', 'a->c', 'b->c']);

  await page.keyboard.press('Delete');
  await page.getByText('Last valid version').waitFor();
  await button(page, /not valid YAML/).waitFor();
  expect(await edgesOf(page)).toEqual(['a->b', 'a->c', 'b->c']);
  await expectAccessible(page);
});

test('completes a key and then its value', async () => {
  const page = await editing('name: w\nnodes:\n  - id: a');
  for (const [typed, option] of [
    ['\n    ki', 'kind'],
    ['ver', 'verifier'],
  ]) {
    await page.keyboard.insertText(typed);
    await page.getByRole('option', { name: option }).click();
  }
  expect(await textOf(page)).toBe('name: w\nnodes:\n  - id: a\n    kind: verifier');
});

test('a step, a finding and a line select each other, by keyboard too', async () => {
  const page = await editing(CHAIN);
  await stepOf(page, 'b').click();
  expect(await activeLine(page)).toContain('id: b');
  await page.keyboard.press('ArrowDown');
  await eventually(() => selectedIn(page)).toEqual(['c']);
  expect(await activeLine(page)).toContain('id: c');
  expect(await page.locator('.edit-finding[aria-current] code').allTextContents()).toEqual([
    'FAKE_EDGE',
    'MISSING_INPUT',
  ]);
  await expectAccessible(page);

  await page.locator('.cm-line', { hasText: 'id: a' }).click();
  await eventually(() => selectedIn(page)).toEqual(['a']);
  await button(page, /FAKE_EDGE/).click();
  await eventually(() => selectedIn(page)).toEqual(['c']);
  expect(await activeLine(page)).toContain('from: b, to: c');
  await page.locator('.cm-line', { hasText: 'id: c' }).click();
  await eventually(() => page.locator('.edit-finding[aria-current] code').allTextContents()).toEqual(['MISSING_INPUT']);
});

test('a repair is previewed, applied with its comments kept, and undone', async () => {
  const page = await editing(CHAIN);
  await button(page, 'Repair 1').click();
  await eventually(() => edgesOf(page)).toEqual(['a->b', 'a->c']);
  expect(await textOf(page)).toBe(CHAIN);
  await expectAccessible(page);

  await button(page, 'Apply 1 repair').click();
  await button(page, 'Findings 0').waitFor();
  expect(await textOf(page)).toBe(REPAIRED);
  await button(page, 'Undo').click();
  await button(page, 'Findings 2').waitFor();
  expect(await textOf(page)).toBe(CHAIN);
});

test('a drill shows what still passes', async () => {
  const page = await open(`${await playground()}#/edit?example=review-panel`, {
    viewport: { width: 800, height: 900 },
  });
  await button(page, 'Drill').click();
  await stepOf(page, 'security').click();
  await page.getByText('tolerated').waitFor();
  expect(await stepOf(page, 'ship').textContent()).toContain('still passes');
  await stepOf(page, 'verdict').click();
  await page.getByText('Still passing, 4 of 5: diff, logic, security, tests.').waitFor();
  expect(await stepOf(page, 'ship').textContent()).toContain('blocked');
  await expectAccessible(page);
});

test('HTML in a spec stays text', async () => {
  const html = '<img src=x onerror=alert(1)>';
  const nodes = [
    { id: 'a', label: html, out: { [html]: 'string' } },
    { id: html, in: { [html]: 'string' } },
  ];
  const page = await editing(JSON.stringify({ name: html, nodes, edges: [{ from: 'a', to: html }] }));
  expect((await stepOf(page, 'a').locator('[data-role=label]').allTextContents()).join(' ')).toBe(html);
  expect(await button(page, /FAKE_EDGE/).textContent()).toContain(html);
  await button(page, /^Repair/).click();
  await button(page, /^Apply/).waitFor();
  expect(await page.locator('img[src=x]').count()).toBe(0);
});

test('exports what render draws', async () => {
  const page = await editing(CHAIN);
  const workflow = parseSpec(CHAIN);
  for (const [name, draw] of Object.entries({ SVG: toSvg, Mermaid: toMermaid, Excalidraw: toExcalidraw })) {
    await button(page, 'Export').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    expect(fs.readFileSync(await download.path(), 'utf8')).toBe(
      draw(workflow.graph, { findings: lint(workflow).findings }),
    );
  }
});

test('a link carries the spec, and an edit outlasts a look elsewhere', async () => {
  const text = `${CHAIN}# 日本語 + 🙂`;
  const page = await editing(text, 'a', { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Copy link').click();
  await page.getByText('Link copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe('');
  const other = await open(link);
  await eventually(() => textOf(other)).toBe(text);
  await other.goto(link.slice(0, -30));
  await other.getByText('This link is cut short').waitFor();

  await page.getByRole('link', { name: 'Runs' }).click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Workflow file').selectOption('fix-and-ship');
  await stepOf(page, 'deploy').waitFor();
  await page.getByLabel('Workflow file').selectOption('market-brief (edited)');
  await eventually(() => textOf(page)).toBe(text);
});

test('in a large graph, the keyboard reaches steps that were out of view', async () => {
  const page = await editing(generateSpec('chain', 60), 'n59');
  await stepOf(page, 'n59').click();
  for (let count = 0; count < 25; count++) await page.keyboard.press('ArrowUp');
  await eventually(() => selectedIn(page)).toEqual(['n34']);
  expect(await page.locator('[data-step]').count()).toBeLessThan(30);
});

test('a graph that is too wide for its pane leaves neither side empty', async () => {
  const nodes = Array.from({ length: 8 }, (_, at) => ({ id: `step${at}` }));
  const page = await editing(`${JSON.stringify({ name: 'wide', nodes }, null, 1)}\n`, 'step7');
  await page.setViewportSize({ width: 800, height: 900 });
  // The cursor ends in the last step, so that one is selected and stays in view.
  await eventually(async () => {
    const { x, width } = await stepOf(page, 'step7').boundingBox();
    return Math.abs(800 - x - width);
  }).toBeLessThan(60);
  expect(await selectedIn(page)).toEqual(['step7']);
});

test('only the first example has findings', () => {
  expect(Object.values(EXAMPLES).map((text) => lint(parseSpec(text)).findings.length)).toEqual([4, 0, 0]);
});
