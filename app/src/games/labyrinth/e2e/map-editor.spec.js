// Every control of Labyrinth's shelf and editor, by touch, twice and with a change between.

import { readFile } from 'node:fs/promises';
import { button, expect, stored, test } from '../../../../e2e/support/test.js';
import { cell } from './support.js';

const maps = async (page) => JSON.parse(await stored(page, 'maps')).data;
const nameField = (page) => page.getByLabel('The map’s name');
const close = (page) => button(page, 'Close').tap();

async function paint(page, brush, ...cells) {
  await page.locator(`[data-brush="${brush}"]`).tap();
  for (const name of cells) await cell(page, name).tap();
}

async function drawMap(page, name, treasure) {
  await page.getByTestId('new-map').tap();
  await nameField(page).fill(name);
  await paint(page, 'treasure', treasure);
  await paint(page, 'wall');
  await cell(page, 'A1').press('Shift+ArrowLeft');
}

test.beforeEach(async ({ page }) => {
  await page.goto('./#/new/labyrinth');
  await page.locator('.lab-shelf summary').tap();
});

test('each pencil opens its own map, after any has been edited', async ({ page }) => {
  const treasures = { Mill: 'B2', Ford: 'C3' };
  for (const [name, treasure] of Object.entries(treasures)) {
    await drawMap(page, name, treasure);
    await close(page);
  }
  for (const [index, name] of ['Mill', 'Ford', 'Ford', 'Mill'].entries()) {
    await button(page, `Edit “${name}”`).tap();
    await expect(nameField(page)).toHaveValue(name);
    await expect(cell(page, treasures[name])).toHaveAccessibleName(/treasure/i);
    await paint(page, 'forest', `D${index + 1}`);
    await close(page);
  }
});

test('every brush draws on two cells, and Undo takes them back one by one', async ({ page }) => {
  await drawMap(page, 'Mill', 'D4');
  const brushes = await page.locator('[data-brush]').evaluateAll((all) => all.map(({ dataset }) => dataset.brush));
  expect(brushes).toHaveLength(11);
  await paint(page, 'hill', 'B2', 'C2');
  for (const brush of brushes) {
    const steps = [await maps(page)];
    for (const name of ['B2', 'C2']) {
      await paint(page, brush, name);
      await expect(page.locator('.lab-brushes [aria-pressed="true"]')).toHaveAttribute('data-brush', brush);
      await expect.poll(() => maps(page), brush).not.toEqual(steps.at(-1));
      steps.push(await maps(page));
    }
    for (const before of steps.slice(0, -1).reverse()) {
      await button(page, 'Take it back').tap();
      await expect.poll(() => maps(page), brush).toEqual(before);
    }
  }
});

test('the size, the name and Export follow each change', async ({ page }) => {
  await drawMap(page, 'Mill', 'B2');
  const steps = [
    ['Larger', 5],
    ['Smaller', 4],
    ['Smaller', 3],
    ['Larger', 4],
  ];
  for (const [index, [name, size]] of steps.entries()) {
    await button(page, name).tap();
    await expect(page.locator('.lab-cell')).toHaveCount(size * size);
    await nameField(page).fill(`Mill ${index}`);
    const download = page.waitForEvent('download');
    await button(page, 'Export').tap();
    const file = JSON.parse(await readFile(await (await download).path(), 'utf8'));
    expect([file.name, file.rows.length]).toEqual([`Mill ${index}`, 2 * size + 1]);
  }
});

test('Play, the choice of a map and Delete each act on their own map', async ({ page }) => {
  const chosen = page.locator('.lab-shelf summary small');
  for (const name of ['Mill', 'Ford']) {
    await drawMap(page, name, 'B2');
    await page.getByTestId('use-map').tap();
    await expect(chosen).toHaveText(name);
  }
  for (const name of ['Mill', 'Ford']) {
    await page.getByRole('radio', { name }).tap();
    await expect(chosen).toHaveText(name);
    await page.getByRole('radio').first().tap();
    await expect(chosen).not.toHaveText(name);
  }
  for (const [name, left] of Object.entries({ Mill: 1, Ford: 0 })) {
    await button(page, `Edit “${name}”`).tap();
    await button(page, 'Delete').tap();
    await button(page, 'Delete for good? Tap again').tap();
    await expect(page.getByRole('radio', { name })).toHaveCount(0);
    await expect(page.locator('.lab-shelf .own-list')).toHaveCount(left);
  }
});
