// Labyrinth's sketch pad, by touch.

import { SETTLED_MS, sleep } from '../../../../e2e/support/finger.js';
import { audit, misfits } from '../../../../e2e/support/looks.js';
import { button, expect, lift, move, reveal, test } from '../../../../e2e/support/test.js';
import { touchScreen } from '../../tower/e2e/support.js';
import { cell, fromBag, key, openPad, saved, scraps, sitDown, spot, surface, tap } from './support.js';

const marks = (page) => surface(page).locator('.lab-mark');
const lines = (page) => surface(page).locator('.pencil');
const cellSize = async (page) => (await surface(page).locator('.lab-world').boundingBox()).width;

/** Anna's pad has one scrap, of two cells side by side. */
async function pickUp(page, tool) {
  await sitDown(page, { starts: ['A1', 'B3'] });
  await tap(page, 'right stay');
  await openPad(page);
  await button(page, tool).tap();
  await sleep(SETTLED_MS);
}

/** One finger through the middles of these cells. */
async function drag(page, ...cells) {
  const [touch, path] = [await touchScreen(page), await Promise.all(cells.map(([x, y]) => spot(page, x, y)))];
  await touch('Start', path[0]);
  for (const point of path.slice(1)) await touch('Move', point);
  // It stops before it lifts: Chrome spends the tap after a fling on stopping that.
  await sleep(200);
  await touch('Move', path.at(-1));
  await touch('End');
}

test('a tap writes the word in the field, or the chosen sign when the field is empty', async ({ page }) => {
  const [field, pressed] = [page.getByRole('textbox'), page.locator('.lab-stamps [aria-pressed="true"]')];
  const writes = async (text) => {
    await page.touchscreen.tap(...(await spot(page, 0, 0)));
    await expect(marks(page)).toHaveText(text);
  };
  await pickUp(page, 'Write');
  await field.fill('ford');
  await expect(pressed).toHaveCount(0);
  await writes('ford');

  await button(page, '!').tap();
  await expect(field).toHaveValue('');
  await writes('!');

  await field.fill('pit 2');
  await button(page, 'Slide').tap();
  await button(page, 'Write').tap();
  await expect(field).toHaveValue('pit 2');
  await writes('pit 2');

  await field.fill('');
  await expect(pressed).toHaveText('!');
  await writes('!');
});

test('a drag draws a line, which outlasts a reload, slides with its scrap and is rubbed out alone', async ({
  page,
}) => {
  await pickUp(page, 'Write');
  await drag(page, [0, 0], [0, 0.5], [0, 1], [1, 1]);
  await drag(page, [1, 0], [2, 0]);
  await expect(lines(page)).toHaveCount(2);
  await expect(marks(page)).toHaveCount(0);

  await page.reload();
  await expect(page.locator('.lab-window .pencil')).toHaveCount(2);
  await page.getByTestId('pad').tap();
  await sleep(SETTLED_MS);
  const corners = () =>
    lines(page)
      .first()
      .evaluate(({ points }) => [...points].map(({ x, y }) => `${Math.floor(x / 40)},${Math.floor(y / 40)}`));
  expect(await corners()).toEqual(['0,0', '0,1', '1,1']);
  await drag(page, [1, 0], [1, -0.5], [1, -1]);
  await expect.poll(corners).toEqual(['0,-1', '0,0', '1,0']);

  await button(page, 'Erase').tap();
  await expect(button(page, 'Erase')).toHaveAttribute('aria-pressed', 'true');
  await drag(page, [0.5, 1], [0.5, -0.5]);
  await expect(lines(page)).toHaveCount(1);
  await page.touchscreen.tap(...(await spot(page, 1.5, -1)));
  await expect(lines(page)).toHaveCount(0);
  await expect(scraps(page)).toHaveCount(1);
});

for (const tool of ['Slide', 'Write']) {
  test(`with ${tool}, a pinch zooms about the fingers and leaves the pad as it was`, async ({ page }) => {
    await pickUp(page, tool);
    const [touch, size, [x, y]] = [await touchScreen(page), await cellSize(page), await spot(page, 0, 0)];
    const before = (await saved(page)).notes;
    const apart = (gap) => [
      [x - gap / 2, y],
      [x + gap / 2, y],
    ];
    await touch('Start', ...apart(50));
    for (const gap of [60, 80, 100]) await touch('Move', ...apart(gap));
    await expect.poll(async () => (await cellSize(page)) / size).toBeCloseTo(2, 1);
    const [nowX, nowY] = await spot(page, 0, 0);
    expect(Math.hypot(nowX - x, nowY - y)).toBeLessThan(5);
    for (const gap of [70, 40]) await touch('Move', ...apart(gap));
    await touch('End');
    await expect.poll(async () => (await cellSize(page)) / size).toBeCloseTo(0.8, 1);
    expect((await saved(page)).notes).toEqual(before);
  });
}

test('a pinch whose second finger comes late draws no line', async ({ page }) => {
  await pickUp(page, 'Write');
  const [touch, size, [x, y]] = [await touchScreen(page), await cellSize(page), await spot(page, 0, 0)];
  await touch('Start', [x, y]);
  await touch('Move', [x - 20, y]);
  await touch('Start', [x - 20, y], [x + 40, y]);
  for (const by of [20, 40, 60]) await touch('Move', [x - 20 - by / 2, y], [x + 40 + by, y]);
  await touch('End');
  await expect.poll(() => cellSize(page)).toBeGreaterThan(size * 1.3);
  await expect(lines(page)).toHaveCount(0);
});

for (const on of [[], ['private'], ['paper']]) {
  test(`whoever flees can open their pad unless it is on paper: ${on[0] ?? 'public'}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await sitDown(page, { starts: ['A1', 'B1'], on });
    if (on.includes('private')) await lift(reveal(page, 0));
    await fromBag(page, /Shoot/);
    await tap(page, on.includes('private') ? 'right stay put-down' : 'right stay');
    await lift(reveal(page, 1));
    await cell(page, 'D1').tap();
    expect(await misfits(page, '.actions button')).toEqual([]);
    if (on.includes('paper')) return expect(key(page, 'Pad')).toHaveCount(0);

    await key(page, 'Pad').tap();
    await expect(page.getByRole('dialog', { name: 'Boris’s pad' })).toBeVisible();
    await expect(scraps(page)).toHaveCount(1);
    await audit(page, 'private');
    await button(page, 'Close').tap();
    await expect(move(page, 'name')).toHaveText('To D1');
  });
}
