// The product's whole promise: one visit, then no network, and a game played to its end.

import { FAVOURED, startGame, watchCards } from '../src/games/durak/e2e/support.js';
import { test } from './support/profile.js';
import { tapAtRandom } from './support/tapper.js';
import { expect, lift, offlineReady, savedMatch, screen } from './support/test.js';

const TRIPS = [
  { preset: 'classic', locale: 'ru-RU', viewport: { width: 320, height: 568 } },
  { preset: 'transfer', locale: 'en-GB', viewport: { width: 390, height: 844 } },
  { preset: 'jokers', locale: 'ru-RU', viewport: { width: 740, height: 360 } },
];

for (const [index, { preset, ...phone }] of TRIPS.entries()) {
  test.describe(() => {
    test.use(phone);

    test(`three people play ${preset} Durak offline from a cold start, with a reload on the way`, async ({
      launch,
      host,
    }) => {
      const visit = await launch(watchCards);
      await expect(screen(visit, 'catalog')).toBeVisible();
      await visit.context().close();
      await host.stop();

      const page = await launch(watchCards);
      const match = () => savedMatch(page, 'durak');
      await startGame(page, index);
      const { setup } = await match();
      expect(setup.preset).toBe(preset);
      expect(setup.players.map((player) => player.bot)).toEqual([null, null, null]);

      await tapAtRandom(page, { until: async (taps) => taps >= 25 && (await screen(page, 'private').isVisible()) });
      const before = await match();
      await page.reload();
      await expect(screen(page, 'table')).toBeVisible();
      expect((await match()).state).toEqual(before.state);

      await tapAtRandom(page, { favoured: FAVOURED });
      expect((await match()).state.board.phase).toBe('Over');
      await expect(page.locator('.tally tbody tr')).toHaveCount(3);
    });
  });
}

test('one person plays two bots offline, and never passes the phone', async ({ page, host }) => {
  await page.addInitScript(watchCards);
  await page.goto('./');
  await offlineReady(page);
  await host.stop();

  await page.locator('[data-game="durak"]').click();
  await page.getByRole('button', { name: 'Fox: give the seat to a bot' }).click();
  await page.getByRole('button', { name: 'Easy' }).click();
  await page.getByRole('button', { name: 'Owl: give the seat to a bot' }).click();
  await page.getByTestId('start').click();
  await expect(page.locator('.hand [data-card]').first()).toBeVisible();

  await tapAtRandom(page, {
    favoured: FAVOURED,
    until: async () => {
      expect(await screen(page, 'table').count()).toBe(0);
      return false;
    },
  });
  const { setup, state } = await savedMatch(page, 'durak');
  expect(setup.players.map((player) => player.bot)).toEqual(['easy', null, 'plain']);
  expect(state.board.phase).toBe('Over');
});

test('the first card is three taps from the catalogue, with no typing', async ({ page }) => {
  await page.goto('./');
  await page.locator('[data-game="durak"]').tap();
  await page.getByTestId('start').tap();
  await lift(page.getByTestId('reveal'));
  await expect(page.locator('[data-secret] [data-card]')).toHaveCount(6);
});
