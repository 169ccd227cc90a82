// Durak through the screen, from positions laid out by hand.

import { finger, SETTLED_MS, sleep } from '../../../../e2e/support/finger.js';
import { expect, lift, move, reveal, savedMatch, screen, test } from '../../../../e2e/support/test.js';
import { card, onTable, sitDown } from './support.js';

async function play(page, cards, button) {
  for (const name of cards.split(' ')) await card(page, name).click();
  await move(page, button).click();
}

async function lead(page, cards) {
  await lift(reveal(page, 0));
  await play(page, cards, 'lead');
}

/** With a finger, not a mouse, so that the page would scroll instead if it were allowed to. */
async function drag(page, name, target) {
  await expect(card(page, name)).toHaveAttribute('data-move');
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [from, to] = [middle(await card(page, name).boundingBox()), middle(await target.boundingBox())];
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const part of [0.3, 0.6, 1]) {
    const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a trump of the led rank offers to beat, to transfer and to be shown', async ({ page }) => {
  const options = { transfer: true, 'trump-pass': true };
  await sitDown(page, { hands: ['7S 8D', '7H 9D', '8C 9C'], options });
  await lead(page, '7S');
  await lift(reveal(page, 1));
  await card(page, '7H').click();
  await expect(page.locator('footer [data-move]')).toHaveText(['Beat', 'Transfer', 'Show trump']);
  await move(page, 'show-trump').click();
  await expect(reveal(page, 2)).toBeVisible();
  await expect(page.locator('.news')).toContainText('Boris shows 7♥');
  await expect(onTable(page, '7H')).toHaveCount(0);
});

test('the defender picks which card covers which, and keeps the phone between them', async ({ page }) => {
  await sitDown(page, { hands: ['7S 7D QC', '8H 9S JC'] });
  await lead(page, '7S 7D');
  await lift(reveal(page, 1));
  await card(page, '8H').click();
  await page.locator('.pair:has([data-card="7D"]) [data-move]').click();
  await play(page, '9S', 'beat');
  await expect(page.locator('.pair:has([data-card="7D"]) [data-card="8H"]')).toBeVisible();
  await expect(page.locator('.pair:has([data-card="7S"]) [data-card="9S"]')).toBeVisible();
});

test('cards are led, beaten and thrown in by dragging', async ({ page }) => {
  await sitDown(page, { hands: ['7S 10D QC', '10S 9D JC'] });
  await lift(reveal(page, 0));
  await drag(page, '7S', page.locator('.bout'));
  await lift(reveal(page, 1));
  await drag(page, '10S', onTable(page, '7S'));
  await expect(page.locator('.window-words b')).toHaveText('Throw in 7 or 10?');
  await lift(reveal(page, 0));
  await drag(page, '10D', page.locator('.bout'));
  await expect(reveal(page, 1)).toBeVisible();
  await expect(page.locator('.bout [data-card]')).toHaveCount(3);
});

test('a turn can be played by keyboard', async ({ page }) => {
  await sitDown(page, { hands: ['7S 8D', '10S 9D'] });
  await expect(reveal(page, 0)).toBeEnabled();
  await reveal(page, 0).press('Enter');
  const cards = page.locator('.hand button');
  await cards.first().press('ArrowRight');
  await expect(cards.last()).toBeFocused();
  await expect(cards.first()).toHaveAttribute('tabindex', '-1');
  await card(page, '8D').press('Space');
  await move(page, 'lead').press('Enter');
  await expect(onTable(page, '8D')).toBeVisible();
});

test('a card that can’t be played says why', async ({ page }) => {
  await sitDown(page, { hands: ['9S 8D', '7S 10S'] });
  await lead(page, '9S');
  await lift(reveal(page, 1));
  await expect(move(page, 'take')).toContainText('or tap a card to defend');
  await card(page, '7S').click();
  await expect(page.locator('.remark')).toContainText(/7♠.? doesn’t beat 9♠/);
  await expect(move(page, 'beat')).toHaveCount(0);
});

test('a take from the table can be undone, and then marks the new cards', async ({ page }) => {
  await sitDown(page, { hands: ['7S 8D QC', '10S 9D JC'] });
  await lead(page, '7S');
  await move(page, 'take').click();
  await page.getByRole('button', { name: 'Take it back' }).click();
  await move(page, 'take').click();
  await move(page, 'close').click();
  await expect(page.getByRole('button', { name: 'Take it back' })).toHaveCount(0);

  await lead(page, '8D');
  await lift(reveal(page, 1));
  await expect(page.locator('.news')).toContainText(/Boris picks up 7♠.*Anna leads 8♦/);
  await expect(card(page, '7S').getByLabel('new')).toBeVisible();
  await expect(card(page, '10S').getByLabel('new')).toHaveCount(0);
});

test('the recap tells a waiting player what happened, but not what is in the discard', async ({ page }) => {
  await sitDown(page, { hands: ['7S 8D QC', '10S 9D JC', '6C 8C', '6S 9C'] });
  await lead(page, '7S');
  await lift(reveal(page, 1));
  await play(page, '10S', 'beat');
  await move(page, 'close').click();
  await lift(reveal(page, 1));
  await play(page, '9D', 'lead');
  await move(page, 'take').click();
  await lift(reveal(page, 3));
  await page.getByRole('button', { name: 'Since you last looked' }).click();
  await expect(page.locator('.recap li')).toHaveText([
    /Boris defends successfully: 2 cards/,
    /Boris leads 9♦/,
    'Vera is taking',
  ]);
});

test('a standing order throws in while the defender still holds the phone', async ({ page }) => {
  await sitDown(page, { hands: ['7S 7D JC QC', '10S JD 9C 8C'] });
  await lift(reveal(page, 0));
  await page.getByRole('button', { name: 'Standing order' }).click();
  await page.getByRole('switch', { name: /^Any low non-trump/ }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'jack of clubs' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await play(page, '7S', 'lead');

  await lift(reveal(page, 1));
  await play(page, '10S', 'beat');
  await expect(onTable(page, '7D')).toBeVisible();
  await play(page, 'JD', 'beat');
  await expect(onTable(page, 'JC')).toBeVisible();
  await expect(screen(page, 'private')).toContainText('For Boris’s eyes only');
});

test('a bot takes the seat of a player who has to go', async ({ page }) => {
  await sitDown(page, { hands: ['7S 8D 6H', '10S 9D', '8C 9C'], stock: 'AH AS' });
  await page.locator('.seat').first().click();
  await page.getByRole('button', { name: 'Give the seat to a bot' }).click();
  await page.getByRole('button', { name: /Tap again/ }).click();
  await expect(onTable(page, '7S')).toBeVisible();
  await expect(reveal(page, 1)).toBeEnabled();
});

test('the result names the fool, and a rematch keeps the tally and can start on the fool’s left', async ({ page }) => {
  await sitDown(page, { hands: ['6S 6D', '7C 8C 9C'], stock: '', options: { epaulettes: true, 'after-fool': true } });
  await lead(page, '6S 6D');
  await move(page, 'take').click();
  await expect(screen(page, 'result')).toContainText('The fool: Boris');
  await expect(page.locator('.epaulette')).toHaveCount(2);
  await expect(page.locator('.last-bout [data-card]')).toHaveCount(2);
  await expect(page.locator('.tally tbody tr')).toHaveText([
    /1\s*Anna.*winner\s*1\s*0/,
    /2\s*Boris.*epaulettes\s*0\s*1/,
  ]);

  await page.reload();
  await page.getByTestId('rematch').click();
  await expect(page.locator('.news')).toHaveText('The fool has dealt, and Anna starts');
  expect((await savedMatch(page, 'durak')).setup.series).toEqual([{ places: [1, 2], winners: [0], losers: [1] }]);
});

test('the rematch of a game saved without the switch is opened by the lowest trump', async ({ page }) => {
  await sitDown(page, { hands: ['6S 6D', '7C 8C 9C'], stock: '' });
  await lead(page, '6S 6D');
  await move(page, 'take').click();
  await page.getByTestId('rematch').click();
  await expect(screen(page, 'table')).toBeVisible();
  const { setup, log } = await savedMatch(page, 'durak');
  expect(setup.options['after-fool']).toBe(false);
  expect(log.entries.map(([, line]) => line.Game.Opens?.why).join('')).toMatch(/^(LowestTrump|Lot)$/);
});

test('the 54-card preset shows its switches without opening the house rules', async ({ page }) => {
  await page.goto('./#/new/durak');
  await page.getByRole('button', { name: '54 cards' }).click();
  for (const name of [/^Transfers/, /^Throw in by suit too/, /^Beat in suit if you can/]) {
    await expect(page.locator('.presets').getByRole('switch', { name })).toBeVisible();
  }
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference', hurried: false });

  test('a card that has flown in lies on top of the one it beat', async ({ page }) => {
    await sitDown(page, { hands: ['7S 7D', '10S 9D'], bots: { 1: 'plain' } });
    await lead(page, '7S');
    // A trial click waits until the card is still, and fails if anything covers it.
    await onTable(page, '10S').click({ trial: true });
  });

  test('cards fly when dealt, played and picked up, and then everything is still', async ({ page }) => {
    await page.addInitScript(() => {
      window.flights = [];
      document.addEventListener('animationstart', ({ animationName, target }) => {
        window.flights.push(
          `${animationName} ${target.dataset.card ?? (target.querySelector('text') ? 'face' : 'back')}`,
        );
      });
    });
    const flown = (flight) => expect.poll(() => page.evaluate(() => window.flights)).toContain(flight);

    await page.goto('./#/new/durak');
    await page.getByTestId('start').click();
    await flown('leave back');
    await sitDown(page, { hands: ['7S 8D', '10S 9D'] });
    await lead(page, '7S');
    await flown('arrive 7S');
    await move(page, 'take').click();
    await move(page, 'close').click();
    await flown('leave face');
    await expect(page.locator('.ghost')).toHaveCount(0);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test.describe('at the real pace', () => {
  test.use({ hurried: false });

  test('a double tap on Beat does not take the rest', async ({ page }) => {
    await sitDown(page, { hands: ['7S 7D QC', '8D 9S JC'] });
    await lead(page, '7S 7D');
    await lift(reveal(page, 1));
    await card(page, '9S').click();
    await sleep(SETTLED_MS);
    await finger(page).doubleTap(move(page, 'beat'), 200);
    await play(page, '8D', 'beat');
    await expect(onTable(page, '8D')).toBeVisible();
  });
});
