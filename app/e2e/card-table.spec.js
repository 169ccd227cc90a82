// The table that the card games share: who sits where, and the faces in a window.

import * as durak from '../src/games/durak/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import * as whist from '../src/games/whist/e2e/support.js';
import { held } from './support/cards.js';
import { finger, middle, sleep } from './support/finger.js';
import { misfits } from './support/looks.js';
import { expect, lift, move, reveal, screen, test } from './support/test.js';

const middles = (locator) =>
  locator.evaluateAll((all) =>
    all.map((one) => one.getBoundingClientRect()).map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  );
const faces = (page) => middles(page.locator('.seat .avatar'));

/** The seats as they lie clockwise on the screen, from the one at the very bottom. */
async function clockwise(page) {
  const [[x0, y0]] = await middles(page.locator('.board'));
  const turns = (await faces(page)).map(([x, y]) => (Math.atan2(x0 - x, y - y0) + 2 * Math.PI + 0.01) % (2 * Math.PI));
  return [...turns.keys()].sort((one, other) => turns[one] - turns[other]);
}

test('ten people sit clockwise with room for a finger in every layout, and the viewer at the bottom', async ({
  page,
}) => {
  const forty = [...'RYGB'].flatMap((colour) => [...'12346789SR'].map((sign) => colour + sign)).join(' ');
  const hands = [...[...'12346789S'].map((sign) => `G${sign}`), forty];
  await uno.sitDown(page, { hands, board: { turn: 3 } });
  await expect(page.locator('.backs b')).toHaveText([...Array(9).fill('1'), '40']);
  for (const [width, height] of [
    [667, 375],
    [1180, 820],
    [390, 844],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await clockwise(page)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(await misfits(page)).toEqual([]);
    const all = await faces(page);
    const gaps = all.flatMap(([x, y], seat) => all.slice(seat + 1).map(([x2, y2]) => Math.hypot(x - x2, y - y2)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
  }
  await lift(reveal(page, 3));
  await expect(screen(page, 'private')).toBeVisible();
  expect(await clockwise(page)).toEqual([3, 4, 5, 6, 7, 8, 9, 0, 1, 2]);
});

test('each card of a trick lies nearest to whoever played it', async ({ page }) => {
  const cards = ['9S', 'KS', '2S', '5S'];
  await whist.sitDown(page, { hands: cards.map((card, seat) => `${card} ${seat + 2}C ${seat + 2}D`) });
  for (const [seat, card] of cards.entries()) {
    await lift(reveal(page, seat));
    await held(page, card).click();
    await move(page, 'play').click();
  }
  await expect(screen(page, 'table').locator('.trick [data-card]')).toHaveCount(4);
  const seats = await faces(page);
  const nearest = ([x, y]) => {
    const distances = seats.map(([x2, y2]) => Math.hypot(x - x2, y - y2));
    return distances.indexOf(Math.min(...distances));
  };
  expect((await middles(page.locator('.trick [data-card]'))).map(nearest)).toEqual([0, 1, 2, 3]);
});

test.describe('at the real pace, at 320 px', () => {
  test.use({ hurried: false, viewport: { width: 320, height: 568 } });

  test('a window says what fits, and a face at the table’s side opens to a hold and to no tap', async ({ page }) => {
    await durak.sitDown(page, { hands: ['7S 8D', 'KS 9D JC', '6C 8C', '7D 9C'], stock: '6H AS' });
    for (const [seat, card, name] of [
      [0, '7S', 'lead'],
      [1, 'KS', 'beat'],
    ]) {
      await expect(reveal(page, seat)).toBeEnabled();
      await reveal(page, seat).press('Enter');
      await held(page, card).press('Space');
      await move(page, name).press('Enter');
    }
    await expect(page.locator('.window-words b')).toHaveText('Throw in 7 or K?');
    await expect(page.getByTestId('reveal')).toHaveText([/Anna/, /Vera/, /Gosha/]);
    await expect(page.locator('.seat[data-testid="reveal"]:enabled')).toHaveCount(3);
    await expect(page.locator('.board button')).toHaveCount(4);

    const face = await middle(reveal(page, 3));
    await finger(page).tap(face);
    await sleep(1000);
    await expect(screen(page, 'table')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await finger(page).hold(face);
    await expect(held(page, '7D')).toBeVisible();
  });
});
