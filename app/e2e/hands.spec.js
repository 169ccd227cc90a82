// A fanned hand: a turn in two gestures, and the order of the cards.

import * as cheat from '../src/games/cheat/e2e/support.js';
import * as durak from '../src/games/durak/e2e/support.js';
import * as merchant from '../src/games/merchant/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import * as whist from '../src/games/whist/e2e/support.js';
import { held } from './support/cards.js';
import { Touch } from './support/ends.js';
import { sample } from './support/files.js';
import { finger, middle, sleep } from './support/finger.js';
import { expect, lift, markup, move, reveal, screen, store, test } from './support/test.js';

const news = (page) => page.locator('.news');
const names = (page) =>
  page.locator('.hand [data-card]').evaluateAll((cards) => cards.map((it) => it.dataset.card).join(' '));

async function lookAndFlick(page, seat, name) {
  await lift(reveal(page, seat));
  await finger(page).slide(held(page, name), [0, -70]);
}

test('an ordinary turn is a look and a flick', async ({ page }) => {
  await durak.sitDown(page, { hands: ['7S 8D', '9S 9D'] });
  await lookAndFlick(page, 0, '7S');
  await lookAndFlick(page, 1, '9S');
  await expect(news(page)).toContainText('Boris beats');

  await uno.sitDown(page, { hands: ['R1 G2 G3', 'B8 Y9'] });
  await lookAndFlick(page, 0, 'R1');
  await expect(news(page)).toContainText('Anna plays');

  await whist.sitDown(page, { hands: ['AS 2D', '3S 4D'] });
  await lookAndFlick(page, 0, '2D');
  await expect(news(page)).toContainText('Anna plays');

  await merchant.sitDown(page, { hands: ['7S 8S KS 2D', '3C 5D'] });
  await lookAndFlick(page, 0, '7S');
  await expect(news(page)).toContainText('Anna plays 7♠');
});

test('a tap straight after a quick lift counts', async ({ page }) => {
  for (const steps of [4, 6, 8]) {
    await durak.sitDown(page, { hands: ['7S 8D', '9S 9D'] });
    await expect(reveal(page, 0)).toBeEnabled();
    await finger(page).slide(reveal(page, 0), [0, -200], steps);
    await sleep(500);
    await finger(page).tap(held(page, '8D'), 50);
    await expect(held(page, '8D')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('in Cheat a card is dragged onto any rank, true or not; a flicked one waits for its rank', async ({ page }) => {
  const rank = (index) => page.locator('.ranks').getByText(index, { exact: true });
  for (const [index, claim] of [
    ['7', 'seven'],
    ['K', 'king'],
  ]) {
    await cheat.sitDown(page, { hands: ['7S 8D', '9S 9D', '6C'] });
    await lift(reveal(page, 0));
    const touch = await Touch.down(page, held(page, '7S'));
    await touch.push(30);
    await touch.move(await middle(rank(index)));
    await expect(rank(index)).toHaveAttribute('data-over');
    await sleep(150);
    await touch.up();
    await expect(news(page)).toContainText(claim);
  }
  await lookAndFlick(page, 1, '9D');
  await expect(news(page)).toContainText('Boris');

  await cheat.sitDown(page, { hands: ['7S 8D', '9S 9D', '6C'] });
  await lookAndFlick(page, 0, '7S');
  await expect(move(page, 'open')).toHaveCount(0);
  await rank('Q').click();
  await expect(news(page)).toContainText('queen');
});

test('each player’s order of cards is their own, is remembered, and doesn’t show on the table', async ({ page }) => {
  const order = page.getByTestId('hand-order');
  await durak.sitDown(page, { hands: ['7H QS 8D 6S 9C JD 10H', '9S 8H 7D', '6C KH 10S'] });
  const table = await markup(screen(page, 'table'));
  await lift(reveal(page, 0));
  await expect.poll(() => names(page)).toBe('6S QS 9C 8D JD 7H 10H');
  await order.tap();
  await expect.poll(() => names(page)).toBe('6S 7H 8D 9C 10H JD QS');
  await order.tap();
  await expect(order).toHaveText('mixed');
  expect(['6S QS 9C 8D JD 7H 10H', '6S 7H 8D 9C 10H JD QS']).not.toContain(await names(page));

  await page.reload();
  await expect(reveal(page, 0)).toBeEnabled();
  expect(await markup(screen(page, 'table'))).toBe(table);
  await lift(reveal(page, 0));
  await expect(order).toHaveText('mixed');
  await finger(page).slide(held(page, '6S'), [0, -70]);
  await lift(reveal(page, 1));
  await expect(order).toHaveText('by suit');

  // The frozen record has the guest with the owl, who sits third, hold cards by suit where that isn't the usual order.
  await store(page, 'hands:cheat', sample('v1-hands.json').toString());
  await cheat.sitDown(page, { hands: ['7S', '8D', '9S 6C'] });
  await page.locator('.seat').nth(2).tap();
  await lift(page.getByTestId('peek'));
  await expect.poll(() => names(page)).toBe('9S 6C');
});
