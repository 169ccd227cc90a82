// Labyrinth's editor and map files.

import { readFile } from 'node:fs/promises';
import { setUpOffline } from '../../../../e2e/support/cards.js';
import { audit, misfits } from '../../../../e2e/support/looks.js';
import { button, expect, screen, stored, test } from '../../../../e2e/support/test.js';
import { cell, MILL, name, saved, walkToWin } from './support.js';

const SAMPLE = new URL('../../../../../engine/src/games/labyrinth/maps/v1-old-mill.json', import.meta.url);

const lacks = (page) => page.locator('.lab-lacks li');
const openShelf = (page) => page.locator('.lab-shelf summary').click();
const pick = (page, text) =>
  page.getByLabel('Open a file').setInputFiles({ name: 'map.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

const fileOf = (name, rows) => JSON.stringify({ format: 'igroteka-labyrinth', version: 1, name, rows });

async function draw(page, brush, ...cells) {
  await page.locator(`[data-brush="${brush}"]`).click();
  for (const name of cells) await cell(page, name).click();
}

/** Taps on the line at one side of a cell, a little to the far side of it. */
async function wall(page, name, [x, y]) {
  const box = await cell(page, name).boundingBox();
  await page.mouse.click(box.x + box.width * (0.5 + 0.55 * x), box.y + box.height * (0.5 + 0.55 * y));
}

test('a host draws a map offline, is told what it lacks, exports it, and it is played to a win', async ({
  page,
  host,
}) => {
  await setUpOffline(page, host, 'labyrinth');
  await openShelf(page);
  await page.getByTestId('new-map').click();
  await page.getByRole('button', { name: 'Smaller' }).click();
  await expect(lacks(page)).toHaveText([/no real treasure/, /no open exit/, /no Arsenal/, /no Hospital/]);
  await expect(page.getByTestId('use-map')).toBeDisabled();
  await draw(page, 'treasure', 'C3');
  await draw(page, 'arsenal', 'A1');
  await draw(page, 'hospital', 'B1');
  await draw(page, 'river', 'A2', 'B2');
  await draw(page, 'wall');
  await wall(page, 'A3', [-1, 0]);
  await wall(page, 'A2', [1, 0]);
  await expect(page.locator('.lab-hint')).toContainText('A wall can’t cut a river’s flow');
  await wall(page, 'C1', [-1, 0]);
  await cell(page, 'C1').press('Shift+ArrowDown');
  await expect(lacks(page).first()).toHaveText('No way to the real treasure from C1');
  await expect(lacks(page).last()).toHaveText('A Hospital adjoins an Arsenal: B1');
  await expect(page.getByTestId('use-map')).toHaveText('Play on it anyway');
  await audit(page, 'setup');
  await page.getByRole('button', { name: 'Take it back' }).click();
  await draw(page, 'hospital', 'B1', 'C1');
  await expect(lacks(page)).toHaveText('The map is fair');
  await page.getByLabel('The map’s name').fill('The <i>ford');

  await page.reload();
  await openShelf(page);
  await page.getByRole('button', { name: 'Edit “The <i>ford”' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const rows = ['+--+--+--+', '|A  . |H |', '+  +  +  +', '|>  ~  . |', '+  +  +  +', ' .  .  .$|', '+--+--+--+'];
  const file = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(file).toEqual({ format: 'igroteka-labyrinth', version: 1, name: 'The <i>ford', rows });

  await page.getByTestId('use-map').click();
  await page.getByTestId('start').click();
  for (const [seat, start] of ['A1', 'B1', 'C1'].entries()) await name(page, seat, start);
  expect((await saved(page)).state.map).toEqual(rows);
  await walkToWin(page);
  await expect(page.locator('.ending h2')).toHaveText('Fox escapes with the treasure!');
});

test('a map file is imported once, a bad one is named and costs nothing, and a map can be deleted', async ({
  page,
}) => {
  const sample = await readFile(SAMPLE, 'utf8');
  await page.goto('./#/new/labyrinth');
  await openShelf(page);
  await pick(page, sample);
  await expect(page.getByRole('radio', { name: 'Старая мельница 5×5, fair' })).toBeChecked();
  const kept = await stored(page, 'maps');

  for (const [text, message] of [
    ['', 'That file is empty'],
    ['x'.repeat(2_000_000), 'over 16 KB'],
    ['milk, eggs', 'isn’t a Labyrinth map'],
    [sample.slice(0, 150), 'cut short at line 8'],
    [sample.replace('"version": 1', '"version": 2'), 'newer Igroteka'],
    [sample.replace('|A ', '|Z '), 'Row 2 of the drawing has a stray sign in column 2'],
    [sample.replace('~', '.'), 'The river on B2 never reaches a mouth'],
  ]) {
    await pick(page, text);
    await expect(page.locator('.lab-shelf [role="alert"]')).toContainText(message);
  }
  await pick(page, sample);
  await expect(page.locator('.lab-shelf [role="alert"]')).toHaveCount(0);
  expect(await stored(page, 'maps')).toEqual(kept);
  await audit(page, 'setup');

  await page.getByRole('button', { name: 'Edit “Старая мельница”' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete for good? Tap again' }).click();
  await expect(page.getByRole('radio')).toBeChecked();
});

test('a map that is imported again makes no copy, whatever it is called here', async ({ page }) => {
  const [sample, shelf] = [await readFile(SAMPLE, 'utf8'), page.locator('.lab-shelf .own-list')];
  const chosen = page.locator('.lab-shelf summary small');
  const files = [
    [sample, 'Старая мельница'],
    [fileOf('Старая мельница', MILL), 'Старая мельница 2'],
    [fileOf(undefined, MILL.with(1, '|.  .  .  H |')), 'My map'],
  ];
  await page.goto('./#/new/labyrinth');
  await openShelf(page);
  for (const [text, name] of [...files, ...files]) {
    await pick(page, text);
    await expect(chosen).toHaveText(name);
  }
  await button(page, 'Edit “Старая мельница”').click();
  await page.getByLabel('The map’s name').fill('Ours');
  await button(page, 'Close').click();
  await pick(page, sample);
  await expect(chosen).toHaveText('Ours');
  await expect(shelf).toHaveCount(3);
});

test('a drawn map overrules the generator, and the players choose the map of the rematch', async ({ page }) => {
  const inForce = page.locator('.in-force li');
  const facts = ['A drawn map', 'Cells along a side: 4', 'Fake treasures: 1', 'River', 'Pits', 'Building walls'];
  const agreeDraw = async () => {
    await button(page, 'Game menu').tap();
    await button(page, 'Agree a draw').tap();
    await button(page, 'Does everybody agree? Tap again').tap();
    await expect(screen(page, 'result')).toBeVisible();
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/new/labyrinth');
  await button(page, 'Everything').tap();
  await page.getByText('House rules').tap();
  await page.getByRole('group', { name: 'Cells along a side' }).getByRole('button', { name: '3' }).tap();
  await openShelf(page);
  await pick(page, fileOf('Mill', MILL));
  await expect(page.locator('.presets p')).toHaveText('A drawn map has its own size and landscape.');
  await page.getByRole('link', { name: 'Rules' }).tap();
  await expect(inForce).toHaveText(facts);
  await page.getByRole('link', { name: 'Back' }).tap();

  await page.getByTestId('start').tap();
  await button(page, 'Rules').tap();
  await expect(inForce).toHaveText(facts);
  await button(page, 'Close').tap();
  await agreeDraw();
  expect(await misfits(page, 'footer button')).toEqual([]);
  await expect(page.getByTestId('rematch')).toContainText('on the same map');
  await page.getByTestId('rematch').tap();
  await expect(screen(page, 'table')).toBeVisible();
  expect((await saved(page)).state.map).toEqual(MILL);

  await agreeDraw();
  await button(page, 'Random map').tap();
  await button(page, 'Rules').tap();
  await expect(inForce).toContainText(['Cells along a side: 4', 'Fake treasures: 2', 'Tick']);
  expect((await saved(page)).state.map).not.toEqual(MILL);
  await button(page, 'Close').tap();
  await agreeDraw();
  await expect(page.locator('.result > footer button')).toHaveCount(1);
});
