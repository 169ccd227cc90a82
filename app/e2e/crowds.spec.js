// Large tables: seating them, fitting them on a small screen, and the random tapper.

import { audit, misfits } from './support/looks.js';
import { deal, lendVoice, rig, seat, tap, test } from './support/night.js';
import { tapAtRandom } from './support/tapper.js';
import { button, expect, screen, stored } from './support/test.js';

test('twenty players are seated from a pasted list, or with no names at all', async ({ page }) => {
  await page.goto('./#/new/office-mafia');
  const names = Array.from({ length: 21 }, (_, index) => `<b>${index} Guest`);
  const list = (count) => names.slice(0, count).map((name, index) => `${index + 1}. ${name}`);
  await button(page, 'Paste names').click();
  await page.getByRole('dialog').getByRole('textbox').fill(list(21).join('\n'));
  await expect(page.getByRole('alert')).toHaveText('That is 21 names, and this game takes at most 20.');
  await page.getByRole('dialog').getByRole('textbox').fill(list(20).join(', '));
  await button(page, 'Seat 20 players').click();
  await expect(page.locator('.cast')).toContainText('Contractor');
  await page.getByTestId('start').click();
  await expect(page.locator('.ring-seat b')).toHaveText(names.slice(0, 20));

  await page.goto('./#/new/mafia');
  await page.getByLabel('Number of players').selectOption('30');
  await expect(page.locator('.cast')).toContainText('Mafia: 6');
  const { seated } = JSON.parse(await stored(page, 'players')).data;
  expect(new Set(seated.map((player) => player.avatar)).size).toBe(30);
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('everybody can be tapped in the ring and by night, at any size of table', async ({ page }) => {
    for (const players of [10, 14, 20, 30]) {
      await deal(page, 'mafia', 'pass', { players, names: ['Александра-Виктория Преображенская-Белых'] });
      await rig(page, 'mafia', ({ board }) => Object.assign(board, { phase: 'Talk', day: 1 }));
      await expect(seat(page, 0)).toBeEnabled();
      expect(await misfits(page)).toEqual([]);
      const covered = (seats) =>
        seats.filter((seat) => {
          const { x, y, width, height } = seat.getBoundingClientRect();
          return !seat.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length;
      expect(await page.locator('.ring-seat').evaluateAll(covered)).toBe(0);
    }
    await seat(page, 29).tap();
    await tap(page, 'carried', 'next', 'reveal');
    await expect(page.locator('[data-pick]')).toHaveCount(30);
    expect(await misfits(page)).toEqual([]);
  });
});

test("axe finds nothing serious on the Mafias' screens", async ({ page }) => {
  await page.goto('./#/rules/office-mafia');
  await expect(page.locator('.rules .brief')).toBeVisible();
  await audit(page, 'rules');
  await page.goto('./#/new/office-mafia');
  await audit(page, 'setup');
  await deal(page, 'office-mafia', 'middle', { players: 9 });
  await audit(page, 'table');
  await tap(page, 'quiet', 'reveal', 'hold');
  await audit(page, 'private');
  await tap(page, 'seen', 'hold');
  await audit(page, 'private');
  await rig(page, 'office-mafia', ({ board }) => Object.assign(board, { phase: 'Morning', day: 1 }));
  await tap(page, 'next', 'next', 0, 1, 2);
  await audit(page, 'table');
});

test.describe('the random tapper finishes', () => {
  test.use({ speed: 60 });
  for (const game of ['mafia', 'office-mafia']) {
    for (const way of ['pass', 'middle', 'host']) {
      test(`${game}: ${way}`, async ({ page }) => {
        await page.addInitScript(lendVoice, ['en-GB']);
        await deal(page, game, way, { players: game === 'mafia' ? 7 : 6, names: [] });
        await tapAtRandom(page);
        await expect(screen(page, 'result')).toBeVisible();
      });
    }
  }
});
