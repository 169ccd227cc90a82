// First looks in the games with windows, and what set-up offers for a shorter or better deal.

import { watchCards } from '../src/games/durak/e2e/support.js';
import { expectUsable, passFirstLooks } from './support/cards.js';
import { startAsOffered } from './support/games.js';
import { dealAsSet, FIVE, gather, openSetUp } from './support/people.js';
import { choosePlayer, confirmLeaving } from './support/seats.js';
import { button, expect, lift, markup, move, savedMatch, screen, store, test } from './support/test.js';

const call = (page) => page.getByTestId('reveal');
const seen = (page) => page.locator('.first-look [data-card]');

async function deal(page, game, names) {
  await gather(page, names);
  await openSetUp(page, game);
  await dealAsSet(page);
}

test('at Durak everybody sees their hand and answers the offer before the first window', async ({ page }) => {
  await page.addInitScript(watchCards);
  await deal(page, 'durak', FIVE.slice(0, 4));
  const { hands, board } = (await savedMatch(page, 'durak')).state;
  const [attacker, defender, third, fourth] = [0, 1, 2, 3].map((step) => (board.bout.attacker + step) % 4);

  await expect(call(page)).toContainText(`${FIVE[third]}, look at your cards`);
  await lift(call(page));
  await expect(seen(page)).toHaveCount(6);
  const shown = await seen(page).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  expect(shown.sort()).toEqual(hands[third].split(' ').sort());
  const plain = shown.filter((card) => card.at(-1) !== board.trump.at(-1));
  await expect(page.getByRole('img', { name: 'in your standing order' })).toHaveCount(plain.length);
  await move(page, 'order-yes').click();

  await expect(call(page)).toHaveAttribute('data-seat', `${fourth}`);
  await lift(call(page));
  await page.reload();
  await expect(call(page)).toHaveAttribute('data-seat', `${fourth}`);
  await lift(call(page));
  await move(page, 'order-no').click();

  await expect(call(page)).toContainText(`${FIVE[attacker]}, your turn`);
  await lift(call(page));
  await move(page, 'order-yes').click();
  await page.getByRole('button', { name: /Standing order$/ }).click();
  await page.getByRole('switch', { name: /^Any non-trump/ }).uncheck();
  await button(page, 'Done').click();
  await move(page, 'card').last().click();
  await move(page, 'lead').click();

  await expect(call(page)).toHaveAttribute('data-seat', `${defender}`);
  await lift(call(page));
  await move(page, 'order-yes').click();
  await expect(move(page, 'take')).toBeVisible();
  const { notes } = await savedMatch(page, 'durak');
  const ordered = [attacker, defender, third, fourth].map((seat) => notes[seat].non_trumps ?? false);
  expect(ordered).toEqual([false, true, true, false]);
});

test('the table after a first look is the same whatever the answer', async ({ page }) => {
  const tableAfter = async (answer) => {
    await page.goto('./');
    await page.reload();
    await startAsOffered(page, 'merchant', 0);
    await lift(call(page));
    await move(page, answer).click();
    await expect(call(page)).toBeEnabled();
    return markup(screen(page, 'table'));
  };
  expect(await tableAfter('order-yes')).toBe(await tableAfter('order-no'));
});

test('at Merchant the answer sets the order, and a seat taken back from a bot has a new look', async ({ page }) => {
  await gather(page, FIVE.slice(0, 3));
  await page.goto('./#/');
  await startAsOffered(page, 'merchant', 0);
  await passFirstLooks(page, 'order-yes');
  expect((await savedMatch(page, 'merchant')).notes).toEqual(Array(3).fill({ queen: 15, joker: true }));
  await page.reload();
  await choosePlayer(page, 'Vera');
  await confirmLeaving(page);
  await choosePlayer(page, 'Vera');
  await button(page, 'Take the seat back').tap();
  await expect(call(page)).toContainText('Vera, look at your cards');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  for (const game of ['durak', 'merchant']) {
    test(`${game}'s question fits a small phone, upright and on its side`, async ({ page }) => {
      await page.goto('./');
      await startAsOffered(page, game, 0);
      await lift(call(page));
      for (const [width, height] of [
        [320, 568],
        [667, 375],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(seen(page).first()).toBeInViewport({ ratio: 1 });
        await expect(page.locator('.first-look p')).toBeInViewport({ ratio: 0.99 });
        await expectUsable(page);
      }
    });
  }
});

test('six at Durak are offered 52 cards, and five are not', async ({ page }) => {
  const offer = page.getByRole('switch', { name: /^Play with 52 cards/ });
  await gather(page, FIVE);
  await openSetUp(page, 'durak');
  await expect(offer).toHaveCount(0);
  await gather(page, [...FIVE, 'Egor']);
  await page.setViewportSize({ width: 320, height: 568 });
  await openSetUp(page, 'durak');
  await expect(offer).toBeInViewport({ ratio: 1 });
  await expect(offer).not.toBeChecked();
  await offer.tap();
  await expect(offer).toBeChecked();
  await dealAsSet(page);
  expect((await savedMatch(page, 'durak')).state.board.stock).toBe(52 - 36);
});

test('Last Card opens on one round with 500 one tap away, and a stored set-up keeps its match', async ({ page }) => {
  await openSetUp(page, 'uno');
  const match = page.getByRole('switch', { name: /^Play a match to 500/ });
  await expect(match).not.toBeChecked();
  await match.tap();
  await dealAsSet(page);
  expect((await savedMatch(page, 'uno')).state.board.options.target).toBe(500);

  const data = { preset: 'official', options: { target: 250 }, pace: 'discreet' };
  await store(page, 'setup:uno', JSON.stringify({ format: 1, data }));
  await page.reload();
  await openSetUp(page, 'uno');
  await page.getByText('House rules').tap();
  await expect(button(page, '250')).toHaveAttribute('aria-pressed', 'true');
});
