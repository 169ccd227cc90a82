// Knockout Whist through the screen.

import { expectUsable, held, setUpOffline } from '../../../../e2e/support/cards.js';
import { BUTTONS, tapAtRandom } from '../../../../e2e/support/tapper.js';
import { button, expect, lift, move, reveal, savedMatch, screen, test } from '../../../../e2e/support/test.js';
import { sitDown } from './support.js';

const inTrick = (page) => page.locator('.trick [data-card]');

async function play(page, name) {
  await held(page, name).click();
  await move(page, 'play').click();
}

async function turn(page, seat, name) {
  await lift(reveal(page, seat));
  await play(page, name);
}

/** An init script that logs an error if the table screen ever shows a card that is still in a hand. */
function watchHands() {
  new MutationObserver(() => {
    const hands = JSON.parse(localStorage.getItem('igroteka:save:whist'))?.match.state.hands.join(' ').split(' ');
    for (const { dataset } of document.querySelectorAll('[data-screen="table"] [data-card]')) {
      if (hands.includes(dataset.card)) console.error(`${dataset.card} leaked`);
    }
  }).observe(document, { subtree: true, childList: true });
}

test('three people play to a result', async ({ page }) => {
  await page.addInitScript(watchHands);
  await page.goto('./#/new/whist');
  await page.getByTestId('start').click();
  await tapAtRandom(page, { favoured: BUTTONS });
  await expect(page.locator('.ending h2')).toContainText('wins');
  await expect(page.locator('.ending .crown')).toBeVisible();
});

test('one person plays two bots offline to a result', async ({ page, host }) => {
  await setUpOffline(page, host, 'whist');
  await page.getByRole('button', { name: 'Fox: give the seat to a bot' }).click();
  await page.getByRole('button', { name: 'Easy' }).click();
  await page.getByRole('button', { name: 'Owl: give the seat to a bot' }).click();
  await page.getByTestId('start').click();
  await expect(page.locator('.hand [data-card]')).toHaveCount(7);
  await tapAtRandom(page, { until: async () => expect(await screen(page, 'table').count()).toBe(0) });
  expect((await savedMatch(page, 'whist')).state.board.phase).toBe('Over');
});

test('a trick and its winner stay in sight, the trickless are named, and last cards play themselves', async ({
  page,
}) => {
  await sitDown(page, { hands: ['9S 2C 3C', 'KS 4C AH', '2S AC 6C'] });
  await turn(page, 0, '9S');
  await lift(reveal(page, 1));
  await held(page, 'AH').click();
  await expect(page.locator('.remark')).toContainText('You hold spades');
  await play(page, 'KS');
  await turn(page, 2, '2S');

  await expect(reveal(page, 1)).toBeVisible();
  await expect(inTrick(page)).toHaveCount(3);
  await expect(page.locator('.trick figure:has(.crown) [data-card]')).toHaveAttribute('data-card', 'KS');
  await expect(page.locator('.whist-danger')).toHaveText('No trick yet: Anna and Vera');
  await turn(page, 1, '4C');
  await expect(screen(page, 'table').locator('.last-trick [data-card]')).toHaveCount(3);
  await turn(page, 2, 'AC');
  await turn(page, 0, '2C');

  await expect(page.locator('.whist-danger')).toHaveText('Knocked out: Anna');
  await expect(page.locator('.trick figure:has(.crown) [data-card]')).toHaveAttribute('data-card', 'AH');
  await move(page, 'deal').click();
  await expect(page.locator('.seat small')).toHaveText(['out', 'no tricks', 'no tricks']);
});

// With the pauses cut short, the game could end before the button is pressed.
test.describe('at the real pace', () => {
  test.use({ hurried: false });

  test('a person who is knocked out skips to the result, and the bots deal for themselves', async ({ page }) => {
    await sitDown(page, { hands: ['2C 3C', 'AS 5C', '3S AC'], bots: { 1: 'plain', 2: 'plain' } });
    await expect(page.getByTestId('skip')).toHaveCount(0);
    await turn(page, 0, '2C');
    await page.getByTestId('skip').click();
    await expect(screen(page, 'result')).toBeVisible();
  });
});

test('a dog waits from the table, and whoever took most tricks names trumps', async ({ page }) => {
  await sitDown(page, { hands: ['AS 2C 3C', 'AC'], options: { 'dogs-life': true, 'name-trumps': true } });
  await turn(page, 0, 'AS');
  await screen(page, 'table').locator('[data-move="wait"]').click();
  await turn(page, 0, '2C');
  await lift(reveal(page, 1));
  await move(page, 'play').click();
  await move(page, 'deal').click();
  await lift(reveal(page, 0));
  await expect(page.locator('.hand [data-card]')).toHaveCount(2);
  await button(page, 'clubs').click();
  await expect(page.locator('.news')).toContainText('Anna makes clubs trumps');
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('seven players and their trick fit', async ({ page }) => {
    const hands = ['A', '2', '3', '4', '5', '6', '7'].map((rank) => `${rank}S ${rank}C`);
    await sitDown(page, { hands, names: ['Александра-Виктория Преображенская'], options: { quick: true } });
    await expectUsable(page);
    await lift(reveal(page, 0));
    await expectUsable(page);
    await play(page, 'AS');
    await expect(screen(page, 'result')).toBeVisible();
    for (const card of await inTrick(page).all()) await expect(card).toBeInViewport({ ratio: 1 });
    await expect(inTrick(page)).toHaveCount(7);
    await expectUsable(page);
  });
});
